// Stands in for VS Code's tasks, terminals and debugger, with events in the order that the real ones come.
import { EventEmitter } from 'node:events';

export function standInWorkbench() {
  const emitter = new EventEmitter();
  const fire = (name, event) => void emitter.emit(`onDid${name}`, event);
  /** Any `onDid…` of it is an event. */
  const withEvents = (values) =>
    new Proxy(values, {
      get: (target, name: string) =>
        name.startsWith('onDid')
          ? (listener) => (emitter.on(name, listener), { dispose: () => emitter.off(name, listener) })
          : target[name],
    });
  const window = withEvents({ terminals: [], activeTerminal: undefined, state: { focused: true } });
  const tasks = withEvents({ taskExecutions: [] });
  /** The terminals that were shown and the commands that were run. */
  const revealed = [];
  let lastProcessId = 0;

  function activate(terminal) {
    if (window.activeTerminal !== terminal) fire('ChangeActiveTerminal', (window.activeTerminal = terminal));
  }

  function openTerminal({ name = 'bash', shell = 'bash', shellPath = undefined, isTask = false } = {}) {
    const terminal = {
      name,
      state: { shell },
      creationOptions: { shellPath, name: isTask ? name : undefined },
      processId: Promise.resolve(++lastProcessId),
      show: () => revealed.push(terminal),
    };
    window.terminals.push(terminal);
    activate(terminal);
    return terminal;
  }

  function type(line, terminal = openTerminal(), folder = '/shop') {
    const execution = { commandLine: { value: line }, cwd: { path: folder } };
    fire('StartTerminalShellExecution', { terminal, execution });
    return {
      terminal,
      exit(exitCode?) {
        if (terminal.state.shell === 'fish') execution.commandLine = { value: '' };
        fire('EndTerminalShellExecution', { terminal, execution, exitCode });
      },
    };
  }

  async function runTask(
    name,
    { command = './job', terminal = openTerminal({ name, isTask: true }), ...more } = {},
  ) {
    const task = { name, source: 'Workspace', definition: {}, execution: { command, args: [] }, ...more };
    const execution = { task };
    const shell = type(command, terminal);
    const processId = await terminal.processId;
    tasks.taskExecutions.push(execution);
    for (const event of terminal.isReused
      ? ['StartTaskProcess', 'StartTask']
      : ['StartTask', 'StartTaskProcess'])
      fire(event, { execution, processId });
    terminal.isReused = true;
    await terminal.processId;
    const exit = (exitCode?) => {
      fire('EndTaskProcess', { execution, exitCode });
      fire('EndTask', { execution });
      shell.exit(exitCode);
    };
    return { terminal, exit };
  }

  function close(terminal, by: 'process' | 'user') {
    terminal.exitStatus = { reason: by === 'user' ? 3 : 2 };
    window.terminals = window.terminals.filter((other) => other !== terminal);
    fire('CloseTerminal', terminal);
  }

  const commands = { executeCommand: (name) => revealed.push(name) };
  return {
    api: { window, tasks, debug: withEvents({}), commands },
    listeners: () => emitter.eventNames(),
    revealed,
    fire,
    activate,
    openTerminal,
    type,
    runTask,
    close,
  };
}
