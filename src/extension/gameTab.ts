import * as vscode from 'vscode';
import type { GameRecord } from '../engine/rules/recording';
import type { BoardSize } from '../engine/shared/boardSize';
import { initialState } from '../engine/shared/panelState';
import type { ToHost, ToPanel } from '../engine/shared/protocol';
import { onDidChangeSettings, readSettings } from './configuration';
import { ContextKeys } from './contextKeys';
import { randomDeal, type Deal } from './game/deal';
import { Endings } from './game/endings';
import { GameHost } from './game/gameHost';
import { attempt, showError } from './notify';
import { GamePanel } from './panel/gamePanel';
import { PanelLink } from './panel/panelLink';
import { Preferences } from './preferences';
import { Screens } from './screens/screens';
import { StatusBar } from './statusBar';
import { openStorage, type Storage } from './storage/storage';
import { vscodeFiles } from './storage/vscodeFiles';
import { WaitingList } from './waiting/waitingList';
import { watchWork } from './waiting/watchers';
import { Work } from './worker/work';
import type { StartWorker } from './worker/workerQueue';

/** The game tab's parts, joined to each other and to VS Code's events. */
export class GameTab {
  readonly link = new PanelLink(initialState({ name: 'game' }, readSettings()));
  readonly contextKeys = new ContextKeys();
  readonly waiting = new WaitingList(Date.now, (interrupts) => this.showActivity(interrupts));
  readonly preferences: Preferences;
  readonly storage: Storage;
  readonly work: Work;
  readonly host: GameHost;
  readonly endings: Endings;
  readonly screens: Screens;
  readonly panel: GamePanel;
  readonly extensionId: string;
  readonly version: string;
  private readonly statusBar = new StatusBar();
  private settings = readSettings();
  private workWatcher: vscode.Disposable | undefined;
  private restoring: Promise<void> | undefined;

  constructor(
    context: vscode.ExtensionContext,
    startWorker: StartWorker,
    onMessage: (message: ToHost) => unknown,
  ) {
    const { link } = this;
    const files = vscodeFiles(context.globalStorageUri);
    const time = { steady: () => performance.now(), wall: Date.now };
    this.extensionId = context.extension.id;
    this.version = (context.extension.packageJSON as { version: string }).version;
    this.preferences = new Preferences(context.globalState);
    this.storage = openStorage({ files, memento: context.globalState, now: Date.now, report: showError });
    this.work = new Work(startWorker, link);
    this.endings = new Endings(link, this.storage.records);
    this.screens = new Screens(link, this.work, this.storage.records);
    this.host = new GameHost(link, this.work, this.storage, time, {
      onChange: () => this.showStatus(),
      onEnd: (record) => this.end(record),
    });
    this.panel = new GamePanel(context.extensionUri, link, {
      onMessage,
      opening: () => this.opening(),
      onOpen: () => this.opened(),
      onRestore: (id) => this.restore(id),
      onLeave: () => this.host.pause('player'),
      onClose: () => this.close(),
    });
    link.update({ tips: !this.preferences.hasPlayed });

    context.subscriptions.push(
      this.panel,
      this.statusBar,
      { dispose: () => void this.workWatcher?.dispose() },
      onDidChangeSettings(() => this.applySettings()),
      this.storage.records.onDidChange(() => void attempt(() => this.screens.refresh())),
      vscode.window.onDidChangeWindowState(({ focused }) =>
        focused ? void this.storage.records.refresh() : this.host.pause('player'),
      ),
    );
  }

  /** Opens the tab or brings it to the front. */
  reveal(): void {
    if (!this.panel.isOpen) this.waiting.dismiss();
    // VS Code takes the focus away for a moment even from a tab that has it, and keys would be lost.
    if (!this.panel.isActive || !this.contextKeys.panelHasKeys) this.panel.reveal();
  }

  play(deal: Deal): void {
    this.host.start(deal);
    this.screens.showGame();
    this.reveal();
  }

  newGame(size: BoardSize = this.preferences.lastSize): void {
    this.play(randomDeal(size, readSettings()));
    this.preferences.lastSize = size;
  }

  /** Goes to this window's game, or else to a saved one, or else to a fresh board. */
  async showGame(): Promise<void> {
    this.screens.showGame();
    this.reveal();
    if (!this.host.game) await this.restore(undefined);
  }

  async stop(): Promise<void> {
    this.close();
    await this.storage.flush();
    this.storage.dispose();
  }

  /** One at a time: the loser of two claims would deal a fresh board over the game. */
  private restore(id: string | undefined): Promise<void> {
    return (this.restoring ??= this.restoreOrDeal(id).finally(() => (this.restoring = undefined)));
  }

  private async restoreOrDeal(id: string | undefined): Promise<void> {
    const { savedGames } = this.storage;
    // Even the tab's own game may have been picked up by another window since.
    const orphan = await savedGames.findOrphan(id);
    const saved = orphan && !this.host.game ? await savedGames.claim(orphan.id) : undefined;
    if (!this.host.game && saved) this.host.restore(saved);
    else if (!this.host.game) this.host.start(randomDeal(this.preferences.lastSize, readSettings()));
    // The player has asked for a new game in the meantime.
    else if (saved) this.host.previous.keep(saved);
  }

  /** Only an untouched board is sure to be the same by the time that the page loads. */
  private opening(): ToPanel[] {
    const { game } = this.host;
    if (game?.board.status !== 'ready') return [];
    return [
      { type: 'snapshot', snapshot: game.snapshot() },
      { type: 'state', state: this.link.state },
    ];
  }

  /** All that can wait until the board is up. */
  private opened(): void {
    this.showStatus();
    this.workWatcher ??= watchWork(this.waiting);
    this.storage.watch();
    void this.storage.records.refresh();
  }

  private async end(record: GameRecord): Promise<void> {
    this.link.update({ tips: false });
    await this.endings.record(record);
    this.preferences.hasPlayed = true;
  }

  private close(): void {
    this.host.pause('player');
    this.screens.showGame();
    this.contextKeys.set('keys', 'none');
    this.work.dispose();
    this.showStatus();
  }

  private applySettings(): void {
    const before = this.settings;
    const settings = (this.settings = readSettings());
    this.link.update({ look: settings });
    this.showStatus();
    const rules = ['firstClick', 'noGuess', 'questionMarks', 'leftClickOnMark', 'timeLimit'] as const;
    const { game } = this.host;
    // An untouched board is still "the next game".
    const isUntouched = game?.board.status === 'ready' && game.deal.origin === 'random';
    if (isUntouched && rules.some((name) => settings[name] !== before[name]))
      this.host.start(randomDeal(game.deal.size, settings));
  }

  private showStatus(): void {
    // Not before the page is up: a change of context keeps the workbench busy.
    const game = this.link.isConnected ? this.host.game : undefined;
    this.statusBar.show(this.settings.statusBarTimer ? game : undefined);
    this.contextKeys.set('inGame', game !== undefined && !game.isOver);
    this.contextKeys.set('playing', game?.isPlaying ?? false);
  }

  private showActivity(interrupts: boolean): void {
    const { whenTaskEnds } = this.settings;
    const { activity } = this.waiting;
    if (whenTaskEnds === 'nothing' && activity && activity.state !== 'running') return this.waiting.dismiss();
    if (interrupts && whenTaskEnds === 'pause') this.host.pause('task');
    this.link.update({ activity });
  }
}
