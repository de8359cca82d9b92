import type { Disposable, Terminal } from 'vscode';
import type { Activity } from '../../engine/protocol/activity';
import { Emitter } from '../emitter';
import { BuildList } from './buildList';
import { watchDebugger, watchTasks, watchTerminals, type Workbench } from './sources';
import type { Watcher } from './watcher';

/** What the player is waiting for. It learns from the watcher what began before the game's code was loaded. */
export class Builds {
  private readonly changes = new Emitter<boolean>();
  /** Gives true where something that the player was waiting for has just ended. */
  readonly onDidChange = this.changes.event;
  private readonly list = new BuildList(this.changes.fire);
  private readonly subscriptions: Disposable[];

  constructor(
    private readonly workbench: Workbench,
    watcher: Watcher,
    gameHasKeyboard: () => boolean,
  ) {
    const hasKeyboard = (terminal: Terminal): boolean =>
      !gameHasKeyboard() && terminal === workbench.window.activeTerminal;
    this.subscriptions = [
      ...watchTasks(workbench, watcher, this.list, hasKeyboard),
      ...watchTerminals(workbench, watcher, this.list, hasKeyboard),
      watchDebugger(workbench, this.list),
    ];
  }

  get activity(): Activity | null {
    return this.list.activity;
  }

  /** Whether the game is on screen. Results are gathered only for a player who is there to wait for them. */
  setPlayerPresent(isPresent: boolean): void {
    this.list.setPlayerPresent(isPresent);
  }

  /** Goes to the terminal or the debugger that the line is about. */
  reveal(): void {
    const { activity, shown } = this.list;
    if (!activity?.canReveal) return;
    if (shown) shown.terminal?.show();
    else void this.workbench.commands.executeCommand('workbench.action.debug.callStackTop');
    this.dismiss();
  }

  dismiss(): void {
    this.list.dismiss();
  }

  dispose(): void {
    for (const subscription of this.subscriptions) subscription.dispose();
  }
}
