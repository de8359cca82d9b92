/** Our webviews as VS Code knows them. This much is loaded at start-up, before the game's code. */
import {
  TabInputWebview,
  ViewColumn,
  l10n,
  window,
  type Tab,
  type WebviewOptions,
  type WebviewPanel,
} from 'vscode';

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

/** Opens an empty tab. It replaces any game tab that was not restored after a reload, since no API can reveal one. */
export function createGameTab(location: unknown, preserveFocus: boolean): WebviewPanel {
  const stale = gameTabs();
  const viewColumn =
    stale[0]?.group.viewColumn ?? (location === 'beside' ? ViewColumn.Beside : ViewColumn.Active);
  const options = { ...WEBVIEW_OPTIONS, retainContextWhenHidden: true };
  const title = l10n.t('Minesweeper');
  const tab = window.createWebviewPanel(TAB, title, { viewColumn, preserveFocus }, options);
  if (stale.length > 0) void window.tabGroups.close(stale, true);
  return tab;
}
