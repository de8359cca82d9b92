/** The clock and the counter in the status bar. */
import { StatusBarAlignment, l10n, window, type StatusBarItem } from 'vscode';
import { wholeSeconds } from '../../engine/core/clock';
import type { ActiveGame } from '../play/activeGame';

export function createTimer(): StatusBarItem {
  const item = window.createStatusBarItem('timer', StatusBarAlignment.Right, 100);
  item.name = l10n.t('Minesweeper Timer');
  item.tooltip = l10n.t('Go to the Minesweeper game');
  item.command = 'minesweeper.show';
  return item;
}

/** Without a game, it hides the timer. */
export function showTimer(item: StatusBarItem, game: ActiveGame | undefined): void {
  const seconds = wholeSeconds(game?.clock.elapsed ?? 0);
  const isPaused = game?.phase.name === 'paused';
  const icon = isPaused ? 'debug-pause' : 'watch';
  const text = game ? `$(${icon}) ${l10n.t('{0} s', seconds)}  $(flag) ${game.board.counter}` : '';
  if (text === (item.text || '')) return;
  item.text = text;
  if (!game) return item.hide();
  const label = isPaused
    ? l10n.t('Minesweeper, paused at {0} seconds, {1} mines left', seconds, game.board.counter)
    : l10n.t('Minesweeper, {0} seconds, {1} mines left', seconds, game.board.counter);
  item.accessibilityInformation = { label };
  item.show();
}
