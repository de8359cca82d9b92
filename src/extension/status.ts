import * as vscode from 'vscode';
import type { KeyScope } from '../engine/shared/protocol';
import type { ActiveGame } from './play/activeGame';
import type { Settings } from './settings';

/**
 * What the workbench is told of the game: the timer in the status bar, and the `minesweeper.*` context keys
 * that decide the key bindings and the palette. Each change costs it a layout, so nothing is sent twice.
 */
export class Status implements vscode.Disposable {
  private readonly item = vscode.window.createStatusBarItem('timer', vscode.StatusBarAlignment.Right, 100);
  private readonly context = new Map<string, unknown>();

  constructor() {
    this.item.name = vscode.l10n.t('Minesweeper Timer');
    this.item.tooltip = vscode.l10n.t('Go to the Minesweeper game');
    this.item.command = 'minesweeper.show';
  }

  get panelHasKeys(): boolean {
    return (this.context.get('keys') ?? 'none') !== 'none';
  }

  setKeys(scope: KeyScope): void {
    this.setContext('keys', scope);
  }

  show(game: ActiveGame | undefined, { statusBarTimer }: Settings): void {
    this.showTimer(statusBarTimer && game?.isUnderWay ? game : undefined);
    this.setContext('inGame', game !== undefined && !game.finished);
    this.setContext('playing', game?.isUnderWay ?? false);
  }

  dispose(): void {
    this.item.dispose();
  }

  private showTimer(game: ActiveGame | undefined): void {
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

  private setContext(name: string, value: unknown): void {
    if ((this.context.get(name) ?? false) === value) return;
    this.context.set(name, value);
    void vscode.commands.executeCommand('setContext', `minesweeper.${name}`, value);
  }
}
