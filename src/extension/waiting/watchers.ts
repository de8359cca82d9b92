/** Feeds the waiting list from VS Code's tasks, terminals and debugger. */
import * as vscode from 'vscode';
import { isEndless, isProgramTitle } from './commandLine';
import { BRIEF_MS, type Job, type WaitingList } from './waitingList';

const RUN_AND_EXIT = /^(-c|\/c|-command)$/i;

export function watchWork(list: WaitingList): vscode.Disposable {
  return vscode.Disposable.from(...watchTasks(list), ...watchTerminals(list), watchDebugger(list));
}

function watchTasks(list: WaitingList): vscode.Disposable[] {
  const begin = (execution: vscode.TaskExecution, startedAt?: number): void => {
    const { task } = execution;
    if (task.isBackground || isEndless(task.name) || isEndless(commandOf(task))) return;
    const reveal = (): unknown =>
      vscode.window.terminals.find((terminal) => runsTask(terminal, task))?.show() ??
      vscode.commands.executeCommand('workbench.action.terminal.focus');
    list.begin(execution, { label: labelOf(task), startedAt, reveal });
  };
  for (const execution of vscode.tasks.taskExecutions) begin(execution);
  return [
    vscode.tasks.onDidStartTask(({ execution }) => begin(execution, Date.now())),
    vscode.tasks.onDidEndTaskProcess(({ execution, exitCode }) => list.end(execution, exitCode)),
    // A task with no process of its own sends only this.
    vscode.tasks.onDidEndTask(({ execution }) => list.end(execution, undefined)),
  ];
}

function watchTerminals(list: WaitingList): vscode.Disposable[] {
  /** Terminals whose commands we have followed from their start, each with the timer that lists a long one. */
  const followed = new WeakMap<vscode.Terminal, ReturnType<typeof setTimeout> | undefined>();
  const jobIn = (terminal: vscode.Terminal, label: string, startedAt?: number): Job => ({
    label,
    startedAt,
    reveal: () => terminal.show(),
  });
  const forget = (terminal: vscode.Terminal): void => {
    clearTimeout(followed.get(terminal));
    followed.set(terminal, undefined);
    list.forget(terminal);
  };

  // No API lists the commands that are already running, but a terminal's title gives them away.
  for (const terminal of vscode.window.terminals) {
    const isBusy =
      terminal.shellIntegration && !terminal.creationOptions.name && isProgramTitle(terminal.name);
    if (isTaskTerminal(terminal)) forget(terminal);
    else if (isBusy && !isEndless(terminal.name)) list.begin(terminal, jobIn(terminal, terminal.name));
  }

  return [
    vscode.window.onDidStartTerminalShellExecution(({ terminal, execution: { commandLine } }) => {
      forget(terminal);
      // A shell task sends these events as well as its own.
      if (isTaskTerminal(terminal) || isEndless(commandLine.value)) return;
      const job = jobIn(terminal, commandLine.value || terminal.name, Date.now());
      followed.set(
        terminal,
        setTimeout(() => isTaskTerminal(terminal) || list.begin(terminal, job), BRIEF_MS),
      );
    }),
    vscode.window.onDidEndTerminalShellExecution(({ terminal, execution: { commandLine }, exitCode }) => {
      const beganUnseen = !followed.has(terminal) && !isTaskTerminal(terminal);
      if (!isEndless(commandLine.value) && exitCode !== undefined) {
        if (beganUnseen && commandLine.value !== '') list.begin(terminal, jobIn(terminal, commandLine.value));
        list.end(terminal, exitCode);
      }
      forget(terminal);
    }),
    vscode.window.onDidCloseTerminal(forget),
  ];
}

function watchDebugger(list: WaitingList): vscode.Disposable {
  return vscode.debug.onDidChangeActiveStackItem((item) => {
    if (item instanceof vscode.DebugStackFrame) {
      list.stopInDebugger({
        label: rootOf(item.session).name,
        reveal: () => vscode.commands.executeCommand('workbench.action.debug.callStackTop'),
      });
    } else if (list.isStoppedInDebugger) {
      list.dismiss();
    }
  });
}

/** The session that the player launched. Its children have names such as "a.js [2065] « Run". */
function rootOf(session: vscode.DebugSession): vscode.DebugSession {
  return session.parentSession ? rootOf(session.parentSession) : session;
}

function labelOf({ source, name, definition }: vscode.Task): string {
  // An npm script loses its source once it is listed in tasks.json.
  const provider = name === definition.script ? definition.type : source;
  return provider === 'Workspace' || name.startsWith(`${provider}: `) ? name : `${provider}: ${name}`;
}

function commandOf({ execution }: vscode.Task): string {
  if (execution instanceof vscode.ProcessExecution) return [execution.process, ...execution.args].join(' ');
  if (!(execution instanceof vscode.ShellExecution)) return '';
  const words = [execution.commandLine ?? execution.command ?? '', ...(execution.args ?? [])];
  return words.map((word) => (typeof word === 'string' ? word : word.value)).join(' ');
}

function runsTask(terminal: vscode.Terminal, task: vscode.Task): boolean {
  return [task.name, labelOf(task)].includes(terminal.name);
}

/** Its name is not enough: its shell's events come before a task has started, and after it has ended. */
function isTaskTerminal(terminal: vscode.Terminal): boolean {
  const { name, shellArgs = [] } = terminal.creationOptions as vscode.TerminalOptions;
  const words = typeof shellArgs === 'string' ? shellArgs.split(' ') : shellArgs;
  return isNamedAfterTask(terminal) || (name !== undefined && words.some((word) => RUN_AND_EXIT.test(word)));
}

function isNamedAfterTask(terminal: vscode.Terminal): boolean {
  return vscode.tasks.taskExecutions.some(({ task }) => runsTask(terminal, task));
}
