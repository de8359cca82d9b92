import type * as vscode from 'vscode';
import type { Activity } from '../../engine/protocol/activity';
import { Emitter } from '../emitter';
import { Agents, titleOf } from './agents';
import { activityOf, leadOf, type News } from './news';
import { ageOf, isBrief, isInPowerShell, type Outcome, type Run } from './run';
import type { Watcher } from './watcher';

/** VS Code has no event for a change of a terminal's name, so the names are read this often. */
export const LOOK_MS = 500;

const CLOSED_BY_USER: vscode.TerminalExitReason.User = 3;

type Result = News & Pick<Run, 'hash'>;

/** What the player in the game is waiting for: the watcher's builds and their results, agents, and the debugger. */
export class Builds {
  private readonly changes = new Emitter<boolean>();
  /** Gives true where something that the player was waiting for has just ended. */
  readonly onDidChange = this.changes.event;
  private readonly agents = new Agents();
  /** The builds that the player has seen running, and may be waiting for while they look at a file. */
  private readonly awaited = new WeakSet<Run>();
  /** Every failure that has not been cleared, and at most one other result. */
  private results: Result[] = [];
  private breakpoint: News | undefined;
  /** It runs only while the game is on screen. */
  private looking: ReturnType<typeof setInterval> | undefined;
  private readonly subscriptions: vscode.Disposable[];

  constructor(
    private readonly workbench: Pick<typeof vscode, 'commands' | 'debug' | 'window'>,
    private readonly watcher: Watcher,
    readonly gameHasKeyboard: () => boolean,
  ) {
    const { debug, window } = workbench;
    watcher.audience = this;
    this.followDebugger(debug.activeStackItem);
    this.subscriptions = [
      debug.onDidChangeActiveStackItem((item) => this.followDebugger(item)),
      window.onDidCloseTerminal((terminal) => {
        this.agents.byTerminal.delete(terminal);
        this.clear(
          (result) => result.terminal === terminal && terminal.exitStatus?.reason === CLOSED_BY_USER,
        );
        this.onChange();
      }),
    ];
  }

  get activity(): Activity | null {
    return activityOf(this.news);
  }

  get isPlayerPresent(): boolean {
    return this.looking !== undefined;
  }

  /** Whether the game is on screen. Results are gathered only for a player who is there to wait for them. */
  setPlayerPresent(isPresent: boolean): void {
    if (isPresent === this.isPlayerPresent) return;
    clearInterval(this.looking);
    this.looking = isPresent ? setInterval(() => this.lookForAgents(Date.now()), LOOK_MS) : undefined;
    if (isPresent) this.lookForAgents();
    this.watcher.update();
  }

  /** Goes to the terminal or the debugger that the line is about. */
  reveal(): void {
    if (!this.activity?.canReveal) return;
    if (this.breakpoint) void this.workbench.commands.executeCommand('workbench.action.debug.callStackTop');
    else leadOf(this.news)?.terminal?.show();
    this.dismiss();
  }

  /** Drops what the line shows, unless that is still running. */
  dismiss(): void {
    const lead = leadOf(this.news);
    this.breakpoint = undefined;
    if (lead?.isAgent) this.agents.dismiss(lead.terminal);
    this.clear((result) => result === lead);
    this.onChange();
  }

  /** A rerun settles how the last run went, and so does a new command in its terminal. */
  onStart({ hash, terminal }: Run): void {
    this.clear((result) => result.hash === hash || (terminal !== undefined && result.terminal === terminal));
    this.agents.dismiss(terminal);
  }

  onEnd(run: Run, outcome: Outcome, exitCode?: number): void {
    const { hash, text, terminal } = run;
    if (!run.isTask && isBrief(run)) return;
    if (terminal) this.agents.exit(terminal);
    const isWanted = this.isPlayerPresent || (outcome === 'failed' && this.awaited.has(run));
    if (!isWanted || outcome === 'stopped') return;
    this.results.push({
      ...{ hash, text, terminal },
      state: outcome === 'terminated' ? 'ended' : outcome,
      at: Date.now(),
      elapsed: ageOf(run),
      exitCode: outcome === 'failed' && !isInPowerShell(run) ? exitCode : undefined,
    });
    this.publish(this.isPlayerPresent && !isBrief(run));
  }

  onChange(): void {
    this.publish(false);
  }

  dispose(): void {
    clearInterval(this.looking);
    this.watcher.audience = undefined;
    for (const subscription of this.subscriptions) subscription.dispose();
  }

  private get news(): News[] {
    const builds = this.watcher.builds.map((run): News => {
      const { text, terminal, usualTime } = run;
      return { state: 'running', text, terminal, usualTime, at: run.startedAt, elapsed: ageOf(run) };
    });
    const agents = [...this.agents.byTerminal].flatMap(([terminal, agent]): News[] => {
      const { state, startedAt: at } = agent;
      return state === 'exited' ? [] : [{ state, text: titleOf(agent), terminal, at, isAgent: true }];
    });
    return [...this.results, ...builds, ...agents, ...(this.breakpoint ? [this.breakpoint] : [])];
  }

  private lookForAgents(now?: number): void {
    const before = this.agents.summary;
    let interrupts = false;
    for (const terminal of this.workbench.window.terminals) {
      const run = this.watcher.runs.find((run) => run.terminal === terminal);
      const changed = this.agents.look(terminal, run !== undefined, now);
      // The command that spins is the agent itself, whatever it is called.
      if (run && changed) Object.assign(run, { isBuild: false, mayBeQuit: true });
      interrupts ||= changed?.state === 'waiting' && now !== undefined;
    }
    if (this.agents.summary !== before) this.publish(interrupts);
  }

  private followDebugger(item: typeof vscode.debug.activeStackItem): void {
    const text = item && 'frameId' in item ? rootOf(item.session).name : undefined;
    if (text === this.breakpoint?.text) return;
    // A stopped debugger leads for as long as it is stopped.
    this.breakpoint = text === undefined ? undefined : { state: 'breakpoint', text, at: Infinity };
    this.publish(text !== undefined && this.isPlayerPresent);
  }

  private publish(interrupts: boolean): void {
    const lead = this.isPlayerPresent && leadOf(this.news);
    // Only a failure is still worth telling after newer news, or once the player has left.
    this.clear((result) => result.state !== 'failed' && result !== lead);
    if (this.isPlayerPresent) for (const build of this.watcher.builds) this.awaited.add(build);
    this.changes.fire(interrupts);
  }

  private clear(isSettled: (result: Result) => boolean): void {
    this.results = this.results.filter((result) => !isSettled(result));
  }
}

/** The session that the player launched. Its children have names such as "a.js [2065] « Run". */
function rootOf(session: vscode.DebugSession): vscode.DebugSession {
  return session.parentSession ? rootOf(session.parentSession) : session;
}
