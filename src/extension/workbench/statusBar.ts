import * as vscode from 'vscode';
import type { Screen } from '../../engine/protocol/panelState';
import type { KeyScope } from '../../engine/protocol/messages';
import type { ActiveGame } from '../play/activeGame';
import type { Settings } from './settings';

/**
 * What the workbench is told of the game: the timer in the status bar, and the `minesweeper.*` context keys
 * that decide the key bindings and the palette. Each change costs it a layout, so nothing is sent twice.
 */
export class Status implements vscode.Disposable {
  private readonly item = vscode.window.createStatusBarItem('timer', vscode.StatusBarAlignment.Right, 100);
  /** As last sent. The other keys may be left over from a host that died, so their first value is always sent. */
  private readonly context = new Map<string, unknown>([
    ['inView', false],
    ['awayFromView', false],
  ]);

  constructor() {
    this.item.name = vscode.l10n.t('Minesweeper Timer');
    this.item.tooltip = vscode.l10n.t('Go to the Minesweeper game');
    this.item.command = 'minesweeper.show';
  }

  get panelHasKeys(): boolean {
    return (this.context.get('keys') ?? 'none') !== 'none';
  }

  setKeys(scope: KeyScope): Promise<void> {
    return this.setContext('keys', scope);
  }

  setReplayInView(isInView: boolean): void {
    void this.setContext('replayInView', isInView);
  }

  /** VS Code's own `focusedView` is not set while a webview has the focus. */
  setInView(isInView: boolean): void {
    void this.setContext('inView', isInView);
  }

  /** While the game is in a tab against the `location` setting, its view takes no room. */
  setAwayFromView(isAway: boolean): Promise<void> {
    return this.setContext('awayFromView', isAway);
  }

  show(game: ActiveGame | undefined, screen: Screen['name'], { statusBarTimer }: Settings): void {
    this.showTimer(statusBarTimer && game?.isUnderWay ? game : undefined);
    void this.setContext('inGame', game !== undefined && !game.finished);
    void this.setContext('playing', game?.isUnderWay ?? false);
    void this.setContext('screen', screen);
  }

  /** Call when there is no page. */
  hide(): void {
    if (!this.context.has('screen')) return;
    this.showTimer(undefined);
    for (const name of ['inGame', 'playing', 'screen']) void this.setContext(name, false);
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

  private async setContext(name: string, value: unknown): Promise<void> {
    if (this.context.get(name) === value) return;
    this.context.set(name, value);
    await vscode.commands.executeCommand('setContext', `minesweeper.${name}`, value);
  }
}
