/** Joins the game to VS Code. */
import * as vscode from 'vscode';
import { createActions } from './actions';
import { Builds } from './builds/builds';
import type { Watcher } from './builds/watcher';
import { GamePanel } from './panel/gamePanel';
import type { ReadBundle } from './panel/page';
import { ReplayEditor } from './panel/replayEditor';
import { Toggle } from './panel/toggle';
import type { Source } from './play/actions';
import { REAL_TIME } from './play/clock';
import { Host } from './play/host';
import type { Files } from './storage/disk';
import { openStorage } from './storage/storage';
import { setContext } from './workbench/contextKeys';
import { attempt, showError, showNotice } from './workbench/dialogs';
import { Preferences, parseSettings, type Settings } from './workbench/settings';
import { createTimer, showTimer } from './workbench/statusBar';
import type { StartWorker } from './worker/jobRunner';

export interface App {
  readonly panel: GamePanel;
  readonly replays: ReplayEditor;
  readonly host: Host;
  /** Runs a command's action. */
  run(action: string, argument: unknown): Promise<void>;
  stop(): Promise<void>;
}

/** What the Node host and the web host each do in their own way. */
export interface Platform {
  readonly files: Files;
  readonly startWorker: StartWorker;
  readonly readBundle: ReadBundle;
}

export function startApp(context: vscode.ExtensionContext, watcher: Watcher, platform: Platform): App {
  const { startWorker, readBundle } = platform;
  const { extension, extensionUri, globalState } = context;
  const storage = openStorage({
    files: platform.files,
    memento: globalState,
    workspace: context.storageUri?.toString() ?? '',
    now: Date.now,
    report: showError,
  });
  const timer = createTimer();
  const builds: Builds = new Builds(vscode, watcher, () => panel.keyboard.isInGame);
  let { activity } = builds;
  const host: Host = new Host({
    time: REAL_TIME,
    storage,
    preferences: new Preferences(globalState),
    startWorker,
    settings: readSettings(),
    place: () => panel.place,
    activity: () => activity,
    reveal: () => void panel.reveal(),
    run: (name, argument) => run(name, gameSource(), argument),
    attempt,
    onChange: showStatus,
  });
  const { session } = host;
  const panel = new GamePanel(extensionUri, readBundle, host, {
    onLoaded() {
      showActivity(false);
      // These would have slowed the first paint, so they start only now.
      storage.watch();
      void storage.records.refresh();
    },
    onVisible: (isVisible) => builds.setPlayerPresent(isVisible),
  });
  const replays = new ReplayEditor(host, platform, run);
  const subscriptions: vscode.Disposable[] = [panel, timer, builds];
  const toggle = new Toggle(host, panel, subscriptions);
  const actions = createActions({ host, panel, toggle, builds, extension, startWorker });

  function showStatus(): void {
    const { isConnected } = host.link;
    const game = isConnected ? session.game : undefined;
    showTimer(timer, session.settings.statusBarTimer && game?.isUnderWay ? game : undefined);
    void setContext('inGame', game !== undefined && !game.finished);
    void setContext('playing', game?.isUnderWay ?? false);
    void setContext('won', game?.board.status === 'won');
    void setContext('screen', isConnected && host.screens.screen.name);
  }

  function gameSource(): Source {
    return panel.isVisible ? host.source : { ...host.source, notify: showNotice };
  }

  async function run(name: string, source: Source, argument: unknown): Promise<void> {
    const act = (): unknown => Object.hasOwn(actions, name) && actions[name]?.(source, argument);
    // A test must see a failure that a player would be told of.
    await (context.extensionMode === vscode.ExtensionMode.Test ? act() : attempt(act));
  }

  function showActivity(interrupts: boolean): void {
    const { whenTaskEnds } = session.settings;
    activity = whenTaskEnds === 'nothing' ? null : builds.activity;
    if (interrupts && whenTaskEnds === 'pause') host.pause('task');
    host.onChange();
  }

  subscriptions.push(
    builds.onDidChange(showActivity),
    vscode.workspace.onDidChangeConfiguration((event) => {
      if (!event.affectsConfiguration('minesweeper')) return;
      session.applySettings(readSettings());
      showActivity(false);
      replays.sendState();
      if (event.affectsConfiguration('minesweeper.location')) void panel.followLocation();
    }),
    vscode.window.onDidChangeWindowState(({ focused }) =>
      focused ? void storage.records.refresh() : host.pause('away'),
    ),
  );

  return {
    panel,
    replays,
    host,
    run: (name, argument) =>
      run(name, (!panel.keyboard.isInGame && replays.active) || gameSource(), argument),
    async stop() {
      host.close();
      for (const subscription of subscriptions) subscription.dispose();
      await storage.flush();
      storage.dispose();
    },
  };
}

function readSettings(): Settings {
  const configuration = vscode.workspace.getConfiguration('minesweeper');
  return parseSettings((name) => configuration.get(name));
}
