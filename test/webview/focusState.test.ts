import assert from 'node:assert/strict';
import { NO_FOCUS, areKeysBound, reduceFocus } from '../../src/webview/input/focusState';

const after = (...events) => events.reduce(reduceFocus, NO_FOCUS);
const focus = (at, scope = 'board') => ({ type: 'report', at, scope, left: 'tab' });
const blur = (at, left) => ({ type: 'report', at, scope: 'none', left });
const input = (at, mayOpenPrompt) => ({ type: 'input', at, mayOpenPrompt });
const bound = { type: 'keysBound' };

describe("the panel's focus", () => {
  it('pauses at once for another window, soon from a view, and late from a tab', () => {
    const leaveAt = (left) => after(focus(0), blur(5000, left)).leaveAt;
    assert.deepEqual(['window', 'view', 'tab'].map(leaveAt), [5000, 5700, 25_000]);
  });

  it('gives the palette and a picker as long as a tab, but only just after they were asked for', () => {
    const leaveAt = (...inputs) => after(focus(0), ...inputs, blur(5000, 'view')).leaveAt;
    assert.deepEqual(
      [
        leaveAt(input(4900, true)),
        leaveAt(input(1000, true)),
        leaveAt(input(4800, true), input(4900, false)),
      ],
      [25_000, 5700, 5700],
    );
  });

  it('does not pause once the keyboard is back, even in a text field, or if it never came', () => {
    assert.equal(after(focus(0), blur(10, 'tab'), focus(20, 'text')).leaveAt, undefined);
    assert.equal(after(blur(10, 'window')).leaveAt, undefined);
  });

  it('is not put off by a second report of the same absence', () =>
    assert.equal(after(focus(0), blur(10, 'tab'), blur(9000, 'tab')).leaveAt, 20_010));

  it('leaves keys to VS Code only once it has noticed the focus and answered every report', () => {
    assert.deepEqual(
      [
        areKeysBound(after(focus(1000), bound), 1200),
        areKeysBound(after(focus(1000), focus(1100, 'screen'), bound), 2000),
        areKeysBound(after(focus(1000), focus(1300, 'screen'), bound, bound), 1400),
      ],
      [false, false, true],
    );
  });
});
