/** Keeps the keyboard somewhere useful, and tells the host where it is. */
import type { KeyScope } from '../engine/shared/protocol';
import { store } from './store';
import { ask, post } from './vscodeApi';

/** A visit to the palette is no reason to pause, but this long in the terminal or the side bar is. */
const LONGEST_ABSENCE_MS = 20_000;

let reported: KeyScope | undefined;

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
  if (scope !== reported)
    post({ type: 'keys', scope: (reported = scope), timezoneOffset: new Date().getTimezoneOffset() });
}

export function followFocus(inBrowser: boolean): void {
  let absence: number | undefined;
  addEventListener('focusin', settleFocus);
  addEventListener('focus', () => {
    clearTimeout(absence);
    settleFocus();
  });
  addEventListener('blur', () => {
    settleFocus();
    // In a browser, VS Code can't see its window lose the focus while a webview has it. We can:
    // only then does our focused element stay the active one.
    absence = setTimeout(() => {
      const leftWindow = inBrowser && document.activeElement !== document.body;
      absence = setTimeout(() => ask('leave'), leftWindow ? 0 : LONGEST_ABSENCE_MS);
    }, 50);
  });
}
