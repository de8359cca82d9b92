import assert from 'node:assert/strict';
import fc from 'fast-check';
import { IDLE, pendingKind, stepGesture } from '../../src/engine/core/gesture';

const down = (button, cell, more = {}) => ({ type: 'press', button, cell, ...more });
const up = (button, cell) => ({ type: 'release', button, cell });

function run(...events) {
  let gesture = IDLE;
  const moves: string[] = [];
  for (const event of events) {
    const step = stepGesture(gesture, event);
    gesture = step.gesture;
    if (step.action) moves.push(`${step.action.kind} ${step.action.cell}`);
  }
  return { gesture, moves };
}

const CASES = {
  'left opens on release, where the pointer is then': [[down('left', 1), up('left', 2)], ['open 2']],
  'a release off the board cancels': [[down('left', 1), up('left', undefined)], []],
  'right marks on press': [[down('right', 1)], ['mark 1']],
  'both buttons chord once, left released first': [
    [down('left', 1), down('right', 1), up('left', 1), up('right', 1)],
    ['chord 1'],
  ],
  'both buttons chord once, right released first': [
    [down('left', 1), down('right', 1), up('right', 1), up('left', 1)],
    ['chord 1'],
  ],
  'the middle button chords': [[down('middle', 1), up('middle', 1)], ['chord 1']],
  'Shift+left chords': [[down('left', 1, { shift: true }), up('left', 1)], ['chord 1']],
  'the 1.5 click flags, then chords': [
    [down('right', 1), down('left', 2), up('left', 2), up('right', 2)],
    ['mark 1', 'chord 2'],
  ],
  'a chord begun with the right button is one click': [
    [down('right', 1, { isOpen: true }), down('left', 1), up('left', 1), up('right', 1)],
    ['chord 1'],
  ],
  'a right click on an open cell that stays alone is a click of its own': [
    [down('right', 1, { isOpen: true }), up('right', 2), down('middle', 1), up('middle', 1)],
    ['flag 1', 'chord 1'],
  ],
  'left and middle chord once, and open nothing': [
    [down('left', 1), down('middle', 1), up('left', 1), up('middle', 2)],
    ['chord 1'],
  ],
  'the left button chords again and again while the right stays down': [
    [down('right', 1), down('left', 2), up('left', 2), down('left', 3), up('left', 3), up('right', 3)],
    ['mark 1', 'chord 2', 'chord 3'],
  ],
  'Ctrl+click marks once': [[down('left', 1, { ctrl: true }), up('left', 1)], ['mark 1']],
  'Ctrl+click sent as a right press leaves no button held': [
    [down('right', 1, { ctrl: true }), up('left', 1), down('left', 2), up('left', 2)],
    ['mark 1', 'open 2'],
  ],
  'flag mode swaps the buttons': [
    [down('left', 1, { swap: true }), up('left', 1), down('right', 2, { swap: true }), up('right', 2)],
    ['mark 1', 'open 2'],
  ],
  'a tap opens': [[down('left', 1, { touch: true }), up('left', 1)], ['open 1']],
  'a long press marks, and lifting does nothing': [
    [down('left', 1, { touch: true }), { type: 'hold', cell: 1 }, up('left', 1)],
    ['mark 1'],
  ],
  'a tap in flag mode marks when it lifts': [
    [down('left', 1, { touch: true, swap: true }), up('left', 1)],
    ['mark 1'],
  ],
  'a touch that became a scroll does nothing': [
    [down('left', 1, { touch: true, swap: true }), { type: 'cancel' }, up('left', 1)],
    [],
  ],
};

/** A real mouse: each button goes down and up in turn, and all end up. */
const mice = fc
  .array(
    fc.record({
      button: fc.constantFrom('left', 'middle', 'right'),
      cell: fc.option(fc.nat(3), { nil: undefined }),
      shift: fc.boolean(),
      isOpen: fc.boolean(),
    }),
    { maxLength: 14 },
  )
  .map((changes) => {
    const held = new Set();
    const events = changes.map(({ button, cell, ...more }) =>
      held.delete(button) ? up(button, cell) : (held.add(button), down(button, cell, more)),
    );
    return [...events, ...[...held].map((button) => up(button, 0))];
  });

describe('the gesture machine', () => {
  for (const [name, [events, moves]] of Object.entries(CASES))
    it(name, () => assert.deepEqual(run(...events).moves, moves));

  const check = (holds) => fc.assert(fc.property(mice, holds), { seed: 4, numRuns: 1000 });

  it('is idle again once every button is up', () =>
    check((events) => assert.deepEqual(run(...events).gesture, IDLE)));

  it('makes no more moves than there were presses', () =>
    check((events) => run(...events).moves.length <= events.length / 2));

  it('does on each release just what was drawn as pressed, and on a press at most marks', () =>
    check((events) =>
      events.forEach((event, index) => {
        const { gesture } = run(...events.slice(0, index));
        const { action } = stepGesture(gesture, event);
        const kind = pendingKind(gesture);
        if (event.type === 'press') assert.equal(action?.kind ?? 'mark', 'mark');
        else if (kind && event.cell !== undefined) assert.deepEqual(action, { kind, cell: event.cell });
        else assert.equal(action?.kind ?? 'flag', 'flag');
      }),
    ));

  it('mirrors left and right in flag mode', () =>
    check((events) => {
      const plain = events.map((event) => ({ ...event, shift: false }));
      const mirror = { left: 'right', right: 'left', middle: 'middle' };
      assert.deepEqual(
        run(...plain.map((event) => ({ ...event, button: mirror[event.button], swap: true }))).moves,
        run(...plain).moves,
      );
    }));
});
