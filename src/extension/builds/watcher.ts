import type { Disposable } from 'vscode';
import type { Builds } from './builds';
import { looksEndless } from './commandLine';
import { BRIEF_MS, ageOf, isBrief, type Outcome, type Run } from './run';
import type { RunHistory } from './runHistory';
import { watchTasks, watchTerminals, type Workbench } from './sources';

/**
 * Knows what is running, and remembers how it went for someone who has played. It runs from start-up in
 * every window, since VS Code can't be asked later when something began.
 */
export class Watcher implements Disposable {
  /** The game's side of the watcher. There is none until the game's code is loaded. */
  audience: Builds | undefined;
  /** Each run has a timer for the moment when it stops being brief. */
  private readonly timers = new Map<Run, ReturnType<typeof setTimeout>>();
  private readonly subscriptions: Disposable[];

  /** `invite` is given the build to offer the game for, whenever that may have changed. */
  constructor(
    private readonly workbench: Workbench,
    private readonly history: RunHistory,
    private readonly hasPlayed: () => boolean,
    private readonly invite: (build: Run | undefined) => void,
  ) {
    this.subscriptions = [...watchTasks(workbench, this), ...watchTerminals(workbench, this)];
  }

  /** Oldest first. */
  get runs(): Run[] {
    return [...this.timers.keys()];
  }

  /** What is worth waiting for: a task at once, and a typed command once it is no longer brief. */
  get builds(): Run[] {
    return this.runs.filter((run) => run.isBuild && (run.isTask || !isBrief(run)));
  }

  /** What the command did before outranks its words. */
  start(facts: Omit<Run, 'isBuild' | 'mayBeQuit'>, commandLine: string, isBackground = false): Run {
    const finishes = this.history.finishes(facts.hash);
    const isEndless = !finishes && looksEndless(commandLine);
    const run = {
      ...facts,
      isBuild: !isBackground && (finishes ?? !isEndless),
      mayBeQuit: isEndless,
      usualTime: this.history.usualTime(facts.hash),
    };
    // A timer can fire a millisecond before the clock says that it is due.
    this.timers.set(
      run,
      setTimeout(() => this.update(), BRIEF_MS + 1),
    );
    this.audience?.onStart(run);
    this.update();
    return run;
  }

  /** With no outcome, there is nothing to tell or to learn. */
  end(run: Run, outcome?: Outcome, exitCode?: number): void {
    clearTimeout(this.timers.get(run));
    this.timers.delete(run);
    if (outcome && this.hasPlayed()) this.remember(run, outcome);
    if (outcome) this.audience?.onEnd(run, outcome, exitCode);
    this.update();
  }

  /** Whether the player may be typing in its terminal, and so may have stopped it. */
  mayHaveKeyboard({ terminal }: Run): boolean {
    const { activeTerminal, state } = this.workbench.window;
    return terminal === activeTerminal && state.focused && !this.audience?.gameHasKeyboard();
  }

  update(): void {
    const isWanted = this.hasPlayed() && !this.audience?.isPlayerPresent;
    this.invite(isWanted ? this.builds.findLast((build) => !isBrief(build)) : undefined);
    this.audience?.onChange();
  }

  dispose(): void {
    for (const timer of this.timers.values()) clearTimeout(timer);
    for (const subscription of this.subscriptions) subscription.dispose();
  }

  private remember(run: Run, outcome: Outcome): void {
    const time = ageOf(run);
    if (outcome === 'stopped' || outcome === 'terminated') this.history.add(run.hash);
    // Every `ls` would otherwise push a build out of the history.
    else if (outcome === 'passed' && time !== undefined && (run.isTask || !isBrief(run)))
      this.history.add(run.hash, time);
  }
}
