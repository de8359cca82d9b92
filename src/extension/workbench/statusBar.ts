import * as vscode from 'vscode';
import type { ActiveGame } from '../play/activeGame';

/** The clock and the counter in the status bar. */
export class StatusBarTimer implements vscode.Disposable {
  private readonly item = vscode.window.createStatusBarItem('timer', vscode.StatusBarAlignment.Right, 100);

  constructor() {
    this.item.name = vscode.l10n.t('Minesweeper Timer');
    this.item.tooltip = vscode.l10n.t('Go to the Minesweeper game');
    this.item.command = 'minesweeper.show';
  }

  /** Without a game, it hides the timer. */
  show(game: ActiveGame | undefined): void {
    const { item } = this;
    const seconds = Math.floor((game?.clock.elapsed ?? 0) / 1000);
    const isPaused = game?.phase.name === 'paused';
    const icon = isPaused ? 'debug-pause' : 'watch';
    const text = game ? `$(${icon}) ${vscode.l10n.t('{0} s', seconds)}  $(flag) ${game.board.counter}` : '';
    if (text === (item.text || '')) return;
    item.text = text;
    if (!game) return item.hide();
    const label = isPaused
      ? vscode.l10n.t('Minesweeper, paused at {0} seconds, {1} mines left', seconds, game.board.counter)
      : vscode.l10n.t('Minesweeper, {0} seconds, {1} mines left', seconds, game.board.counter);
    item.accessibilityInformation = { label };
    item.show();
  }

  dispose(): void {
    this.item.dispose();
  }
}
