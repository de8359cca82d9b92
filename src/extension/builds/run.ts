/** One run of a task or of a typed command, and what its exit code means. */
import type { Terminal } from 'vscode';

/** Work that ends sooner than this was not being waited for. */
export const BRIEF_MS = 5000;

/** Ctrl+C on Unix and on Windows, Ctrl+\, a pager that was quit, and Ctrl+Z on macOS and on Linux. */
const STOPPED_BY_PLAYER = [130, -1073741510, 3221225786, 131, 141, 146, 148];
/** SIGHUP and SIGTERM: something asked it to end. */
const TERMINATED = [129, 143];

export interface Run {
  /** The same for every run of this task or command. */
  hash: number;
  /** The task's name or the command line. It may hold secrets, so it is shown only through `labelOf`. */
  text: string;
  readonly isTask: boolean;
  /** Unknown for work that began before the watcher. */
  readonly startedAt?: number;
  terminal?: Terminal;
  /** Whether it is expected to finish by itself. Only a build is shown as running. */
  isBuild: boolean;
  /** Whether it is taken for a server, an editor or an agent, whose quitting can look like a result. */
  mayBeQuit: boolean;
  readonly usualTime?: number;
}

/** `ended` gave no sign of how it went. `terminated` was stopped, but not by the player. */
export type Outcome = 'passed' | 'failed' | 'ended' | 'terminated' | 'stopped';

export function outcomeOf(exitCode: number): Outcome {
  if (STOPPED_BY_PLAYER.includes(exitCode)) return 'stopped';
  if (TERMINATED.includes(exitCode)) return 'terminated';
  return exitCode === 0 ? 'passed' : 'failed';
}

export function ageOf({ startedAt }: Pick<Run, 'startedAt'>): number | undefined {
  return startedAt === undefined ? undefined : Date.now() - startedAt;
}

export function isBrief(run: Pick<Run, 'startedAt'>): boolean {
  return (ageOf(run) ?? Infinity) < BRIEF_MS;
}

/** PowerShell turns every failure, and Ctrl+C, into exit code 1. */
export function isInPowerShell({ terminal }: Run): boolean {
  const { shellPath = '' } = (terminal?.creationOptions ?? {}) as { shellPath?: string };
  return terminal?.state.shell === 'pwsh' || /(pwsh|powershell)(\.exe)?$/i.test(shellPath);
}
