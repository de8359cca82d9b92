import type { Terminal } from 'vscode';
import type { Activity } from '../../engine/protocol/activity';
import { plainText } from '../../engine/core/text';

/** Work that ends sooner than this was not being waited for. */
export const BRIEF_MS = 5000;

const LONGEST_LABEL = 200;

/** The exit codes of Ctrl+C on Unix and on Windows, and of Ctrl+Z on macOS and on Linux. */
const STOPPED_BY_PLAYER = [130, -1073741510, 3221225786, 146, 148];

/** One run of a task or of a typed command. */
export interface Build {
  /** The same for every run of it. */
  readonly id: string;
  label: string;
  /** Unknown for work that began before the watcher. */
  readonly startedAt?: number;
  terminal?: Terminal;
  /** PowerShell turns every failure into exit code 1. */
  hidesExitCode?: boolean;
}

interface Result {
  readonly build: Build;
  readonly state: 'passed' | 'failed' | 'ended';
  readonly elapsed?: number;
  readonly exitCode?: number;
}

/** What is running and how things ended, boiled down to the one line that the game shows. */
export class BuildList {
  private readonly running = new Set<Build>();
  /** Those that the player has seen running, and so may be waiting for while they look at something else. */
  private readonly awaited = new WeakSet<Build>();
  private failures: Result[] = [];
  /** The latest result that is not a failure. */
  private success: Result | undefined;
  /** The name of the debug session that has stopped. */
  private breakpoint: string | undefined;
  private isPlayerPresent = false;

  /** `interrupts` is true where something that the player was waiting for has just ended. */
  constructor(private readonly onChange: (interrupts: boolean) => void) {}

  /** The build that the line is about. The newest is meant, since the oldest is more likely a server. */
  get shown(): Build | undefined {
    if (this.breakpoint !== undefined) return undefined;
    return (
      this.result?.build ?? [...this.running].sort((a, b) => (a.startedAt ?? 0) - (b.startedAt ?? 0)).at(-1)
    );
  }

  get activity(): Activity | null {
    const { shown, result, breakpoint } = this;
    const counts = {
      moreRunning: [...this.running].filter((build) => build !== shown).length,
      moreFailed: this.failures.filter(({ build }) => build !== shown).length,
    };
    if (breakpoint !== undefined)
      return { state: 'breakpoint', label: tidy(breakpoint), canReveal: true, ...counts };
    if (!shown) return null;
    return {
      state: result?.state ?? 'running',
      label: tidy(shown.label),
      elapsed: result ? result.elapsed : ageOf(shown),
      exitCode: result?.exitCode,
      canReveal: shown.terminal !== undefined && shown.terminal.exitStatus === undefined,
      ...counts,
    };
  }

  setPlayerPresent(isPresent: boolean): void {
    if (isPresent === this.isPlayerPresent) return;
    this.isPlayerPresent = isPresent;
    if (isPresent) for (const build of this.running) this.awaited.add(build);
    else this.clear(({ state }) => state !== 'failed');
  }

  /** A new run settles how the last one went. */
  rerun(id: string): void {
    this.clear(({ build }) => build.id === id);
  }

  showRunning(build: Build): void {
    this.running.add(build);
    if (this.isPlayerPresent) this.awaited.add(build);
    this.success = undefined;
    this.onChange(false);
  }

  /** Reports how it ended, whether or not it was shown running. */
  end(build: Build, exitCode: number | undefined): void {
    const state = exitCode === undefined ? 'ended' : exitCode === 0 ? 'passed' : 'failed';
    const isWanted = this.isPlayerPresent || (state === 'failed' && this.awaited.has(build));
    if (!isWanted || STOPPED_BY_PLAYER.includes(exitCode ?? 0)) return this.forget(build);
    this.running.delete(build);
    const elapsed = ageOf(build);
    if (state !== 'failed') this.success = { build, state, elapsed };
    else this.failures.push({ build, state, elapsed, exitCode: build.hidesExitCode ? undefined : exitCode });
    this.onChange(this.isPlayerPresent && !isBrief(build));
  }

  /** It is over, and there is nothing to tell. */
  forget(build: Build): void {
    if (this.running.delete(build)) this.onChange(false);
  }

  /** Takes the name of the session that has stopped, or nothing once it goes on. */
  setBreakpoint(session: string | undefined): void {
    if (session === this.breakpoint) return;
    this.breakpoint = session;
    this.onChange(session !== undefined && this.isPlayerPresent);
  }

  /** The player has typed a command in this terminal or closed it, and so knows how its builds went. */
  seen(terminal: Terminal): void {
    this.clear(({ build }) => build.terminal === terminal);
  }

  /** A build has found or lost its terminal. */
  terminalsChanged(): void {
    if (this.shown) this.onChange(false);
  }

  /** Drops the result that the line shows. A success behind a failure goes with it, being old news by then. */
  dismiss(): void {
    const { shown } = this;
    if (this.breakpoint !== undefined) this.setBreakpoint(undefined);
    else this.clear(({ build }) => build === shown);
  }

  private get result(): Result | undefined {
    return this.failures[0] ?? this.success;
  }

  private clear(isSettled: (result: Result) => boolean): void {
    const { failures, success, result } = this;
    this.failures = failures.filter((failure) => !isSettled(failure));
    if (success && result && (isSettled(success) || isSettled(result))) this.success = undefined;
    if (this.failures.length < failures.length || this.success !== success) this.onChange(false);
  }
}

export function isBrief(build: Build): boolean {
  return (ageOf(build) ?? Infinity) < BRIEF_MS;
}

function ageOf({ startedAt }: Build): number | undefined {
  return startedAt === undefined ? undefined : Date.now() - startedAt;
}

function tidy(label: string): string {
  const characters = [...plainText(label)];
  return characters.slice(0, LONGEST_LABEL).join('') + (characters.length > LONGEST_LABEL ? '…' : '');
}
