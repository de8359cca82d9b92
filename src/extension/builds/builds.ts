import type { Disposable, Terminal } from 'vscode';
import type { Activity, Focus } from '../../engine/protocol/activity';
import { BuildList } from './buildList';
import { watchDebugger, watchTasks, watchTerminals, type Workbench } from './sources';
import type { Watcher } from './watcher';

/** How long the keyboard must stay away to count as a visit. A prompt may lead on to the terminal, but seldom does. */
export const VISIT_MS = { prompt: 8000, elsewhere: 500 };

/** The news of one click reaches us from the panel and from the workbench in either order, within this time. */
const SAME_CLICK_MS = 500;

/**
 * What the player is waiting for. It learns from the watcher what began before the game's code was loaded.
 *
 * VS Code doesn't say when a terminal has the keyboard. The player is taken to be at the active terminal
 * if the keyboard has left the game, but not for an editor or another window.
 */
export class Builds {
  private readonly listeners = new Set<(interrupts: boolean) => void>();
  private readonly list = new BuildList((interrupts) =>
    this.listeners.forEach((listener) => listener(interrupts)),
  );
  private readonly subscriptions: Disposable[];
  /** Held only while the player is present. */
  private editorSubscriptions: Disposable[] = [];
  private focus: Focus = 'elsewhere';

  private editorUsedAt = -Infinity;
  private visit: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly workbench: Workbench,
    watcher: Watcher,
  ) {
    const hasKeyboard = (terminal: Terminal): boolean => this.mayHaveKeyboard(terminal);
    this.subscriptions = [
      ...watchTasks(workbench, watcher, this.list, hasKeyboard),
      ...watchTerminals(workbench, watcher, this.list, hasKeyboard),
      watchDebugger(workbench, this.list),
      workbench.window.onDidChangeActiveTerminal(() => this.expectVisit(VISIT_MS.elsewhere)),
    ];
  }

  get activity(): Activity | null {
    return this.list.activity;
  }

  /** `interrupts` is true where something that the player was waiting for has just ended. */
  onDidChange(listener: (interrupts: boolean) => void): Disposable {
    this.listeners.add(listener);
    return { dispose: () => this.listeners.delete(listener) };
  }

  /** Whether the game is on screen. Results are gathered only for a player who is there to wait for them. */
  setPlayerPresent(isPresent: boolean): void {
    if (isPresent === this.isPlayerPresent) return;
    const { window } = this.workbench;
    const useEditor = (): unknown => (this.editorUsedAt = Date.now());
    for (const subscription of this.editorSubscriptions) subscription.dispose();
    this.editorSubscriptions = isPresent
      ? [
          window.onDidChangeActiveTextEditor((editor) => editor && useEditor()),
          // Only a selection made by hand has a kind.
          window.onDidChangeTextEditorSelection(({ kind }) => kind && useEditor()),
        ]
      : [];
    if (!isPresent) {
      this.focus = 'elsewhere';
      clearTimeout(this.visit);
    }
    this.list.setPlayerPresent(isPresent);
  }

  setFocus(focus: Focus): void {
    if (focus === this.focus) return;
    this.focus = focus;
    if (focus !== 'game' && this.isPlayerPresent) this.expectVisit(VISIT_MS[focus]);
    else clearTimeout(this.visit);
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
    this.setPlayerPresent(false);
    clearTimeout(this.visit);
    for (const subscription of this.subscriptions) subscription.dispose();
  }

  private get isPlayerPresent(): boolean {
    return this.editorSubscriptions.length > 0;
  }

  private mayHaveKeyboard(terminal: Terminal): boolean {
    return this.focus !== 'game' && terminal === this.workbench.window.activeTerminal;
  }

  private expectVisit(delay: number): void {
    const { window } = this.workbench;
    const terminal = window.activeTerminal;
    const movedAt = Date.now();
    clearTimeout(this.visit);
    // A failure that comes in the meantime is not what the player went to see.
    if (!terminal || !this.list.hasFailureIn(terminal)) return;
    this.visit = setTimeout(() => {
      const isEditing = this.editorUsedAt > movedAt - SAME_CLICK_MS;
      if (this.mayHaveKeyboard(terminal) && window.state.focused && !isEditing) this.list.seen(terminal);
    }, delay);
  }
}
