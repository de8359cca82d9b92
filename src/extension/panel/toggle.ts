import * as vscode from 'vscode';
import type { Host } from '../play/host';
import type { GamePanel } from './gamePanel';
import { gameTabs } from './webviews';

/** No API says where the keyboard is, so Shift+F2 has a binding for the terminal and each of these, which names it. */
const BAR_COMMANDS = new Map<unknown, string>([
  ['panel', 'workbench.action.focusPanel'],
  ['sideBar', 'workbench.action.focusSideBar'],
  ['auxiliaryBar', 'workbench.action.focusAuxiliaryBar'],
]);

const GROUP_NAMES = ['First', 'Second', 'Third', 'Fourth', 'Fifth', 'Sixth', 'Seventh', 'Eighth'];

/** Show or Hide Game: takes the keyboard to the game, and back to where it was. */
export class Toggle {
  /** Where the keyboard came from: a terminal, or the command that focuses a bar. Otherwise it was an editor. */
  private from: vscode.Terminal | string | undefined;
  /** The column of the last editor in use, other than the game. */
  private column: vscode.ViewColumn | undefined;

  constructor(
    private readonly host: Host,
    private readonly panel: GamePanel,
    subscriptions: vscode.Disposable[],
  ) {
    const { tabGroups, onDidChangeTextEditorSelection } = vscode.window;
    const noteGroup = (): void => {
      const { activeTab } = tabGroups.activeTabGroup;
      if (activeTab && !gameTabs().includes(activeTab)) this.column = activeTab.group.viewColumn;
    };
    noteGroup();
    subscriptions.push(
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
    // The palette names no place. If the game is the active editor, the keyboard was not in an editor.
    const isFromTerminal = from === undefined ? panel.tab?.active : from === 'terminal';
    this.from = isFromTerminal ? vscode.window.activeTerminal : BAR_COMMANDS.get(from);
    await host.returnToPlay();
  }

  private async goBack(): Promise<void> {
    const { from } = this;
    const { tab } = this.panel;
    this.from = undefined;
    this.host.pause('away');
    const uncover = tab ? uncoverCode(tab) : [];
    const terminal = vscode.window.terminals.find((open) => open === from);
    if (terminal) {
      // A task may have brought its own terminal to the front meanwhile.
      if (terminal !== vscode.window.activeTerminal) terminal.show(true);
      return runTogether(...uncover, 'workbench.action.terminal.focus');
    }
    // The game's view may itself be in the bar that the keyboard came from.
    if (!tab || typeof from !== 'string') return runTogether(...uncover, this.editorCommand());
    // An editor that opens takes the focus from anything but a text field, so it must have opened first.
    for (const command of [...uncover, from]) await vscode.commands.executeCommand(command);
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

/** Gives the command that brings back the editor behind the tab, if there is one. The only tab of all is closed. */
function uncoverCode(tab: vscode.WebviewPanel): string[] {
  const { all, activeTabGroup } = vscode.window.tabGroups;
  if (activeTabGroup.tabs.length > 1) return ['workbench.action.openPreviousRecentlyUsedEditorInGroup'];
  if (all.length === 1) tab.dispose();
  return [];
}

/** One request runs them all, so that no typing can land in the code on the way to the terminal. */
async function runTogether(...commands: string[]): Promise<void> {
  await vscode.commands.executeCommand('runCommands', { commands });
}
