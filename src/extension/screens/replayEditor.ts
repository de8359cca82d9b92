import * as vscode from 'vscode';
import { MAX_FILE_BYTES } from '../../engine/formats/limits';
import { initialState } from '../../engine/shared/panelState';
import type { ToHost } from '../../engine/shared/protocol';
import { onDidChangeSettings, readSettings } from '../configuration';
import { fileName, readLimited } from '../fileDialogs';
import { boardOf, type KnownBoard } from '../game/deal';
import { WEBVIEW_OPTIONS, loadPage } from '../panel/page';
import { PanelLink } from '../panel/panelLink';
import { toProblem } from '../problem';
import { copyBoardCode, saveGame } from '../sharing';
import { Work } from '../worker/work';
import type { StartWorker } from '../worker/workerQueue';
import { Reviewer } from './reviewer';

export interface ReplayEditorNeeds {
  readonly extensionUri: vscode.Uri;
  readonly startWorker: StartWorker;
  /** `seen` says that the player has watched the board, and so knows its mines. */
  playBoard(board: KnownBoard, seen: boolean): void;
}

/** Shows a replay file as a read-only review. A board file goes to the game tab, to be played. */
export function registerReplayEditor(needs: ReplayEditorNeeds): vscode.Disposable {
  const provider: vscode.CustomReadonlyEditorProvider = {
    openCustomDocument: (uri) => ({ uri, dispose: () => undefined }),
    resolveCustomEditor: ({ uri }, panel) => openReplay(uri, panel, needs),
  };
  return vscode.window.registerCustomEditorProvider('minesweeper.replay', provider, {
    webviewOptions: { retainContextWhenHidden: true },
  });
}

async function openReplay(
  uri: vscode.Uri,
  panel: vscode.WebviewPanel,
  needs: ReplayEditorNeeds,
): Promise<void> {
  const link = new PanelLink(initialState({ name: 'loading' }, readSettings()));
  const work = new Work(needs.startWorker, link);
  const reviewer = new Reviewer(link, work);
  const settings = onDidChangeSettings(() => link.update({ look: readSettings() }));
  panel.onDidDispose(() => {
    settings.dispose();
    work.dispose();
  });

  async function read(): Promise<void> {
    try {
      const file = await work.run('file', 'readFile', await readLimited(uri, MAX_FILE_BYTES), fileName(uri));
      if (!file) return;
      const { recording, player, format, path } = file;
      if (recording) return await reviewer.show({ ...recording, player, format, path });
      needs.playBoard(file, false);
      panel.dispose();
    } catch (error) {
      link.update({ screen: { name: 'unreadable', problem: toProblem(error) } });
    }
  }

  function handle(message: ToHost): unknown {
    const { game } = reviewer;
    if (!game) return message.type === 'ready' ? read() : undefined;
    if (message.type === 'analyse') return link.report(reviewer.analyse(message.movesMade));
    if (message.type !== 'request') return undefined;
    switch (message.request) {
      case 'retry':
        return needs.playBoard(boardOf(game), true);
      case 'copyBoardCode':
        return copyBoardCode(game, link);
      case 'saveGame':
        return saveGame(game, link);
      case 'cancelWork':
        return work.cancelAll();
      default:
        return undefined;
    }
  }

  panel.webview.options = WEBVIEW_OPTIONS;
  await loadPage(panel, needs.extensionUri, link, handle);
}
