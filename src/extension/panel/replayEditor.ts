import * as vscode from 'vscode';
import { MAX_FILE_BYTES } from '../../engine/formats/gameFile';
import { toProblem } from '../../engine/shared/error';
import type { PanelSettings, Screen } from '../../engine/shared/panelState';
import type { Source } from '../actions';
import { fileName, readLimited } from '../files';
import { REAL_TIME } from '../play/clock';
import type { KnownBoard } from '../play/deal';
import { Reviewer } from '../play/reviewer';
import { JobRunner, type StartWorker } from '../worker/jobRunner';
import { PanelLink } from './link';
import { loadPage } from './page';
import { deriveState } from './state';

interface GameAccess {
  settings(): PanelSettings;
  run(action: string, source: Source, argument: unknown): unknown;
  play(board: KnownBoard): void;
}

/** Shows a replay file as a read-only review. A board file goes to the game's panel, to be played. */
export class ReplayEditor implements vscode.Disposable {
  private readonly tabs = new Map<vscode.WebviewPanel, ReplayTab>();
  private readonly registration: vscode.Disposable;

  constructor(extensionUri: vscode.Uri, startWorker: StartWorker, game: GameAccess) {
    const provider: vscode.CustomReadonlyEditorProvider = {
      openCustomDocument: (uri) => ({ uri, dispose: () => undefined }),
      resolveCustomEditor: ({ uri }, panel) => {
        const tab = new ReplayTab(uri, panel, startWorker, game);
        this.tabs.set(panel, tab);
        panel.onDidDispose(() => this.tabs.delete(panel));
        return loadPage(panel, extensionUri, tab.link, (message) => {
          if (message.type === 'action') game.run(message.name, tab, message.argument);
        });
      },
    };
    this.registration = vscode.window.registerCustomEditorProvider('minesweeper.replay', provider, {
      webviewOptions: { retainContextWhenHidden: true },
    });
  }

  /** The replay in the active editor, if there is one. */
  get active(): Source | undefined {
    return [...this.tabs].find(([panel]) => panel.active)?.[1];
  }

  sendState(): void {
    for (const { link } of this.tabs.values()) link.sendState();
  }

  dispose(): void {
    this.registration.dispose();
  }
}

/** One open file. It is read again whenever it is written. */
class ReplayTab implements Source {
  screen: Screen = { name: 'loading' };
  reviewer: Reviewer | undefined;
  readonly link: PanelLink;
  readonly jobs: JobRunner;
  private reads = 0;

  constructor(
    private readonly uri: vscode.Uri,
    private readonly panel: vscode.WebviewPanel,
    startWorker: StartWorker,
    private readonly game: GameAccess,
  ) {
    this.link = new PanelLink(() =>
      deriveState({ screens: this, jobs: this.jobs, settings: game.settings() }),
    );
    this.jobs = new JobRunner(startWorker, REAL_TIME, () => this.link.sendState());
    // The whole folder, since a file's name may hold characters that a glob would misread.
    const watcher = vscode.workspace.createFileSystemWatcher(
      new vscode.RelativePattern(vscode.Uri.joinPath(uri, '..'), '*'),
    );
    for (const onEvent of [watcher.onDidCreate, watcher.onDidChange])
      onEvent((written) => fileName(written) === fileName(uri) && this.read());
    panel.onDidDispose(() => {
      this.reads++;
      watcher.dispose();
      this.jobs.dispose();
    });
    void this.read();
  }

  private async read(): Promise<void> {
    const read = ++this.reads;
    let screen: Screen | undefined;
    this.jobs.cancelAll();
    try {
      const bytes = await readLimited(this.uri, MAX_FILE_BYTES);
      const file = read === this.reads && (await this.jobs.run('readFile', bytes, fileName(this.uri)));
      if (!file) return;
      const { recording, player, format, path } = file;
      if (!recording) {
        this.game.play(file);
        return void this.panel.dispose();
      }
      this.reviewer = new Reviewer({ ...recording, player, format, path }, this.jobs, () =>
        this.link.sendState(),
      );
      screen = await this.reviewer.load();
    } catch (error) {
      screen = { name: 'unreadable', problem: toProblem(error) };
    }
    if (screen && read === this.reads) this.screen = screen;
    this.link.sendState();
  }
}
