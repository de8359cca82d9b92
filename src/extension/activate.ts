/**
 * What both entry points do. It runs at start-up in every window, so it only watches the builds and
 * tells VS Code what we offer. The game is loaded when one of those things is first used.
 * This file and its imports name what they import from `vscode`, as `import *` would copy the whole API.
 */
import { ExtensionMode, commands, tasks, window, type ExtensionContext, type Uri } from 'vscode';
import type { App } from './app';
import { RunHistory } from './builds/runHistory';
import { Watcher } from './builds/watcher';
import { REPLAY_EDITORS, SIDE_BAR_VIEW, TAB, gameTabs } from './panel/webviews';
import { Invitation } from './workbench/invitation';

type StartApp = (context: ExtensionContext, watcher: Watcher) => Promise<App>;

interface Manifest {
  readonly contributes: { readonly commands: readonly { readonly command: string }[] };
}

/** `activate` returns this only in a test run. */
export interface TestApi {
  load(): Promise<App>;
  /** Stops the game. Its next use loads it afresh from the disk. */
  stop(): Promise<void>;
  readonly storageUri: Uri;
}

let loading: Promise<App> | undefined;

export function register(context: ExtensionContext, startApp: StartApp): TestApi | undefined {
  const invitation = new Invitation();
  const watcher = new Watcher(
    { tasks, window },
    new RunHistory(context.workspaceState),
    () => context.globalState.get('hasPlayed') === true,
    (build) => invitation.show(build),
  );
  const load = (): Promise<App> => (loading ??= startApp(context, watcher));
  const run = async (action: string, argument: unknown): Promise<void> =>
    (await load()).run(action, argument);
  const keepPage = { webviewOptions: { retainContextWhenHidden: true } };
  // After a restart of the extension host alone, the open tab is no longer connected to the extension.
  const loadForOpenTab = (): void => void (gameTabs().some((tab) => tab.isActive) && load());
  loadForOpenTab();

  context.subscriptions.push(
    watcher,
    invitation,
    ...(context.extension.packageJSON as Manifest).contributes.commands.map(({ command }) =>
      commands.registerCommand(command, (argument: unknown) => run(command.split('.')[1], argument)),
    ),
    window.registerUriHandler({
      // VS Code has decoded the query, so an `&` in a challenge's words would cut its `code` short.
      handleUri: ({ query }) => run('playBoardCode', query),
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

export async function deactivate(): Promise<void> {
  const stopping = loading;
  loading = undefined;
  await (await stopping)?.stop();
}
