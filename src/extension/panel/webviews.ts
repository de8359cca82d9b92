/** Our webviews as VS Code knows them. This much is loaded at start-up, before the game's code. */
import { TabInputWebview, window, type Tab, type WebviewOptions } from 'vscode';

// Players' key bindings and restored windows depend on these names.
export const TAB = 'minesweeper.game';
export const SIDE_BAR_VIEW = 'minesweeper.view';
/** The second is for `.abf`, which is also a scientific format and so opens with us only when asked to. */
export const REPLAY_EDITORS = ['minesweeper.replay', 'minesweeper.board'];

export const WEBVIEW_OPTIONS: WebviewOptions = { enableScripts: true, localResourceRoots: [] };

/** All game tabs, including those not yet restored. */
export function gameTabs(): Tab[] {
  return window.tabGroups.all
    .flatMap((group) => group.tabs)
    .filter(({ input }) => input instanceof TabInputWebview && input.viewType.endsWith(TAB));
}
