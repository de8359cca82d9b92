import type * as vscode from 'vscode';

/**
 * Notes when tasks and terminal commands start, since VS Code can't be asked later. It runs from start-up
 * in every window, so it touches no file, shows nothing, and leaves all judgement to `Builds`.
 */
export class Watcher implements vscode.Disposable {
  readonly taskStarts = new WeakMap<vscode.TaskExecution, number>();
  readonly taskProcesses = new WeakMap<vscode.TaskExecution, number>();
  /** Only those that are still running. */
  readonly commands = new WeakMap<
    vscode.Terminal,
    { readonly event: vscode.TerminalShellExecutionStartEvent; readonly startedAt: number }
  >();
  private readonly subscriptions: vscode.Disposable[];

  constructor({ tasks, window }: Pick<typeof vscode, 'tasks' | 'window'>) {
    this.subscriptions = [
      tasks.onDidStartTask(({ execution }) => this.taskStarts.set(execution, Date.now())),
      tasks.onDidStartTaskProcess(({ execution, processId }) => this.taskProcesses.set(execution, processId)),
      window.onDidStartTerminalShellExecution((event) =>
        this.commands.set(event.terminal, { event, startedAt: Date.now() }),
      ),
      window.onDidEndTerminalShellExecution(({ terminal }) => this.commands.delete(terminal)),
    ];
  }

  dispose(): void {
    for (const subscription of this.subscriptions) subscription.dispose();
  }
}
