import * as vscode from 'vscode';
import type { ToHost, ToPanel } from '../../engine/shared/protocol';
import { attempt } from '../dialogs';
import { parsePanelMemory, type PanelLink } from './link';
import { WEBVIEW_OPTIONS, loadPage } from './page';

const VIEW_TYPE = 'minesweeper.game';

/** VS Code hands over a restorable tab well within this time. */
const RESTORE_WAIT_MS = 1500;

export interface PanelListener {
  onMessage(message: ToHost): unknown;
  /** What to write into a page that is about to load. */
  opening(): ToPanel[];
  /** VS Code brought the tab back, with the id of its game if it had one. */
  onRestore(gameId: string | undefined): Promise<void>;
  onLeave(): void;
  onClose(): void;
}

/** The one editor tab that holds the game. */
export class GamePanel implements vscode.Disposable {
  private panel: vscode.WebviewPanel | undefined;
  private readonly listening: vscode.Disposable;
  private revival: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly extensionUri: vscode.Uri,
    private readonly link: PanelLink,
    private readonly listener: PanelListener,
  ) {
    const serializer = vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, {
      deserializeWebviewPanel: async (panel, state: unknown) => {
        if (this.panel) return void panel.dispose();
        this.adopt(panel);
        await attempt(() => listener.onRestore(parsePanelMemory(state)));
      },
    });
    const tabChanges = vscode.window.tabGroups.onDidChangeTabs(() => this.watchForDeadTab());
    this.listening = vscode.Disposable.from(serializer, tabChanges);
    this.watchForDeadTab();
  }

  get isOpen(): boolean {
    return this.panel !== undefined;
  }

  get isActive(): boolean {
    return this.panel?.active ?? false;
  }

  reveal(): void {
    if (this.panel) this.panel.reveal();
    else this.create(false);
  }

  /** Goes back to the editor that was active before the game. */
  async hide(): Promise<void> {
    if (allTabs().length > 1)
      await vscode.commands.executeCommand('workbench.action.openPreviousRecentlyUsedEditor');
    else this.panel?.dispose();
  }

  dispose(): void {
    clearTimeout(this.revival);
    this.listening.dispose();
  }

  private create(preserveFocus: boolean): void {
    // After a reload, a tab that was never shown is not yet ours, and can't be revealed.
    const stale = allTabs().filter(isGameTab);
    const viewColumn = stale[0]?.group.viewColumn ?? vscode.ViewColumn.Active;
    const options = { ...WEBVIEW_OPTIONS, retainContextWhenHidden: true };
    this.adopt(
      vscode.window.createWebviewPanel(
        VIEW_TYPE,
        vscode.l10n.t('Minesweeper'),
        { viewColumn, preserveFocus },
        options,
      ),
    );
    if (stale.length > 0) void vscode.window.tabGroups.close(stale, true);
  }

  /** When only the extension host restarts, VS Code leaves the old page on screen with nobody behind it. */
  private watchForDeadTab(): void {
    clearTimeout(this.revival);
    if (this.tabWithoutPanel()) this.revival = setTimeout(() => this.reviveDeadTab(), RESTORE_WAIT_MS);
  }

  private tabWithoutPanel(): vscode.Tab | undefined {
    return this.panel ? undefined : allTabs().find((tab) => isGameTab(tab) && tab.isActive);
  }

  private reviveDeadTab(): void {
    const dead = this.tabWithoutPanel();
    if (!dead) return;
    this.create(!dead.group.isActive);
    void attempt(() => this.listener.onRestore(undefined));
  }

  private adopt(panel: vscode.WebviewPanel): void {
    this.panel = panel;
    panel.onDidChangeViewState(() => panel.active || this.listener.onLeave());
    const handle = (message: ToHost): unknown => {
      // Setting the icon restyles the whole workbench, so it waits until the board has been drawn.
      if (message.type === 'ready')
        panel.iconPath ??= vscode.Uri.joinPath(this.extensionUri, 'media/tab.svg');
      return this.listener.onMessage(message);
    };
    void attempt(() => loadPage(panel, this.extensionUri, this.link, handle, this.listener.opening()));
    panel.onDidDispose(() => {
      this.panel = undefined;
      this.listener.onClose();
    });
  }
}

function allTabs(): vscode.Tab[] {
  return vscode.window.tabGroups.all.flatMap((group) => group.tabs);
}

function isGameTab({ input }: vscode.Tab): boolean {
  return input instanceof vscode.TabInputWebview && input.viewType.endsWith(VIEW_TYPE);
}
