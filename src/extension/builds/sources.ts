/** Feeds the build list from VS Code's tasks, terminals and debugger. */
import type * as vscode from 'vscode';
import { BRIEF_MS, isBrief, type Build, type BuildList } from './buildList';
import { isEndless } from './commandLine';
import type { Watcher } from './watcher';

/** The parts of VS Code that are watched, so that a test can stand in for them. */
export type Workbench = Pick<typeof vscode, 'commands' | 'debug' | 'tasks' | 'window'>;

const CLOSED_BY_USER: vscode.TerminalExitReason.User = 3;

/** Whether the player may be typing in this terminal, and so may have stopped what ran there. */
type HasKeyboard = (terminal: vscode.Terminal) => boolean;

/** A task sends a typed command's events as well as its own. Those from these terminals are ignored. */
const taskTerminals = new WeakSet<vscode.Terminal>();

export function watchTasks(
  { tasks, window }: Workbench,
  watcher: Watcher,
  list: BuildList,
  hasKeyboard: HasKeyboard,
): vscode.Disposable[] {
  const builds = new Map<vscode.TaskExecution, Build>();

  const place = (build: Build | undefined, terminal: vscode.Terminal | undefined): void => {
    if (!build || !terminal) return;
    taskTerminals.add(terminal);
    build.terminal = terminal;
    build.hidesExitCode = isPowerShell(terminal);
    list.terminalsChanged();
  };
  const begin = (execution: vscode.TaskExecution, startedAt?: number): void => {
    const { task } = execution;
    const label = labelOf(task);
    const folder = typeof task.scope === 'object' ? task.scope.name : '';
    const build = { id: `task ${folder} ${label}`, label, startedAt };
    builds.set(execution, build);
    list.rerun(build.id);
    if (!task.isBackground && !isEndless(commandOf(task) ?? task.name)) list.showRunning(build);
    if (startedAt === undefined || commandOf(task) === undefined) placeByName(execution);
  };
  /** For a task whose process we never learn of: it has none, or it began before the watcher. */
  const placeByName = (execution: vscode.TaskExecution): void => {
    const build = builds.get(execution);
    const isNamed = ({ name, creationOptions }: vscode.Terminal): boolean =>
      creationOptions.name !== undefined && [build?.label, execution.task.name].includes(name);
    if (!build?.terminal) place(build, window.terminals.findLast(isNamed));
  };
  const placeByProcess = (execution: vscode.TaskExecution, processId: number): void => {
    const build = builds.get(execution);
    for (const terminal of window.terminals)
      void terminal.processId.then((id) => id === processId && id > 0 && place(build, terminal));
  };
  const end = (execution: vscode.TaskExecution, exitCode?: number): void => {
    placeByName(execution);
    const build = builds.get(execution);
    if (!build) return;
    builds.delete(execution);
    const { terminal } = build;
    const wasTerminated = exitCode === undefined && commandOf(execution.task) !== undefined;
    // VS Code gives 0 for a task that Ctrl+C has killed.
    const wasInterrupted = exitCode === 0 && terminal?.state.isInteractedWith && hasKeyboard(terminal);
    if (wasTerminated || wasInterrupted) list.forget(build);
    else list.end(build, exitCode);
  };

  for (const execution of tasks.taskExecutions) {
    begin(execution, watcher.taskStarts.get(execution));
    const processId = watcher.taskProcesses.get(execution);
    if (processId !== undefined) placeByProcess(execution, processId);
  }
  return [
    tasks.onDidStartTask(({ execution }) => begin(execution, Date.now())),
    tasks.onDidStartTaskProcess(({ execution, processId }) => placeByProcess(execution, processId)),
    tasks.onDidEndTaskProcess(({ execution, exitCode }) => end(execution, exitCode)),
    // A task with no process of its own sends only this.
    tasks.onDidEndTask(({ execution }) => end(execution)),
  ];
}

export function watchTerminals(
  { window }: Workbench,
  watcher: Watcher,
  list: BuildList,
  hasKeyboard: HasKeyboard,
): vscode.Disposable[] {
  /** The command that runs in each terminal, with the timer that shows it once it has run for long enough. */
  const commands = new Map<vscode.Terminal, { build: Build; timer: ReturnType<typeof setTimeout> }>();

  const buildOf = (
    { terminal, execution }: vscode.TerminalShellExecutionStartEvent,
    startedAt?: number,
  ): Build => {
    const label = execution.commandLine.value.trim() || terminal.name;
    return { id: `command ${label}`, label, startedAt, terminal, hidesExitCode: isPowerShell(terminal) };
  };
  const take = (terminal: vscode.Terminal): Build | undefined => {
    const command = commands.get(terminal);
    clearTimeout(command?.timer);
    commands.delete(terminal);
    return command?.build;
  };
  const abandon = (terminal: vscode.Terminal): void => {
    const build = take(terminal);
    if (build) list.forget(build);
  };
  const begin = (event: vscode.TerminalShellExecutionStartEvent, startedAt: number): void => {
    const { terminal } = event;
    abandon(terminal);
    if (isTaskTerminal(terminal)) return;
    const build = buildOf(event, startedAt);
    list.seen(terminal);
    list.rerun(build.id);
    const show = (): unknown => isTaskTerminal(terminal) || isEndless(build.label) || list.showRunning(build);
    commands.set(terminal, {
      build,
      timer: setTimeout(show, Math.max(startedAt + BRIEF_MS - Date.now(), 0)),
    });
  };

  for (const terminal of window.terminals) {
    const command = watcher.commands.get(terminal);
    if (command) begin(command.event, command.startedAt);
  }
  return [
    window.onDidStartTerminalShellExecution((event) => begin(event, Date.now())),
    window.onDidEndTerminalShellExecution((event) => {
      const { terminal, exitCode } = event;
      const ended = buildOf(event);
      const build = take(terminal) ?? ended;
      // Some shells give the exact command line only now.
      build.label = ended.label;
      // An editor that is quit, or a server that takes Ctrl+C calmly, exits with 0.
      const wasQuit = exitCode === 0 && isEndless(build.label) && hasKeyboard(terminal);
      // With no exit code, the command was cancelled or has opened another shell.
      if (exitCode === undefined || wasQuit || isBrief(build) || isTaskTerminal(terminal)) list.forget(build);
      else list.end(build, exitCode);
    }),
    window.onDidCloseTerminal((terminal) => {
      abandon(terminal);
      if (terminal.exitStatus?.reason === CLOSED_BY_USER) list.seen(terminal);
      list.terminalsChanged();
    }),
    { dispose: () => commands.forEach(({ timer }) => clearTimeout(timer)) },
  ];
}

export function watchDebugger({ debug }: Workbench, list: BuildList): vscode.Disposable {
  const follow = (item: typeof debug.activeStackItem): void =>
    list.setBreakpoint(item && 'frameId' in item ? rootOf(item.session).name : undefined);
  follow(debug.activeStackItem);
  return debug.onDidChangeActiveStackItem(follow);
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

/** Undefined for a task that an extension carries out itself. */
function commandOf({ execution }: vscode.Task): string | undefined {
  if (!execution || !('args' in execution)) return undefined;
  const program =
    'process' in execution ? execution.process : (execution.commandLine ?? execution.command ?? '');
  return [program, ...(execution.args ?? [])]
    .map((word) => (typeof word === 'string' ? word : word.value))
    .join(' ');
}

/** Its shell's events come before we learn of its task, but a shell that was given one command takes no typed ones. */
function isTaskTerminal(terminal: vscode.Terminal): boolean {
  const { name, shellArgs = [] } = terminal.creationOptions as vscode.TerminalOptions;
  const runsOneCommand = /(^| )(-c|\/c|-command) /i.test([shellArgs].flat().join(' '));
  return taskTerminals.has(terminal) || (name !== undefined && runsOneCommand);
}

function isPowerShell({ state, creationOptions }: vscode.Terminal): boolean {
  const path = 'shellPath' in creationOptions ? creationOptions.shellPath : undefined;
  return state.shell === 'pwsh' || /(pwsh|powershell)(\.exe)?$/i.test(path ?? '');
}
