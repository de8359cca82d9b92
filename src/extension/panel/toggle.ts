import * as vscode from 'vscode';
import type { Host } from '../play/host';
import type { GamePanel } from './gamePanel';
import { gameTabs } from './webviews';

/** No API says where the keyboard is, so Shift+F2 has a binding for each of these places, which names it. */
const FOCUS_COMMANDS: Record<string, string | undefined> = {
  terminal: 'workbench.action.terminal.focus',
  panel: 'workbench.action.focusPanel',
  sideBar: 'workbench.action.focusSideBar',
  auxiliaryBar: 'workbench.action.focusAuxiliaryBar',
};

const GROUP_NAMES = ['First', 'Second', 'Third', 'Fourth', 'Fifth', 'Sixth', 'Seventh', 'Eighth'];

/** Show or Hide Game: takes the keyboard to the game, and back to where it was. */
export class Toggle implements vscode.Disposable {
  /** Where the keyboard came from, unless that was an editor. */
  private from: string | undefined;
  private terminal: vscode.Terminal | undefined;
  /** The column of the last editor in use, other than the game. */
  private column: vscode.ViewColumn | undefined;
  private readonly listening: vscode.Disposable;

  constructor(
    private readonly host: Host,
    private readonly panel: GamePanel,
  ) {
    const { tabGroups, onDidChangeTextEditorSelection } = vscode.window;
    const noteGroup = (): void => {
      const { activeTab } = tabGroups.activeTabGroup;
      if (activeTab && !gameTabs().includes(activeTab)) this.column = activeTab.group.viewColumn;
    };
    noteGroup();
    this.listening = vscode.Disposable.from(
      tabGroups.onDidChangeTabs(noteGroup),
      tabGroups.onDidChangeTabGroups(noteGroup),
      // Only a selection that the player made has a kind.
      onDidChangeTextEditorSelection(({ kind }) => kind && (this.from = undefined)),
    );
  }

  async run(argument: unknown): Promise<void> {
    const { host, panel } = this;
    const { from } = Object(argument) as { from?: string };
    if (panel.isVisible) await panel.keyboard.refresh();
    // A second press may come before the page has loaded and can report.
    const isOpening = panel.tab?.active && !host.link.isConnected && from === undefined;
    if (isOpening || (panel.keyboard.isInGame && panel.isVisible)) return this.goBack();
    this.terminal = vscode.window.activeTerminal;
    // The palette names no place. If the game is the active editor, the keyboard was not in an editor.
    this.from = from ?? (panel.tab?.active && this.terminal ? 'terminal' : undefined);
    await host.returnToPlay();
  }

  dispose(): void {
    this.listening.dispose();
  }

  private async goBack(): Promise<void> {
    const { tab } = this.panel;
    const { all, activeTabGroup } = vscode.window.tabGroups;
    const { from, terminal } = this;
    this.from = undefined;
    this.host.pause('away');
    const commands: string[] = [];
    if (tab && activeTabGroup.tabs.length > 1)
      commands.push('workbench.action.openPreviousRecentlyUsedEditorInGroup');
    else if (tab && all.length === 1) tab.dispose();

    const isTerminal =
      from === 'terminal' && terminal !== undefined && vscode.window.terminals.includes(terminal);
    // A task may have brought its own terminal to the front meanwhile.
    if (isTerminal && terminal !== vscode.window.activeTerminal) terminal.show(true);
    // The game's view may itself be in one of the bars.
    const mayReturn = isTerminal || (tab && from !== 'terminal');
    const focus = (mayReturn && FOCUS_COMMANDS[from ?? '']) || this.editorCommand();
    if (mayReturn && from && !isTerminal && commands.length > 0)
      // An editor that opens takes the focus from anything but a text field, so it must have opened first.
      await vscode.commands.executeCommand(commands.splice(0)[0]);
    // One request runs the rest, so that no typing can land in the code on the way to the terminal.
    await vscode.commands.executeCommand('runCommands', { commands: [...commands, focus] });
  }

  private editorCommand(): string {
    const { all, activeTabGroup } = vscode.window.tabGroups;
    const isGameAlone = this.panel.tab && activeTabGroup.tabs.length === 1;
    const groups = all.filter((group) => !isGameAlone || group !== activeTabGroup);
    const group =
      groups.find(({ viewColumn }) => viewColumn === this.column) ?? (isGameAlone ? groups.at(0) : undefined);
    return `workbench.action.focus${(group && GROUP_NAMES[group.viewColumn - 1]) ?? 'Active'}EditorGroup`;
  }
}
