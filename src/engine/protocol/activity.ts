/** A task, a terminal command, a coding agent or the debugger: what the player is waiting for. */
export interface Activity {
  /** `waiting` is an agent that wants the player. `ended` is work that neither passed nor failed. */
  readonly state: 'running' | 'waiting' | 'passed' | 'failed' | 'ended' | 'breakpoint';
  /** It holds no secrets. */
  readonly label: string;
  readonly isAgent?: boolean;
  /** Milliseconds that it had run when this was sent, if its start was seen. */
  readonly elapsed?: number;
  /** Milliseconds that a running build usually takes, if its earlier runs agree. */
  readonly usualTime?: number;
  /** Of a failure, unless the shell hides the real one. */
  readonly exitCode?: number;
  /** Whether there is a terminal or a debugger to go to. */
  readonly canReveal: boolean;
  readonly moreRunning: number;
  readonly moreFailed: number;
  readonly moreWaiting: number;
}
