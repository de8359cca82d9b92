/** Tells the watcher what starts and ends in VS Code's tasks and terminals. */
import type * as vscode from 'vscode';
import { ageOf, isBrief, isInPowerShell, outcomeOf, type Outcome, type Run } from './run';
import { hashOf } from './runHistory';
import type { Watcher } from './watcher';

/** The parts of VS Code that are watched, so that a test can stand in for them. */
export type Workbench = Pick<typeof vscode, 'tasks' | 'window'>;

/** A task sends a typed command's events as well as its own. Those from these terminals are ignored. */
const taskTerminals = new WeakSet<vscode.Terminal>();

/** A task that has run for this share of its usual time is taken to have finished. */
const NEARLY = 0.8;

const READ_OFF_SCREEN: vscode.TerminalShellExecutionCommandLineConfidence.Medium = 1;

export function watchTasks({ tasks, window }: Workbench, watcher: Watcher): vscode.Disposable[] {
  const runs = new Map<vscode.TaskExecution, Run>();
  /** The terminals that had been typed in when each run began. VS Code tells only of a terminal's first key. */
  const typedInBefore = new WeakMap<Run, vscode.Terminal[]>();

  const place = (run: Run | undefined, terminal: vscode.Terminal | undefined): void => {
    if (!run || !terminal) return;
    taskTerminals.add(terminal);
    run.terminal = terminal;
    for (const echo of watcher.runs) if (echo.terminal === terminal && !echo.isTask) watcher.end(echo);
    watcher.update();
  };
  const begin = (execution: vscode.TaskExecution, startedAt?: number): void => {
    if (runs.has(execution)) return;
    const { task } = execution;
    const text = nameOf(task);
    const hash = hashOf(`task ${typeof task.scope === 'object' ? task.scope.name : ''} ${text}`);
    const command = commandOf(task);
    const facts = { hash, text, isTask: true, startedAt };
    const run = watcher.start(facts, command ?? task.name, task.isBackground);
    runs.set(execution, run);
    typedInBefore.set(
      run,
      window.terminals.filter(({ state }) => state.isInteractedWith),
    );
    if (startedAt === undefined || command === undefined) placeByName(execution);
  };
  /** For a task whose process we never learn of: it has none, or it began before the watcher. */
  const placeByName = (execution: vscode.TaskExecution): void => {
    const run = runs.get(execution);
    const isNamed = ({ name, creationOptions }: vscode.Terminal): boolean =>
      creationOptions.name !== undefined && [run?.text, execution.task.name].includes(name);
    if (!run?.terminal) place(run, window.terminals.findLast(isNamed));
  };
  const placeByProcess = (execution: vscode.TaskExecution, processId: number): void => {
    // In a reused terminal, VS Code tells of a task's process before it tells of the task.
    begin(execution, Date.now());
    const run = runs.get(execution);
    for (const terminal of window.terminals)
      void terminal.processId.then((id) => id === processId && id > 0 && place(run, terminal));
  };
  /** VS Code gives exit code 0 for a task that Ctrl+C has killed, too. */
  const outcomeOfZero = (run: Run): Outcome => {
    const wasTypedIn = run.terminal?.state.isInteractedWith && watcher.mayHaveKeyboard(run);
    const isDue = (ageOf(run) ?? 0) > (run.usualTime ?? Infinity) * NEARLY;
    if (!wasTypedIn || isDue || isInPowerShell(run)) return 'passed';
    const isUnclear = typedInBefore.get(run)?.some((terminal) => terminal === run.terminal);
    return isUnclear && !run.mayBeQuit ? 'ended' : 'stopped';
  };
  const end = (execution: vscode.TaskExecution, exitCode?: number): void => {
    placeByName(execution);
    const run = runs.get(execution);
    if (!run) return;
    runs.delete(execution);
    // A process has no exit code if the player has terminated its task.
    if (exitCode === undefined)
      watcher.end(run, commandOf(execution.task) === undefined ? 'ended' : 'stopped');
    else if (exitCode === 0) watcher.end(run, outcomeOfZero(run));
    else watcher.end(run, wasQuit(run, exitCode, watcher) ? 'stopped' : outcomeOf(exitCode), exitCode);
  };

  for (const execution of tasks.taskExecutions) begin(execution);
  return [
    tasks.onDidStartTask(({ execution }) => begin(execution, Date.now())),
    tasks.onDidStartTaskProcess(({ execution, processId }) => placeByProcess(execution, processId)),
    tasks.onDidEndTaskProcess(({ execution, exitCode }) => end(execution, exitCode)),
    // A task with no process of its own sends only this.
    tasks.onDidEndTask(({ execution }) => end(execution)),
  ];
}

export function watchTerminals({ window }: Workbench, watcher: Watcher): vscode.Disposable[] {
  const runIn = (terminal: vscode.Terminal): Run | undefined =>
    watcher.runs.find((run) => run.terminal === terminal && !run.isTask);
  const identify = (event: vscode.TerminalShellExecutionStartEvent): Pick<Run, 'hash' | 'text'> => {
    const { terminal, execution } = event;
    const text = (!isFromBeforeReload(event) && execution.commandLine.value.trim()) || terminal.name;
    return { hash: hashOf(`command ${execution.cwd?.path ?? ''} ${text}`), text };
  };
  const begin = (event: vscode.TerminalShellExecutionStartEvent, startedAt?: number): Run => {
    const { hash, text } = identify(event);
    return watcher.start({ hash, text, isTask: false, startedAt, terminal: event.terminal }, text);
  };
  /** The command gave no exit code: it was cancelled, it opened another shell, or its terminal was closed. */
  const abandon = (terminal: vscode.Terminal): void => {
    const run = runIn(terminal);
    if (run) watcher.end(run, isBrief(run) ? undefined : 'stopped');
  };

  return [
    window.onDidStartTerminalShellExecution((event) => {
      abandon(event.terminal);
      if (!isTaskTerminal(event.terminal)) begin(event, isFromBeforeReload(event) ? undefined : Date.now());
    }),
    window.onDidEndTerminalShellExecution((event) => {
      const { terminal, exitCode } = event;
      if (exitCode === undefined || isTaskTerminal(terminal)) return abandon(terminal);
      const run = runIn(terminal) ?? begin(event);
      // Some shells give the exact command line only now, and fish gives none.
      if (event.execution.commandLine.value) Object.assign(run, identify(event));
      watcher.end(run, wasQuit(run, exitCode, watcher) ? 'stopped' : outcomeOf(exitCode), exitCode);
    }),
    window.onDidCloseTerminal(abandon),
  ];
}

/**
 * VS Code tells of the start of a command that ran through a reload only as it ends. It shows by having
 * been read off the screen of a terminal in which nothing has been typed since. All its output is read with it.
 */
function isFromBeforeReload({ terminal, execution }: vscode.TerminalShellExecutionStartEvent): boolean {
  return execution.commandLine.confidence === READ_OFF_SCREEN && !terminal.state.isInteractedWith;
}

/** An editor that is quit gives 0, and so does a server that handles Ctrl+C, unless `make` ran it. PowerShell gives 1. */
function wasQuit(run: Run, exitCode: number, watcher: Watcher): boolean {
  const isUnclear = exitCode === 0 ? !/^(g?make|just) /.test(run.text) : isInPowerShell(run);
  return isUnclear && run.mayBeQuit && watcher.mayHaveKeyboard(run);
}

function nameOf({ source, name, definition }: vscode.Task): string {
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

/** A task's shell may send events before the task does, so a shell that was started for one command counts too. */
function isTaskTerminal(terminal: vscode.Terminal): boolean {
  const { name, shellArgs = [] } = terminal.creationOptions as vscode.TerminalOptions;
  const runsOneCommand = /(^| )(-c|\/c|-command) /i.test([shellArgs].flat().join(' '));
  return taskTerminals.has(terminal) || (name !== undefined && runsOneCommand);
}
