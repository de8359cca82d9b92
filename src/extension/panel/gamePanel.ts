import * as vscode from 'vscode';
import type { Place } from '../../engine/protocol/panelState';
import type { ToHost } from '../../engine/protocol/toHost';
import type { Host } from '../play/host';
import { setContext } from '../workbench/contextKeys';
import { attempt, focusHasSettled } from '../workbench/dialogs';
import type { Settings } from '../workbench/settings';
import { Keyboard, focusEditorIfFree } from './keyboard';
import { parsePanelMemory } from './link';
import { loadPage, type ReadBundle } from './page';
import { closeDialog, isDialogOpen, mayBeDialog } from './settingsDialog';
import { SIDE_BAR_VIEW, TAB, WEBVIEW_OPTIONS, gameTabs } from './webviews';

/**
 * When only the extension host restarts, VS Code leaves our tab or view on screen, but never hands it to us,
 * and sends no event. It hands over one that it can restore well within this time.
 */
const RESTORE_WAIT_MS = 1500;

interface PanelListener {
  onLoaded(): void;
  onVisible(isVisible: boolean): void;
}

/** Where the game is shown: in one editor tab or in the side-bar view, never both. */
export class GamePanel implements vscode.Disposable {
  readonly keyboard: Keyboard;
  tab: vscode.WebviewPanel | undefined;
  private view: vscode.WebviewView | undefined;
  private page: vscode.Disposable | undefined;
  /** VS Code disposes of a view that is hidden, dragged or switched off, so this remembers that the game was in it. */
  private wasInView = false;
  private readonly waitingForPage: ((isLoaded: boolean) => void)[] = [];
  /** The player has asked for the view, whose page has yet to load. */
  private viewWantsFocus = false;
  private isMoveDue = false;
  private revival: ReturnType<typeof setTimeout> | undefined;
  private readonly listening: vscode.Disposable;

  constructor(
    private readonly extensionUri: vscode.Uri,
    private readonly readBundle: ReadBundle,
    private readonly host: Host,
    private readonly listener: PanelListener,
  ) {
    this.keyboard = new Keyboard(host.link);
    // A view has no event for losing the focus, so going to an editor is noticed from the editor's side.
    const leaveView = (): unknown => this.view && !this.keyboard.isInGame && host.pause('away');
    this.listening = vscode.Disposable.from(
      vscode.window.tabGroups.onDidChangeTabs(() => this.watchForDeadTab()),
      vscode.window.tabGroups.onDidChangeTabGroups(() => this.isMoveDue && this.followLocation()),
      vscode.window.onDidChangeActiveTextEditor(leaveView),
      vscode.window.onDidChangeTextEditorSelection(({ kind }) => kind !== undefined && leaveView()),
    );
    this.watchForDeadTab();
  }

  get place(): Place {
    return this.view ? 'sideBar' : 'editor';
  }

  get isVisible(): boolean {
    return (this.tab ?? this.view)?.visible ?? false;
  }

  /** Opens the panel or brings it to the front, and gives it the keys. */
  async reveal(): Promise<void> {
    if (mayBeDialog()) await closeDialog();
    const { tab } = this;
    // VS Code takes the focus away for a moment even from a webview that has it, and keys would be lost.
    if (this.keyboard.isInGame && (tab?.active ?? this.isVisible)) return;
    if (tab) tab.reveal();
    else if (this.location === 'sideBar') await this.openView(false);
    else this.openTab(false);
  }

  /** Opens the panel if need be, and waits for its page. False if it is closed first. */
  async whenLoaded(): Promise<boolean> {
    if (this.host.link.isConnected) return true;
    void this.reveal();
    return new Promise((resolve) => this.waitingForPage.push(resolve));
  }

  /** Moves the game to a tab until that tab is closed, whatever the setting says. */
  moveToEditor(): void {
    if (!this.tab) this.openTab(false);
  }

  /** Call when the `location` setting has changed. The game moves once any dialog has closed, without taking the keys. */
  async followLocation(): Promise<void> {
    this.isMoveDue = true;
    if ((await isDialogOpen()) || !this.isMoveDue) return;
    this.isMoveDue = false;
    const { tab, location } = this;
    // The active group may be the one that the game is leaving.
    if (location === 'editor' && tab) return tab.reveal(vscode.ViewColumn.One, true);
    if (location === 'beside' && tab) return tab.reveal(vscode.ViewColumn.Beside, true);
    if (location !== 'sideBar') return void (this.wasInView && this.openTab(true));
    if (!tab) return;
    this.release();
    void this.openView(true);
  }

  async restoreTab(tab: vscode.WebviewPanel, memory: unknown): Promise<void> {
    if (this.tab) return void tab.dispose();
    this.showInTab(tab);
    await attempt(() => this.host.restore(parsePanelMemory(memory).game));
  }

  async showInView(view: vscode.WebviewView, memory: unknown): Promise<void> {
    // The view is on its way out, as the game has gone to a tab.
    if (this.tab) return;
    this.show(view);
    this.wasInView = true;
    view.onDidChangeVisibility(() => this.followVisibility(view, view.visible));
    view.onDidDispose(() => this.view === view && this.release());
    const { game, hasKeyboard } = parsePanelMemory(memory);
    if (hasKeyboard) this.viewWantsFocus = true;
    await attempt(() => this.host.restore(game));
  }

  dispose(): void {
    clearTimeout(this.revival);
    this.listening.dispose();
  }

  private get location(): Settings['location'] {
    return this.host.session.settings.location;
  }

  /** The new tab replaces any that was not restored after a reload, since no API can reveal one. */
  private openTab(preserveFocus: boolean): void {
    const { Active, Beside } = vscode.ViewColumn;
    const stale = gameTabs();
    const viewColumn = stale[0]?.group.viewColumn ?? (this.location === 'beside' ? Beside : Active);
    const options = { ...WEBVIEW_OPTIONS, retainContextWhenHidden: true };
    const title = vscode.l10n.t('Minesweeper');
    const tab = vscode.window.createWebviewPanel(TAB, title, { viewColumn, preserveFocus }, options);
    if (stale.length > 0) void vscode.window.tabGroups.close(stale, true);
    this.showInTab(tab);
  }

  private showInTab(tab: vscode.WebviewPanel): void {
    this.show(tab);
    this.wasInView = false;
    void setContext('awayFromView', this.location === 'sideBar');
    tab.onDidChangeViewState(() => this.followVisibility(tab, tab.active));
    tab.onDidDispose(() => {
      if (this.tab !== tab) return;
      this.release();
      this.host.close();
      for (const resolve of this.waitingForPage.splice(0)) resolve(false);
      void setContext('awayFromView', false);
    });
  }

  private async openView(preserveFocus: boolean): Promise<void> {
    const focus = (): Thenable<void> =>
      vscode.commands.executeCommand(`${SIDE_BAR_VIEW}.focus`, { preserveFocus });
    this.viewWantsFocus = !preserveFocus && !this.view;
    await setContext('awayFromView', false);
    await focus();
    if (this.page || this.wasInView) return;
    this.revive(async () => {
      // Switching a dead view off and on makes VS Code build another.
      await setContext('awayFromView', true);
      await focusHasSettled();
      await setContext('awayFromView', false);
      await focus();
    });
  }

  private show(holder: vscode.WebviewPanel | vscode.WebviewView): void {
    const { host } = this;
    this.release();
    clearTimeout(this.revival);
    const receive = (message: ToHost): unknown => {
      const result = host.receive(message);
      if (message.type === 'ready') this.onLoaded();
      return message.type === 'keys' ? this.keyboard.receive(message.scope) : result;
    };
    if ('reveal' in holder) this.tab = holder;
    else this.view = holder;
    this.page = loadPage(holder.webview, this.readBundle, host.link, receive, () => host.opening());
    // VS Code's own `focusedView` is not set while a webview has the focus.
    void setContext('inView', this.view !== undefined);
    this.listener.onVisible(holder.visible);
  }

  private onLoaded(): void {
    // Setting the icon restyles the whole workbench, so it waits until the board has been drawn.
    if (this.tab) this.tab.iconPath ??= vscode.Uri.joinPath(this.extensionUri, 'media/tab.svg');
    for (const resolve of this.waitingForPage.splice(0)) resolve(true);
    this.listener.onLoaded();
    void this.recoverFocus();
  }

  /** A webview that is focused while it starts loses the focus to nothing, as it moves into a process of its own. */
  private async recoverFocus(): Promise<void> {
    const { viewWantsFocus } = this;
    this.viewWantsFocus = false;
    // The focus is usually still on its way to a new tab, and recovering it costs the workbench a layout.
    if (this.tab) await focusHasSettled();
    await this.keyboard.refresh();
    if (this.keyboard.isInGame) return;
    if (this.tab?.active) await focusEditorIfFree();
    else if (viewWantsFocus && this.view?.visible) this.view.show();
  }

  private followVisibility(holder: vscode.WebviewPanel | vscode.WebviewView, isInUse: boolean): void {
    if (holder !== (this.tab ?? this.view)) return;
    this.listener.onVisible(holder.visible);
    if (!isInUse) this.host.pause('away');
  }

  /** Lets go of the tab or the view, and pauses the game. */
  private release(): void {
    const { page, tab } = this;
    if (!page) return;
    this.page = this.tab = this.view = undefined;
    page.dispose();
    tab?.dispose();
    void this.keyboard.receive('none');
    this.listener.onVisible(false);
    this.host.pause('away');
  }

  private watchForDeadTab(): void {
    const deadTab = (): vscode.Tab | undefined => gameTabs().find((tab) => tab.isActive);
    if (this.tab || !deadTab()) return;
    this.revive(() => {
      const dead = deadTab();
      if (dead) this.openTab(!dead.group.isActive);
      return dead && this.host.restore(undefined);
    });
  }

  /** Replaces a dead tab or view, unless VS Code hands us a live one first. */
  private revive(replace: () => unknown): void {
    clearTimeout(this.revival);
    this.revival = setTimeout(() => void attempt(replace), RESTORE_WAIT_MS);
  }
}
