/**
 * What both entry points do. It runs at start-up in every window, so it only watches the builds and
 * tells VS Code what we offer. The game is loaded when one of those things is first used.
 * It and its imports take from `vscode` by name, as each `import *` would copy the whole API.
 */
import {
  ExtensionMode,
  commands,
  tasks,
  window,
  workspace,
  type ExtensionContext,
  type Uri,
  type WebviewPanel,
} from 'vscode';
import type { App } from './app';
import { Watcher } from './builds/watcher';
import { REPLAY_EDITORS, SIDE_BAR_VIEW, TAB, createGameTab, gameTabs } from './panel/webviews';

type StartApp = (context: ExtensionContext, watcher: Watcher) => Promise<App>;

interface Manifest {
  readonly contributes: { readonly commands: readonly { readonly command: string }[] };
}

/** What `activate` gives a test run, and nobody else. */
export interface TestApi {
  load(): Promise<App>;
  /** Stops the game. Its next use loads it afresh from the disk. */
  stop(): Promise<void>;
  readonly storageUri: Uri;
}

let loading: Promise<App> | undefined;

export function register(context: ExtensionContext, startApp: StartApp): TestApi | undefined {
  const watcher = new Watcher({ tasks, window });
  const load = (): Promise<App> => (loading ??= startApp(context, watcher));
  const run = async (action: string, argument: unknown): Promise<void> => {
    const tab = !loading && action === 'newGame' && argument === undefined && openTabAhead();
    if (tab) loading = letRequestLeave().then(() => startApp(context, watcher));
    const app = await load();
    if (tab) app.panel.useAsNextTab(tab);
    return app.run(action, argument);
  };
  const keepPage = { webviewOptions: { retainContextWhenHidden: true } };
  // After a restart of the extension host alone, a tab on screen has nobody behind it.
  const loadForOpenTab = (): void => void (gameTabs().some((tab) => tab.isActive) && load());
  loadForOpenTab();

  context.subscriptions.push(
    watcher,
    ...(context.extension.packageJSON as Manifest).contributes.commands.map(({ command }) =>
      commands.registerCommand(command, (argument: unknown) => run(command.split('.')[1], argument)),
    ),
    window.registerUriHandler({
      handleUri: ({ query }) => run('playBoardCode', new URLSearchParams(query).get('code') ?? ''),
    }),
    window.registerWebviewPanelSerializer(TAB, {
      deserializeWebviewPanel: async (tab, memory: unknown) => (await load()).panel.restoreTab(tab, memory),
    }),
    window.registerWebviewViewProvider(
      SIDE_BAR_VIEW,
      { resolveWebviewView: async (view, { state }) => (await load()).panel.showInView(view, state) },
      keepPage,
    ),
    ...REPLAY_EDITORS.map((id) =>
      window.registerCustomEditorProvider(
        id,
        {
          openCustomDocument: (uri) => ({ uri, dispose: () => undefined }),
          resolveCustomEditor: async ({ uri }, tab) => (await load()).replays.open(uri, tab),
        },
        keepPage,
      ),
    ),
    window.tabGroups.onDidChangeTabs(() => loading ?? loadForOpenTab()),
  );
  const isTest = context.extensionMode === ExtensionMode.Test;
  return isTest ? { load, stop: deactivate, storageUri: context.globalStorageUri } : undefined;
}

/** The window takes longer to build a webview than the host to load the game, so the two are done together. */
function openTabAhead(): WebviewPanel | undefined {
  const location = workspace.getConfiguration('minesweeper').get('location');
  return location === 'sideBar' ? undefined : createGameTab(location, false);
}

/** Loading the game blocks the host, so a request to the window must have left first. */
function letRequestLeave(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, 6));
}

export async function deactivate(): Promise<void> {
  const stopping = loading;
  loading = undefined;
  await (await stopping)?.stop();
}
