import * as vscode from 'vscode';
import type { Place } from '../../engine/protocol/panelState';
import type { ToHost, ToPanel } from '../../engine/protocol/messages';
import { attempt, focusHasSettled } from '../workbench/dialogs';
import type { Settings } from '../workbench/settings';
import type { Status } from '../workbench/statusBar';
import { parsePanelMemory, type PanelLink } from './link';
import { loadPage, type ReadBundle } from './page';
import { SIDE_BAR_VIEW, columnFor, createGameTab, gameTabs } from './webviews';

/** VS Code hands over a tab or a view that it can restore well within this time. */
const RESTORE_WAIT_MS = 1500;

interface PanelOwner {
  location(): Settings['location'];
  receive(message: ToHost): unknown;
  /** What to write into a page that is about to load. */
  opening(): ToPanel[];
  /** VS Code has shown the panel by itself, with the id of the game that it last held, if any. */
  onRestore(gameId: string | undefined): Promise<void>;
  onVisible(isVisible: boolean): void;
  onLeave(): void;
  /** The player has closed the tab. A move to another place is no close. */
  onClose(): void;
}

/** Where the game is shown: in one editor tab or in the side-bar view, never both. */
export class GamePanel implements vscode.Disposable {
  private current:
    | { readonly holder: vscode.WebviewPanel | vscode.WebviewView; readonly page: vscode.Disposable }
    | undefined;
  /** VS Code drops a view when it is hidden, dragged or switched off, so this outlasts it. */
  private wasInView = false;
  private readonly waitingForPage: ((isLoaded: boolean) => void)[] = [];
  private revival: ReturnType<typeof setTimeout> | undefined;
  private readonly listening: vscode.Disposable;

  constructor(
    private readonly extensionUri: vscode.Uri,
    private readonly readBundle: ReadBundle,
    private readonly link: PanelLink,
    private readonly status: Status,
    private readonly owner: PanelOwner,
  ) {
    // A view has no event for losing the focus, so going to an editor is noticed from the editor's side.
    const leaveView = (): unknown => this.view && !status.panelHasKeys && owner.onLeave();
    this.listening = vscode.Disposable.from(
      vscode.window.tabGroups.onDidChangeTabs(() => this.watchForDeadTab()),
      vscode.window.onDidChangeActiveTextEditor(leaveView),
      vscode.window.onDidChangeTextEditorSelection(({ kind }) => kind !== undefined && leaveView()),
    );
    this.watchForDeadTab();
  }

  get place(): Place {
    return this.view ? 'sideBar' : 'editor';
  }

  get isVisible(): boolean {
    return this.current?.holder.visible ?? false;
  }

  /** Opens the panel or brings it to the front, and gives it the keys. */
  reveal(): void {
    const { tab } = this;
    // VS Code takes the focus away for a moment even from a webview that has it, and keys would be lost.
    if (this.status.panelHasKeys && (tab?.active ?? this.isVisible)) return;
    if (tab) tab.reveal();
    else if (this.owner.location() === 'sideBar') void this.openView(false);
    else this.openTab(false);
  }

  /** Opens the panel if need be, and waits for its page. False if it is closed first. */
  async whenLoaded(): Promise<boolean> {
    if (this.link.isConnected) return true;
    this.reveal();
    return new Promise((resolve) => this.waitingForPage.push(resolve));
  }

  /** If the player is in the game, goes back to the editor that was active before it, and says so. */
  async hideIfActive(): Promise<boolean> {
    const { tab, view } = this;
    if (view?.visible && !this.status.panelHasKeys) await focusHasSettled();
    if (!(tab ? tab.active : this.status.panelHasKeys)) return false;
    this.owner.onLeave();
    const hasOtherTabs = vscode.window.tabGroups.all.flatMap((group) => group.tabs).length > (tab ? 1 : 0);
    if (tab && !hasOtherTabs) tab.dispose();
    else
      await vscode.commands.executeCommand(
        tab ? 'workbench.action.openPreviousRecentlyUsedEditor' : 'workbench.action.focusActiveEditorGroup',
      );
    return true;
  }

  /** Until that tab is closed, whatever the setting says. */
  moveToEditor(): void {
    if (!this.tab) this.openTab(false);
  }

  /** Call when the `location` setting has changed. The keys stay where they are, which is likely the settings. */
  followLocation(): void {
    const { tab } = this;
    const location = this.owner.location();
    if (location !== 'sideBar' && tab) return tab.reveal(columnFor(location), true);
    if (location !== 'sideBar') return void (this.wasInView && this.openTab(true));
    if (!tab) return;
    this.release();
    void this.openView(true);
  }

  async restoreTab(tab: vscode.WebviewPanel, memory: unknown): Promise<void> {
    if (this.tab) return void tab.dispose();
    this.showInTab(tab);
    await attempt(() => this.owner.onRestore(parsePanelMemory(memory)));
  }

  async showInView(view: vscode.WebviewView, memory: unknown): Promise<void> {
    // The view is on its way out, as the game has gone to a tab.
    if (this.tab) return;
    this.show(view);
    this.wasInView = true;
    view.onDidChangeVisibility(() => this.followVisibility(view, view.visible));
    view.onDidDispose(() => this.current?.holder === view && this.release());
    await attempt(() => this.owner.onRestore(parsePanelMemory(memory)));
  }

  dispose(): void {
    clearTimeout(this.revival);
    this.listening.dispose();
  }

  private get tab(): vscode.WebviewPanel | undefined {
    return this.current && 'reveal' in this.current.holder ? this.current.holder : undefined;
  }

  private get view(): vscode.WebviewView | undefined {
    return this.current && 'show' in this.current.holder ? this.current.holder : undefined;
  }

  private openTab(preserveFocus: boolean): void {
    this.showInTab(createGameTab(this.owner.location(), preserveFocus));
  }

  private showInTab(tab: vscode.WebviewPanel): void {
    this.show(tab);
    this.wasInView = false;
    void this.status.setAwayFromView(this.owner.location() === 'sideBar');
    tab.onDidChangeViewState(() => this.followVisibility(tab, tab.active));
    tab.onDidDispose(() => {
      if (this.current?.holder !== tab) return;
      this.release();
      this.owner.onClose();
      for (const resolve of this.waitingForPage.splice(0)) resolve(false);
      void this.status.setAwayFromView(false);
    });
  }

  private async openView(preserveFocus: boolean): Promise<void> {
    const focus = (): Thenable<void> =>
      vscode.commands.executeCommand(`${SIDE_BAR_VIEW}.focus`, { preserveFocus });
    await this.status.setAwayFromView(false);
    await focus();
    await new Promise((resolve) => setTimeout(resolve, RESTORE_WAIT_MS));
    if (this.current || this.wasInView || this.owner.location() !== 'sideBar') return;
    // A view from before a restart of the extension host is never handed to us. Switching it off and on makes another.
    await this.status.setAwayFromView(true);
    await focusHasSettled();
    await this.status.setAwayFromView(false);
    await focus();
  }

  private show(holder: vscode.WebviewPanel | vscode.WebviewView): void {
    this.release();
    const receive = (message: ToHost): unknown => {
      if (message.type === 'ready') this.onLoaded();
      return this.owner.receive(message);
    };
    const page = loadPage(holder.webview, this.readBundle, this.link, receive, () => this.owner.opening());
    this.current = { holder, page };
    this.status.setInView(this.view !== undefined);
    this.owner.onVisible(holder.visible);
  }

  private onLoaded(): void {
    // Setting the icon restyles the whole workbench, so it waits until the board has been drawn.
    if (this.tab) this.tab.iconPath ??= vscode.Uri.joinPath(this.extensionUri, 'media/tab.svg');
    for (const resolve of this.waitingForPage.splice(0)) resolve(true);
  }

  private followVisibility(holder: vscode.WebviewPanel | vscode.WebviewView, isInUse: boolean): void {
    if (this.current?.holder !== holder) return;
    this.owner.onVisible(holder.visible);
    if (!isInUse) this.owner.onLeave();
  }

  /** Lets go of the tab or the view, and pauses the game. */
  private release(): void {
    const { current, tab } = this;
    if (!current) return;
    this.current = undefined;
    current.page.dispose();
    tab?.dispose();
    void this.status.setKeys('none');
    this.owner.onVisible(false);
    this.owner.onLeave();
  }

  /** When only the extension host restarts, VS Code leaves the old page on screen with nobody behind it. */
  private watchForDeadTab(): void {
    const deadTab = (): vscode.Tab | undefined =>
      this.tab ? undefined : gameTabs().find((tab) => tab.isActive);
    clearTimeout(this.revival);
    if (!deadTab()) return;
    this.revival = setTimeout(() => {
      const dead = deadTab();
      if (!dead) return;
      this.openTab(!dead.group.isActive);
      void attempt(() => this.owner.onRestore(undefined));
    }, RESTORE_WAIT_MS);
  }
}
