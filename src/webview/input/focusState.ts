/** What the panel knows of the keyboard, as a reducer. `focus.ts` feeds it the browser's events. */
import type { KeyScope } from '../../engine/protocol/toHost';

/** A visit to the palette is no reason to pause, but this long in the terminal or the side bar is. */
const ABSENCE_FROM_TAB_MS = 20_000;

/** VS Code doesn't tell a view that the player has gone back to an editor, so a view can't wait as long. */
const ABSENCE_FROM_VIEW_MS = 700;

/** The palette or a picker takes the keyboard within this time of the key or button that asked for it. */
const PROMPT_OPENS_MS = 1500;

/** VS Code checks whether a webview has the focus only every 250 ms. */
export const FOCUS_NOTICED_MS = 300;

export interface FocusState {
  readonly scope: KeyScope | undefined;
  readonly unansweredReports: number;
  readonly focusedAt: number;
  readonly promptAskedAt: number;
  /** The keyboard has gone to the palette or a picker, which will hand it back. */
  readonly isInPrompt: boolean;
  /** When to pause the game, unless the keyboard has come back. */
  readonly leaveAt: number | undefined;
}

/** What the keyboard has left: the game's tab, its view, or the whole browser window. */
export type Left = 'tab' | 'view' | 'window';

export type FocusEvent =
  | { readonly type: 'report'; readonly at: number; readonly scope: KeyScope; readonly left: Left }
  | { readonly type: 'input'; readonly at: number; readonly mayOpenPrompt: boolean }
  | { readonly type: 'keysBound' };

export const NO_FOCUS: FocusState = {
  scope: undefined,
  unansweredReports: 0,
  focusedAt: 0,
  promptAskedAt: -Infinity,
  isInPrompt: false,
  leaveAt: undefined,
};

export function reduceFocus(state: FocusState, event: FocusEvent): FocusState {
  if (event.type === 'keysBound')
    return { ...state, unansweredReports: Math.max(state.unansweredReports - 1, 0) };
  if (event.type === 'input') return { ...state, promptAskedAt: event.mayOpenPrompt ? event.at : -Infinity };
  const { at, scope, left } = event;
  const hadFocus = (state.scope ?? 'none') !== 'none';
  const next = { ...state, scope, unansweredReports: state.unansweredReports + 1 };
  if (scope !== 'none')
    return { ...next, focusedAt: hadFocus ? state.focusedAt : at, isInPrompt: false, leaveAt: undefined };
  const isInPrompt = at - state.promptAskedAt < PROMPT_OPENS_MS;
  const waits = {
    window: 0,
    tab: ABSENCE_FROM_TAB_MS,
    view: isInPrompt ? ABSENCE_FROM_TAB_MS : ABSENCE_FROM_VIEW_MS,
  };
  return hadFocus ? { ...next, isInPrompt, leaveAt: at + waits[left] } : next;
}

/** VS Code's key bindings lag behind the focus, and a key that is left to them in that moment is lost. */
export function areKeysBound({ unansweredReports, focusedAt }: FocusState, now: number): boolean {
  return unansweredReports === 0 && now - focusedAt > FOCUS_NOTICED_MS;
}
