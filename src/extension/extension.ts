/** Makes the parts of the game, and joins them to each other and to VS Code. */
import * as vscode from 'vscode';
import type { PanelState } from '../engine/shared/panelState';
import type { ToHost, ToPanel } from '../engine/shared/protocol';
import { createActions, type Source } from './actions';
import { attempt, showError } from './dialogs';
import { GamePanel } from './panel/gamePanel';
import { PanelLink } from './panel/link';
import { ReplayEditor } from './panel/replayEditor';
import { deriveState } from './panel/state';
import { REAL_TIME } from './play/clock';
import { sharedDeal } from './play/deal';
import { Screens } from './play/screens';
import { Session } from './play/session';
import { Preferences, parseSettings, type Settings } from './settings';
import { Status } from './status';
import { openStorage } from './storage/storage';
import { vscodeFiles } from './storage/vscodeFiles';
import { WaitingList } from './waiting/waitingList';
import { watchWork } from './waiting/watchers';
import { JobRunner, type StartWorker } from './worker/jobRunner';

/** Gives the function that stops it. */
export function start(context: vscode.ExtensionContext, startWorker: StartWorker): () => Promise<void> {
  const { extension, extensionUri, globalState, subscriptions } = context;
  const files = vscodeFiles(context.globalStorageUri);
  const storage = openStorage({ files, memento: globalState, now: Date.now, report: showError });
  const preferences = new Preferences(globalState);
  const status = new Status();
  const link = new PanelLink(state);
  const jobs = new JobRunner(startWorker, REAL_TIME, onChange);
  const services = { time: REAL_TIME, jobs, storage, onChange, post: link.post.bind(link) };
  const session = new Session(services, preferences, readSettings());
  const waiting = new WaitingList(Date.now, showActivity);
  let watcher: vscode.Disposable | undefined;

  const screens = new Screens(services, (isGame) => {
    if (isGame) void attempt(() => session.restore());
    else session.game?.pause('away');
    if (!panel.isOpen) waiting.dismiss();
    // VS Code takes the focus away for a moment even from a tab that has it, and keys would be lost.
    if (!panel.isActive || !status.panelHasKeys) panel.reveal();
  });
  const panel = new GamePanel(extensionUri, link, {
    onMessage,
    opening,
    onRestore(gameId) {
      screens.restore();
      return session.restore(gameId);
    },
    onLeave: () => session.game?.pause('away'),
    onClose,
  });
  const replays = new ReplayEditor(extensionUri, startWorker, {
    settings: () => session.settings,
    run,
    play(board) {
      session.start(sharedDeal(board, session.settings));
      screens.showGame();
    },
  });
  const actions = createActions({ session, screens, records: storage.records, panel, waiting, extension });
  const gameSource = (): Source => ({ reviewer: screens.reviewer, jobs, link });

  function state(): PanelState {
    const isNewcomer = !preferences.hasPlayed;
    return deriveState({
      screens,
      jobs,
      session,
      settings: session.settings,
      isNewcomer,
      activity: waiting.activity,
    });
  }

  function onChange(): void {
    link.sendState();
    // Not before the page is up: a change of context keeps the workbench busy.
    status.show(link.isConnected ? session.game : undefined, session.settings);
  }

  /** Only an untouched board is sure to be the same by the time that the page loads. */
  function opening(): ToPanel[] {
    if (session.game?.phase.name !== 'ready') return [];
    return [
      { type: 'snapshot', snapshot: session.game.snapshot() },
      { type: 'state', state: state() },
    ];
  }

  function onMessage(message: ToHost): unknown {
    switch (message.type) {
      case 'move':
        return session.game?.move(message.move);
      case 'tick':
        return session.game?.hearPlayer();
      case 'keys':
        return status.setKeys(message.scope);
      case 'action':
        return run(message.name, gameSource(), message.argument);
      case 'ready':
        if (session.game) link.post({ type: 'snapshot', snapshot: session.game.snapshot() });
        onChange();
        // These would have slowed the first paint, so they start only now.
        watcher ??= watchWork(waiting);
        storage.watch();
        return storage.records.refresh();
    }
  }

  function run(name: string, source: Source, argument: unknown): Promise<void> {
    return attempt(() => Object.hasOwn(actions, name) && actions[name]?.(source, argument));
  }

  function onClose(): void {
    session.game?.pause('away');
    screens.reset();
    jobs.dispose();
    status.setKeys('none');
    onChange();
  }

  function showActivity(interrupts: boolean): void {
    const { whenTaskEnds } = session.settings;
    const { activity } = waiting;
    if (whenTaskEnds === 'nothing' && activity && activity.state !== 'running') return waiting.dismiss();
    if (interrupts && whenTaskEnds === 'pause') session.game?.pause('task');
    onChange();
  }

  const { commands } = (extension.packageJSON as { contributes: { commands: { command: string }[] } })
    .contributes;
  subscriptions.push(
    panel,
    replays,
    status,
    { dispose: () => void watcher?.dispose() },
    ...commands.map(({ command }) =>
      vscode.commands.registerCommand(command, (argument: unknown) =>
        run(command.split('.')[1], replays.active ?? gameSource(), argument),
      ),
    ),
    vscode.window.registerUriHandler({
      handleUri: ({ query }) =>
        run('playBoardCode', gameSource(), new URLSearchParams(query).get('code') ?? ''),
    }),
    vscode.workspace.onDidChangeConfiguration((event) => {
      if (!event.affectsConfiguration('minesweeper')) return;
      session.applySettings(readSettings());
      replays.sendState();
    }),
    vscode.window.onDidChangeWindowState(({ focused }) =>
      focused ? void storage.records.refresh() : session.game?.pause('away'),
    ),
    storage.records.onDidChange(() => void attempt(() => screens.refresh())),
  );

  return async () => {
    onClose();
    await storage.flush();
    storage.dispose();
  };
}

function readSettings(): Settings {
  const configuration = vscode.workspace.getConfiguration('minesweeper');
  return parseSettings((name) => configuration.get(name));
}
