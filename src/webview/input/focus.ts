/** Keeps the keyboard somewhere useful, and tells the host where it is. */
import type { KeyScope } from '../../engine/protocol/toHost';
import { store } from '../store';
import { FOCUS_NOTICED_MS, NO_FOCUS, areKeysBound, reduceFocus, type FocusEvent } from './focusState';
import { ask, post, remember } from './vscodeApi';

let state = NO_FOCUS;
let leaveTimer: number | undefined;
let isInBrowser = false;
/** The frame that VS Code puts around this page. It has the focus whenever the page does. */
let wrapper: Window = window;

export function isTextField(target: unknown): boolean {
  return target instanceof HTMLInputElement && target.type === 'text';
}

/** Focuses the screen's main element, without taking the focus from elsewhere in VS Code. */
export function focusHome(): void {
  const home = ['[data-home]', '.page, [role=gridcell][tabindex="0"]'].map((selector) =>
    document.querySelector<HTMLElement>(selector),
  );
  if (document.hasFocus()) (home[0] ?? home[1])?.focus({ preventScroll: true });
}

/** Call after a change of screen. It picks up a dropped focus, and reports any change to the host. */
export function settleFocus(): void {
  if (document.activeElement === document.body) focusHome();
  if (currentScope() !== state.scope) reportKeys();
}

export function reportKeys(): void {
  const scope = currentScope();
  // Our element stays the active one only if the keyboard has gone to another window. The host notices that on
  // the desktop, but in a browser VS Code can't while a webview has the focus.
  const leftWindow = isInBrowser && document.activeElement !== document.body;
  const left = leftWindow ? 'window' : store.state.place === 'sideBar' ? 'view' : 'tab';
  dispatchFocus({ type: 'report', at: performance.now(), scope, left });
  remember({ hasKeyboard: scope !== 'none' || state.isInPrompt });
  post({ type: 'keys', scope, timezoneOffset: new Date().getTimezoneOffset() });
}

export function dispatchFocus(event: FocusEvent): void {
  const { leaveAt } = state;
  state = reduceFocus(state, event);
  if (state.leaveAt === leaveAt) return;
  clearTimeout(leaveTimer);
  if (state.leaveAt !== undefined)
    leaveTimer = setTimeout(() => ask('leave'), state.leaveAt - performance.now());
}

export function canVSCodeTakeKeys(): boolean {
  return areKeysBound(state, performance.now());
}

export function followFocus(inBrowser: boolean): void {
  isInBrowser = inBrowser;
  const noteInput = (mayOpenPrompt: boolean): void =>
    dispatchFocus({ type: 'input', at: performance.now(), mayOpenPrompt });
  const opensPalette = ({ key, ctrlKey, metaKey }: KeyboardEvent): boolean =>
    key === 'F1' || ((ctrlKey || metaKey) && key.toLowerCase() === 'p');
  addEventListener('keydown', (event) => noteInput(opensPalette(event)), true);
  addEventListener(
    'click',
    ({ target }) => noteInput(target instanceof Element && !!target.closest('button')),
    true,
  );
  addEventListener('focusin', settleFocus);
  addEventListener('focus', settleFocus);
  // The browser has not finished moving the focus when it sends this event.
  addEventListener('blur', () => setTimeout(settleFocus));
  // VS Code hides `parent` from the page, but the host's messages come from that frame.
  addEventListener('message', ({ source }) => followWrapper(source as Window), { once: true });
}

function currentScope(): KeyScope {
  if (!wrapper.document.hasFocus()) return 'none';
  if (isTextField(document.activeElement)) return 'text';
  return store.state.screen.name === 'game' ? 'board' : 'screen';
}

/**
 * VS Code gives the focus to the wrapper, which passes it on after 50 ms or, when a dialog closes, never.
 * The page must not take it at once: the palette focuses the wrapper for a moment on its way to the terminal,
 * and the page's request would arrive after that, from another process. So it waits for a key, or for a while.
 */
function followWrapper(frame: Window): void {
  let pickUp: number | undefined;
  const follow = (): void => {
    clearTimeout(pickUp);
    pickUp = setTimeout(() => frame.document.hasFocus() && !document.hasFocus() && focus(), FOCUS_NOTICED_MS);
    setTimeout(settleFocus);
  };
  wrapper = frame;
  frame.addEventListener('focus', follow);
  frame.addEventListener('blur', follow);
  frame.addEventListener('keydown', (event) => {
    focus();
    event.preventDefault();
    document.activeElement?.dispatchEvent(new KeyboardEvent('keydown', event));
  });
}
