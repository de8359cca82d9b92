/** The names by which VS Code knows our webviews. Players' key bindings and restored windows depend on them. */
import * as vscode from 'vscode';

export const TAB = 'minesweeper.game';
export const SIDE_BAR_VIEW = 'minesweeper.view';
/** The second is for `.abf`, which is also a scientific format and so opens with us only when asked to. */
export const REPLAY_EDITORS = ['minesweeper.replay', 'minesweeper.board'];

/** Those that VS Code has yet to hand to us too. */
export function gameTabs(): vscode.Tab[] {
  return vscode.window.tabGroups.all
    .flatMap((group) => group.tabs)
    .filter(({ input }) => input instanceof vscode.TabInputWebview && input.viewType.endsWith(TAB));
}
