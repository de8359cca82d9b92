import * as vscode from 'vscode';
import { MAX_FILE_BYTES } from '../../engine/formats/gameFile';
import { DEFAULT_RULES } from '../../engine/core/rules';
import { GameError, toProblem } from '../../engine/core/error';
import type { Notice, Screen } from '../../engine/protocol/panelState';
import type { Platform } from '../app';
import type { Source } from '../play/actions';
import type { Host } from '../play/host';
import { setContext } from '../workbench/contextKeys';
import { fileName, readLimited } from '../workbench/files';
import { REAL_TIME } from '../play/clock';
import { isOwnGame } from '../play/race';
import { Reviewer, type ReviewedGame } from '../play/reviewer';
import { JobRunner, type StartWorker } from '../worker/jobRunner';
import { PanelLink } from './link';
import { loadPage } from './page';
import { deriveState } from './state';

/** Shows a replay file as a read-only review, and a board file as a covered board that can be played. */
export class ReplayEditor {
  private readonly tabs = new Map<vscode.WebviewPanel, ReplayTab>();

  constructor(
    private readonly host: Host,
    private readonly platform: Platform,
    private readonly run: (action: string, source: Source, argument: unknown) => unknown,
  ) {}

  open(uri: vscode.Uri, panel: vscode.WebviewPanel): void {
    const { readBundle, startWorker } = this.platform;
    const tab = new ReplayTab(uri, startWorker, this.host, () => this.tabs.has(panel) && panel.reveal());
    const page = loadPage(panel.webview, readBundle, tab.link, (message) => {
      if (message.type === 'action') this.run(message.name, tab, message.argument);
    });
    const followFocus = (): void => void setContext('replayInView', this.active !== undefined);
    this.tabs.set(panel, tab);
    followFocus();
    panel.onDidChangeViewState(followFocus);
    panel.onDidDispose(() => {
      this.tabs.delete(panel);
      page.dispose();
      tab.dispose();
      followFocus();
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
    private readonly host: Host,
    readonly reveal: () => void,
  ) {
    this.link = new PanelLink(() =>
      deriveState({ place: 'file', screens: this, jobs: this.jobs, settings: host.session.settings }),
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
    const { records } = this.host.services.storage;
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
      const isOwn = await isOwnGame(recording, records).catch(() => false);
      if (read !== this.reads) return;
      const game = { ...recording, player, format, path, opensAt: isOwn ? undefined : 0 };
      this.reviewer = new Reviewer(game, this.jobs, () => this.link.sendState(), records);
      screen = await this.reviewer.load();
    } catch (error) {
      screen = { name: 'unreadable', problem: toProblem(error) };
    }
    if (screen && read === this.reads) this.screen = screen;
    this.link.sendState();
  }
}
