import * as vscode from 'vscode';
import type { ActiveGame } from './game/activeGame';

/** The clock and the counter, during a game only. */
export class StatusBar implements vscode.Disposable {
  private readonly item = vscode.window.createStatusBarItem('timer', vscode.StatusBarAlignment.Right, 100);
  private shown = '';

  constructor() {
    this.item.name = vscode.l10n.t('Minesweeper Timer');
    this.item.tooltip = vscode.l10n.t('Go to the Minesweeper game');
    this.item.command = 'minesweeper.show';
  }

  show(game: ActiveGame | undefined): void {
    const seconds = Math.floor((game?.clock.elapsed ?? 0) / 1000);
    const icon = game?.pauseReason ? 'debug-pause' : 'watch';
    const text = game?.isPlaying
      ? `$(${icon}) ${vscode.l10n.t('{0} s', seconds)}  $(flag) ${game.board.counter}`
      : '';
    // Each change makes the workbench lay itself out again.
    if (text === this.shown) return;
    this.shown = text;
    if (!game?.isPlaying) return this.item.hide();
    this.item.text = text;
    const label = game.pauseReason
      ? vscode.l10n.t('Minesweeper, paused at {0} seconds, {1} mines left', seconds, game.board.counter)
      : vscode.l10n.t('Minesweeper, {0} seconds, {1} mines left', seconds, game.board.counter);
    this.item.accessibilityInformation = { label };
    this.item.show();
  }

  dispose(): void {
    this.item.dispose();
  }
}
