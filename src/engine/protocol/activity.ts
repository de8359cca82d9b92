/** A task, a terminal command or the debugger: what the player is waiting for. */
export interface Activity {
  /** `ended` is work that gave no sign of how it went. */
  readonly state: 'running' | 'passed' | 'failed' | 'ended' | 'breakpoint';
  readonly label: string;
  /** Milliseconds that it had run when this was sent, if its start was seen. */
  readonly elapsed?: number;
  /** Of a failure, unless the shell hides the real one. */
  readonly exitCode?: number;
  /** Whether there is a terminal or a debugger to go to. */
  readonly canReveal: boolean;
  readonly moreRunning: number;
  readonly moreFailed: number;
}
