/** Keeps the keyboard somewhere useful, and tells the host where it is. */
import type { KeyScope } from '../../engine/protocol/messages';
import { store } from '../store';
import { ask, post } from './vscodeApi';

/** A visit to the palette is no reason to pause, but this long in the terminal or the side bar is. */
const LONGEST_ABSENCE_MS = 20_000;

/** A view is not told that the player has gone back to an editor, so it can't wait as long as a tab. */
const LONGEST_ABSENCE_FROM_VIEW_MS = 700;

/** A prompt takes the keyboard within this time of the key or button that asked for it. */
const PROMPT_OPENS_MS = 1500;

/** VS Code looks only every 250 ms whether a webview has the focus. */
const FOCUS_NOTICED_MS = 300;

let reported: KeyScope | undefined;
let unansweredReports = 0;
let focusedAt = 0;

export function isTextField(target: unknown): boolean {
  return target instanceof HTMLInputElement && target.type === 'text';
}

/** Focuses the screen's home, without taking the focus from elsewhere in VS Code. */
export function focusHome(): void {
  const home = ['[data-home]', '[role=gridcell][tabindex="0"]'].map((selector) =>
    document.querySelector<HTMLElement>(selector),
  );
  if (document.hasFocus()) (home[0] ?? home[1])?.focus({ preventScroll: true });
}

/** Call after a change of screen: it picks up a dropped focus, and reports where the keys are. */
export function settleFocus(): void {
  if (document.activeElement === document.body) focusHome();
  const isTyping = !document.hasFocus() || isTextField(document.activeElement);
  const scope = isTyping ? 'none' : store.state.screen.name === 'game' ? 'board' : 'screen';
  if (scope === reported) return;
  reported = scope;
  unansweredReports++;
  post({ type: 'keys', scope, timezoneOffset: new Date().getTimezoneOffset() });
}

export function hearKeysBound(): void {
  unansweredReports = Math.max(unansweredReports - 1, 0);
}

/** VS Code's key bindings lag behind the focus, and a key that is left to them in that moment is lost. */
export function areKeysBound(): boolean {
  return unansweredReports === 0 && performance.now() - focusedAt > FOCUS_NOTICED_MS;
}

/** Tells the host where the keyboard goes, from which it pauses, and infers a visit to a failed build's terminal. */
export function followFocus(inBrowser: boolean): void {
  const isPromptDue = followPrompts();
  let absence: number | undefined;
  addEventListener('message', ({ source }) => takeFocusFrom(source), { once: true });
  addEventListener('focusin', settleFocus);
  addEventListener('focus', () => {
    focusedAt = performance.now();
    clearTimeout(absence);
    settleFocus();
    ask('focus', 'game');
  });
  addEventListener('blur', () => {
    const focus = isPromptDue() ? 'prompt' : 'elsewhere';
    clearTimeout(absence);
    settleFocus();
    absence = setTimeout(() => {
      if (document.hasFocus()) return;
      // Our focused element stays the active one only if the keyboard has gone to another window.
      const leftWindow = document.activeElement !== document.body;
      // In a browser, VS Code can't see its window lose the focus while a webview has it.
      if (leftWindow && inBrowser) return ask('leave');
      if (!leftWindow) ask('focus', focus);
      const leftView = store.state.place === 'sideBar' && focus === 'elsewhere';
      absence = setTimeout(
        () => document.hasFocus() || ask('leave'),
        leftView ? LONGEST_ABSENCE_FROM_VIEW_MS : LONGEST_ABSENCE_MS,
      );
    }, 50);
  });
  if (document.hasFocus()) ask('focus', 'game');
}

/** Gives a function that says whether the last key or click may have asked for the palette or a picker. */
function followPrompts(): () => boolean {
  let askedAt = -Infinity;
  const note = (isAsked: boolean): unknown => (askedAt = isAsked ? performance.now() : -Infinity);
  const opensPalette = ({ key, ctrlKey, metaKey }: KeyboardEvent): boolean =>
    key === 'F1' || ((ctrlKey || metaKey) && key.toLowerCase() === 'p');
  addEventListener('keydown', (event) => note(opensPalette(event)), true);
  addEventListener(
    'click',
    ({ target }) => note(target instanceof Element && !!target.closest('button')),
    true,
  );
  return () => performance.now() - askedAt < PROMPT_OPENS_MS;
}

/**
 * VS Code gives the focus to its own frame around this page, which passes it on after 50 ms or, when a dialog
 * such as Settings closes, never. Keys would be lost there. The host's messages come by way of that frame.
 */
function takeFocusFrom(wrapper: MessageEventSource | null): void {
  try {
    const { document: around } = wrapper as Window;
    wrapper?.addEventListener('focus', () => setTimeout(() => around.hasFocus() && focus()));
  } catch {
    // The frame is closed to this page, and a click still brings the keys back.
  }
}
