import assert from 'node:assert/strict';
import { COVERED, FLAG } from '../../src/engine/core/face';
import { DEFAULT_RULES } from '../../src/engine/core/rules';
import { panelWithoutBrowser } from '../support/panel';

const SIZE = { width: 3, height: 3, mines: 1 };
const inputs = [];

function panel(snapshot = {}) {
  const sent = [];
  const { store, view, effects, input, spoken, paint } = panelWithoutBrowser((message) => sent.push(message));
  store.receive({ screen: { name: 'game' }, settings: {}, hint: null, loss: null, odds: null });
  inputs.push(input);
  const clock = { elapsed: 0, running: false };
  const faces = Array(9).fill(COVERED);
  const fresh = { id: 'a', size: SIZE, rules: DEFAULT_RULES, faces, counter: 1, status: 'ready', clock };
  input.receive({ type: 'snapshot', snapshot: { ...fresh, ...snapshot } });
  return {
    store,
    view,
    effects,
    input,
    sent,
    spoken,
    paint,
    press: (key, repeat = false) => input.pressKey({ key, repeat }),
    moves: () => sent.flatMap(({ move }) => (move ? [`${move.kind} ${move.cell}`] : [])),
    lit: () => Object.fromEntries([...view.lights].map(([cell, { light }]) => [cell, light])),
    answer: (patch) =>
      input.game.apply({
        game: 'a',
        cells: [],
        faces: [],
        opened: 0,
        counter: 1,
        status: 'playing',
        ...patch,
      }),
    pause: (pause) => input.game.hearClock({ ...clock, pause }),
  };
}

describe("the game's input", () => {
  afterEach(() => inputs.splice(0).forEach((input) => input.game.dispose()));

  it('moves, opens and marks by key, once for a key that is held, and leaves other keys alone', () => {
    const { press, moves } = panel();
    assert.deepEqual(
      [press('ArrowRight'), press(' '), press(' ', true), press('F2')],
      [true, true, true, false],
    );
    press('ArrowDown');
    press('Enter');
    assert.deepEqual(moves(), ['mark 1', 'open 4']);
  });

  it('lets a ripple outlast the click that made it, and ends it at the next press', () => {
    const { input, effects, answer } = panel();
    input.onAction({ kind: 'open', cell: 0 });
    answer({ ack: 1, cells: [0, 1, 2, 3, 4, 5], faces: [0, 0, 0, 1, 1, 1], opened: 6 });
    input.onAim(undefined);
    assert.equal(effects.running, 'ripple');
    input.onAim({ kind: 'open', cell: 8 });
    assert.equal(effects.running, undefined);
  });

  it('keeps a cell pressed, and the face tense, until the host answers', () => {
    const { input, view, store, answer } = panel();
    input.onAction({ kind: 'open', cell: 4 });
    assert.deepEqual([view.pressed, store.state.isTense], [[4], true]);
    answer({ ack: 1, cells: [4], faces: [1], opened: 1 });
    assert.deepEqual([view.pressed, store.state.isTense], [[], false]);
  });

  it('changes nothing in the store but the face when a cell opens', () => {
    const { input, store, answer } = panel({ status: 'playing' });
    store.watch(
      Object.keys(store.state).filter((key) => key !== 'isTense'),
      () => assert.fail('rendered'),
    );
    input.onAction({ kind: 'open', cell: 4 });
    answer({ ack: 1, cells: [4], faces: [1], opened: 1 });
    assert.equal(input.game.faceAt(4), 1);
  });

  it('refuses a flag too many, and says why', () => {
    const { input, store, spoken } = panel();
    for (const cell of [0, 1]) input.onAction({ kind: 'mark', cell });
    assert.deepEqual(
      [store.state.refusals, spoken],
      [1, ['Flagged, 0 left', 'No flags left. Clear a mark first.']],
    );
  });

  for (const reason of ['player', 'away'])
    it(`only resumes a game whose pause is "${reason}"`, () => {
      const { press, pause, sent, store } = panel({ status: 'playing' });
      pause(reason);
      assert.deepEqual([press('Tab'), press('Enter')], [false, true]);
      assert.deepEqual([sent, store.state.pause], [[{ type: 'action', name: 'resumePlay' }], undefined]);
    });

  it('turns away a click that was on its way when a build paused the game', () => {
    const { input, pause, store } = panel({ status: 'playing' });
    pause('task');
    assert.deepEqual([input.mayPress(), store.state.pause], [false, 'task']);
  });

  it('takes no click while a board is being dealt', () => {
    const { input, store } = panel();
    store.receive({ isDealing: true });
    assert.equal(input.mayPress(), false);
  });

  it('keeps flag mode and the cursor through another screen', () => {
    const { input, store, press, view } = panel();
    input.perform('toggleFlagMode');
    press('End');
    for (const name of ['help', 'game']) store.receive({ screen: { name } });
    assert.deepEqual([input.isFlagMode(), view.cursor], [true, 2]);
  });

  it('hides the hint and the odds while the game is paused', () => {
    const { store, pause, lit, view } = panel({ status: 'playing' });
    store.update({ proofLights: new Map([[8, { light: 'target' }]]) });
    store.receive({ odds: { chances: Array(9).fill(111) } });
    pause('player');
    assert.deepEqual([lit(), view.chances], [{}, undefined]);
  });

  describe('after a move with the odds showing', () => {
    const odds = { chances: [0, 1000, 500, 0, 500, 500, 200, 200, 200] };
    function afterMove() {
      const shown = panel({ status: 'playing' });
      shown.store.receive({ oddsOn: true, odds });
      shown.store.receive({ odds: null });
      shown.answer({ cells: [0], faces: [1], opened: 1 });
      return shown;
    }

    it('paints only the certain ones until the next odds come', () => {
      const { view, paint } = afterMove();
      paint();
      assert.deepEqual(view.chances, [0, 1000, -1, 0, -1, -1, -1, -1, -1]);
    });

    it('wipes nothing if the next odds come before the next frame', () => {
      const { view, store, paint } = afterMove();
      assert.equal(view.chances, odds.chances);
      const next = { chances: odds.chances.toReversed() };
      store.receive({ odds: next });
      paint();
      assert.equal(view.chances, next.chances);
    });

    it('paints none on the next board', () => {
      const { view, input, paint } = afterMove();
      const snapshot = { ...input.game.snapshot, id: 'b' };
      input.receive({ type: 'snapshot', snapshot, state: { oddsOn: false } });
      paint();
      assert.equal(view.chances, undefined);
    });
  });

  it('keeps the start marker after a flag, until a cell is opened', () => {
    const { input, lit, answer, view } = panel({ start: 4 });
    assert.equal(view.cursor, 4);
    input.onAction({ kind: 'mark', cell: 0 });
    answer({ ack: 1, cells: [0], faces: [FLAG], counter: 0 });
    assert.deepEqual(lit(), { 4: 'start' });
    answer({ cells: [4], faces: [1], opened: 1 });
    assert.deepEqual(lit(), {});
  });
});
