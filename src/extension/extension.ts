/** What both entry points do. They differ only in how a worker is started. */
import * as vscode from 'vscode';
import { registerCommands } from './actions/commands';
import { handleMessage } from './actions/requests';
import { playBoardCode } from './actions/starting';
import { readSettings } from './configuration';
import { retryDeal, sharedDeal } from './game/deal';
import { GameTab } from './gameTab';
import { attempt } from './notify';
import { registerReplayEditor } from './screens/replayEditor';
import type { StartWorker } from './worker/workerQueue';

let running: GameTab | undefined;

export function start(context: vscode.ExtensionContext, startWorker: StartWorker): void {
  const tab: GameTab = new GameTab(context, startWorker, (message) => handleMessage(tab, message));
  running = tab;
  context.subscriptions.push(
    ...registerCommands(tab),
    registerReplayEditor({
      extensionUri: context.extensionUri,
      startWorker,
      playBoard: (board, seen) => tab.play((seen ? retryDeal : sharedDeal)(board, readSettings())),
    }),
    vscode.window.registerUriHandler({
      handleUri: ({ query }) =>
        attempt(() => playBoardCode(tab, new URLSearchParams(query).get('code') ?? '')),
    }),
  );
}

export async function deactivate(): Promise<void> {
  await running?.stop();
}
