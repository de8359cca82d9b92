/** Makes the parts of the game, and joins them to each other and to VS Code. */
import * as vscode from 'vscode';
import type { Notice, PanelState } from '../engine/protocol/panelState';
import type { ToHost, ToPanel } from '../engine/protocol/messages';
import { createActions, type Source } from './actions';
import { Builds } from './builds/builds';
import type { Watcher } from './builds/watcher';
import { attempt, showError, showNotice } from './workbench/dialogs';
import { GamePanel } from './panel/gamePanel';
import { PanelLink } from './panel/link';
import type { ReadBundle } from './panel/page';
import { ReplayEditor } from './panel/replayEditor';
import { deriveState } from './panel/state';
import { REAL_TIME } from './play/clock';
import { Practice } from './practice/practice';
import { Screens } from './play/screens';
import { Session } from './play/session';
import { Preferences, parseSettings, type Settings } from './workbench/settings';
import { Status } from './workbench/statusBar';
import { openStorage } from './storage/storage';
import { vscodeFiles } from './storage/vscodeFiles';
import { JobRunner, type StartWorker } from './worker/jobRunner';

export interface App {
  readonly panel: GamePanel;
  readonly replays: ReplayEditor;
  readonly link: PanelLink;
  /** Runs a command's action. */
  run(action: string, argument: unknown): Promise<void>;
  /** Takes a message from the game's panel. */
  receive(message: ToHost): unknown;
  state(): PanelState;
  stop(): Promise<void>;
}

/** What the Node host and the web host each do in their own way. */
export interface Platform {
  readonly startWorker: StartWorker;
  readonly readBundle: ReadBundle;
}

export function startApp(context: vscode.ExtensionContext, watcher: Watcher, platform: Platform): App {
  const { startWorker, readBundle } = platform;
  const { extension, extensionUri, globalState } = context;
  const storage = openStorage({
    files: vscodeFiles(context.globalStorageUri),
    memento: globalState,
    workspace: context.storageUri?.toString() ?? '',
    now: Date.now,
    report: showError,
  });
  const preferences = new Preferences(globalState);
  const status = new Status();
  const link = new PanelLink(state);
  const jobs = new JobRunner(startWorker, REAL_TIME, onChange);
  const services = {
    time: REAL_TIME,
    jobs,
    storage,
    preferences,
    onChange,
    post: (message: ToPanel) => link.post(message),
  };
  const session = new Session(services, readSettings());
  const practice = new Practice(services);
  const builds = new Builds(vscode, watcher);
  let { activity } = builds;

  const screens = new Screens(services, practice, (isGame) => {
    if (isGame) void attempt(() => session.restore());
    else session.game?.pause('away');
    panel.reveal();
  });
  const panel = new GamePanel(extensionUri, readBundle, link, status, {
    location: () => session.settings.location,
    receive,
    opening,
    onRestore(gameId) {
      screens.restore();
      return session.restore(gameId);
    },
    onVisible: (isVisible) => builds.setPlayerPresent(isVisible),
    onLeave: () => session.leave(),
    onClose,
  });
  const replays = new ReplayEditor(readBundle, startWorker, {
    settings: () => session.settings,
    run,
    onFocus: () => status.setReplayInView(replays.active !== undefined),
  });
  const actions = createActions({ session, screens, practice, storage, panel, builds, extension });

  function state(): PanelState {
    const { place } = panel;
    return deriveState({
      place,
      screens,
      jobs,
      settings: session.settings,
      session,
      practice,
      preferences,
      activity,
    });
  }

  function onChange(): void {
    link.sendState();
    // Not before the page is up: a change of context keeps the workbench busy.
    if (link.isConnected) status.show(session.game, screens.screen.name, session.settings);
    else status.hide();
  }

  /** Only an untouched board is sure to be the same by the time that the page loads. */
  function opening(): ToPanel[] {
    if (session.game?.phase.name !== 'ready') return [];
    return [
      { type: 'snapshot', snapshot: session.game.snapshot() },
      { type: 'state', state: state() },
    ];
  }

  function receive(message: ToHost): unknown {
    switch (message.type) {
      case 'needsBundle':
        return;
      case 'move':
        return session.game?.move(message.move);
      case 'tick':
        return session.game?.recordHeartbeat();
      case 'action':
        return run(message.name, gameSource(), message.argument);
      case 'keys':
        session.timezoneOffset = message.timezoneOffset;
        return status.setKeys(message.scope).then(() => link.post({ type: 'keysBound' }));
      case 'ready':
        session.timezoneOffset = message.timezoneOffset;
        if (session.game) link.post({ type: 'snapshot', snapshot: session.game.snapshot() });
        showActivity(false);
        // These would have slowed the first paint, so they start only now.
        storage.watch();
        return storage.records.refresh();
    }
  }

  function gameSource(): Source {
    const notify = (notice: Notice): void => {
      const subject = screens.isGame ? session.game : screens;
      if (subject && panel.isVisible) subject.notify(notice);
      else showNotice(notice);
    };
    return { reviewer: screens.reviewer, jobs, link, notify };
  }

  async function run(name: string, source: Source, argument: unknown): Promise<void> {
    const act = (): unknown => Object.hasOwn(actions, name) && actions[name]?.(source, argument);
    // A test must see a failure that a player would be told of.
    await (context.extensionMode === vscode.ExtensionMode.Test ? act() : attempt(act));
  }

  function onClose(): void {
    session.close();
    screens.reset();
    jobs.dispose();
    onChange();
  }

  function showActivity(interrupts: boolean): void {
    const { whenTaskEnds } = session.settings;
    activity = builds.activity;
    if (whenTaskEnds === 'nothing' && activity && activity.state !== 'running') return builds.dismiss();
    if (interrupts && whenTaskEnds === 'pause') session.game?.pause('task');
    onChange();
  }

  const subscriptions = vscode.Disposable.from(
    panel,
    status,
    builds,
    builds.onDidChange(showActivity),
    storage.records.onDidChange(() => void attempt(() => screens.refresh())),
    storage.saves.onDidFork((id) => session.game?.setup.id === id && session.game.markForked()),
    vscode.workspace.onDidChangeConfiguration((event) => {
      if (!event.affectsConfiguration('minesweeper')) return;
      session.applySettings(readSettings());
      replays.sendState();
      if (event.affectsConfiguration('minesweeper.location')) panel.followLocation();
    }),
    vscode.window.onDidChangeWindowState(({ focused }) =>
      focused ? void storage.records.refresh() : session.leave(),
    ),
  );

  return {
    panel,
    replays,
    link,
    receive,
    state,
    run: (name, argument) => run(name, (!status.panelHasKeys && replays.active) || gameSource(), argument),
    async stop() {
      onClose();
      subscriptions.dispose();
      await storage.flush();
      storage.dispose();
    },
  };
}

function readSettings(): Settings {
  const configuration = vscode.workspace.getConfiguration('minesweeper');
  return parseSettings((name) => configuration.get(name));
}
