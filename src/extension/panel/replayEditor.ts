import * as vscode from 'vscode';
import { MAX_FILE_BYTES } from '../../engine/formats/gameFile';
import { DEFAULT_RULES } from '../../engine/core/rules';
import { GameError, toProblem } from '../../engine/core/error';
import type { Notice, PanelSettings, Screen } from '../../engine/protocol/panelState';
import type { Source } from '../play/actions';
import { fileName, readLimited } from '../workbench/files';
import { REAL_TIME } from '../play/clock';
import { isOwnGame } from '../play/race';
import { Reviewer, type ReviewedGame } from '../play/reviewer';
import type { Records } from '../storage/records';
import { JobRunner, type StartWorker } from '../worker/jobRunner';
import { PanelLink } from './link';
import { loadPage, type ReadBundle } from './page';
import { deriveState } from './state';

interface GameAccess {
  readonly records: Pick<Records, 'fastestWin' | 'gamesOn'>;
  settings(): PanelSettings;
  run(action: string, source: Source, argument: unknown): unknown;
  /** Called when another replay, or none, may have become the active editor. */
  onFocus(): void;
}

/** Shows a replay file as a read-only review, and a board file as a covered board that can be played. */
export class ReplayEditor {
  private readonly tabs = new Map<vscode.WebviewPanel, ReplayTab>();

  constructor(
    private readonly readBundle: ReadBundle,
    private readonly startWorker: StartWorker,
    private readonly game: GameAccess,
  ) {}

  open(uri: vscode.Uri, panel: vscode.WebviewPanel): void {
    const { game } = this;
    const tab = new ReplayTab(uri, this.startWorker, game, () => this.tabs.has(panel) && panel.reveal());
    const page = loadPage(panel.webview, this.readBundle, tab.link, (message) => {
      if (message.type === 'action') game.run(message.name, tab, message.argument);
    });
    this.tabs.set(panel, tab);
    game.onFocus();
    panel.onDidChangeViewState(() => game.onFocus());
    panel.onDidDispose(() => {
      this.tabs.delete(panel);
      page.dispose();
      tab.dispose();
      game.onFocus();
    });
  }

  /** The replay in the active editor, if there is one. */
  get active(): Source | undefined {
    return [...this.tabs].find(([panel]) => panel.active)?.[1];
  }

  sendState(): void {
    for (const { link } of this.tabs.values()) link.sendState();
  }
}

/** One open file. It is read again whenever it is written. */
class ReplayTab implements Source {
  screen: Screen = { name: 'loading' };
  reviewer: Reviewer | undefined;
  notice: Notice | null = null;
  readonly link: PanelLink;
  readonly jobs: JobRunner;
  private readonly watcher: vscode.FileSystemWatcher;
  private reads = 0;

  constructor(
    private readonly uri: vscode.Uri,
    startWorker: StartWorker,
    private readonly access: GameAccess,
    readonly reveal: () => void,
  ) {
    this.link = new PanelLink(() =>
      deriveState({ place: 'file', screens: this, jobs: this.jobs, settings: access.settings() }),
    );
    this.jobs = new JobRunner(startWorker, REAL_TIME, () => this.link.sendState());
    // We watch the whole folder, since a file's name may hold characters that a glob would misread.
    const folder = new vscode.RelativePattern(vscode.Uri.joinPath(uri, '..'), '*');
    this.watcher = vscode.workspace.createFileSystemWatcher(folder);
    for (const onEvent of [this.watcher.onDidCreate, this.watcher.onDidChange])
      onEvent((written) => fileName(written) === fileName(uri) && this.read());
    void this.read();
  }

  readonly notify = (notice: Notice): void => {
    this.notice = notice;
    this.link.sendState();
  };

  async game(): Promise<ReviewedGame> {
    if (this.reviewer) return this.reviewer.game;
    throw new GameError('no-board', 'No board has been read from {0}.', fileName(this.uri));
  }

  dispose(): void {
    this.reads++;
    this.watcher.dispose();
    this.reviewer?.dispose();
    this.jobs.dispose();
  }

  private async read(): Promise<void> {
    const read = ++this.reads;
    let screen: Screen | undefined;
    this.jobs.cancelAll();
    this.reviewer?.dispose();
    this.reviewer = undefined;
    this.notice = null;
    try {
      const bytes = await readLimited(this.uri, MAX_FILE_BYTES);
      const file = read === this.reads && (await this.jobs.run('readFile', bytes, fileName(this.uri)));
      if (!file) return;
      const { layout, start, player, format, path } = file;
      const recording = file.recording ?? { layout, start, rules: DEFAULT_RULES, moves: [], duration: 0 };
      // Someone else's game opens on its covered board, so that it can still be raced.
      const isOwn = await isOwnGame(recording, this.access.records).catch(() => false);
      if (read !== this.reads) return;
      this.reviewer = new Reviewer(
        { ...recording, player, format, path, opensAt: isOwn ? undefined : 0 },
        this.jobs,
        () => this.link.sendState(),
        this.access.records,
      );
      screen = await this.reviewer.load();
    } catch (error) {
      screen = { name: 'unreadable', problem: toProblem(error) };
    }
    if (screen && read === this.reads) this.screen = screen;
    this.link.sendState();
  }
}
