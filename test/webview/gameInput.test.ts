import assert from 'node:assert/strict';
import { COVERED, FLAG } from '../../src/engine/core/face';
import { DEFAULT_RULES } from '../../src/engine/core/rules';
import { GameInput } from '../../src/webview/game/gameInput';
import { Store } from '../../src/webview/store';

const SIZE = { width: 3, height: 3, mines: 1 };
const inputs = [];

/** A panel without a browser: the view only notes what it is told. */
function panel(snapshot = {}) {
  const store = new Store();
  store.update({ screen: { name: 'game' }, settings: {}, hint: null, loss: null, odds: null });
  const [sent, spoken] = [[], []];
  const ignore = () => undefined;
  const view = {
    cursor: 0,
    show: (grid, faceAt) => Object.assign(view, { grid, faceAt }),
    decorate: (lights, chances) => Object.assign(view, { lights, chances }),
    press: (pressed) => Object.assign(view, { pressed }),
    moveCursor: (cursor) => Object.assign(view, { cursor }),
    redraw: ignore,
    scrollTo: ignore,
    dimFinishedNumbers: ignore,
  };
  const effects = {
    running: undefined,
    stop: () => (effects.running = undefined),
    ripple: () => (effects.running = 'ripple'),
    blast: ignore,
    celebrate: ignore,
  };
  const input = new GameInput(
    { store, view, effects, post: (message) => sent.push(message), announce: (text) => spoken.push(text) },
    () => ({ cancel: ignore }),
  );
  inputs.push(input);
  const clock = { elapsed: 0, running: false };
  const faces = Array(9).fill(COVERED);
  input.load({
    id: 'a',
    size: SIZE,
    rules: DEFAULT_RULES,
    faces,
    counter: 1,
    status: 'ready',
    clock,
    ...snapshot,
  });
  return {
    store,
    view,
    effects,
    input,
    sent,
    spoken,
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

function hintAt(cell, more = {}) {
  const steps = [{ rule: 'single', clues: [4], missing: [0], safe: [cell], mines: [] }];
  return {
    stage: 'answer',
    hint: { kind: 'safe', cell, steps, flags: [], clues: [4], wrongFlags: [], ...more },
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
    store.update({ progress: { kind: 'board', share: 0 } });
    assert.equal(input.mayPress(), false);
  });

  it('keeps flag mode and the cursor through another screen', () => {
    const { input, store, press, view } = panel();
    input.perform('toggleFlagMode');
    press('End');
    for (const name of ['help', 'game']) store.update({ screen: { name } });
    assert.deepEqual([input.isFlagMode(), view.cursor], [true, 2]);
  });

  it('stops pointing out a wrong flag once it is lifted', () => {
    const { input, store } = panel({ faces: [FLAG, ...Array(8).fill(COVERED)], counter: 0 });
    store.update({ hint: hintAt(8, { wrongFlags: [0] }) });
    input.onAction({ kind: 'open', cell: 0 });
    assert.deepEqual(store.state.hint.hint.wrongFlags, []);
  });

  it('hides the hint and the odds while the game is paused', () => {
    const { store, pause, lit, view } = panel({ status: 'playing' });
    store.update({ proofLights: new Map([[8, { light: 'target' }]]), odds: { chances: Array(9).fill(111) } });
    pause('player');
    assert.deepEqual([lit(), view.chances], [{}, undefined]);
  });

  it('keeps only the certain odds after a move, and none on the next board', () => {
    const { store, answer, view, input } = panel({ status: 'playing' });
    store.update({ oddsOn: true, odds: { chances: [0, 1000, 500, 0] } });
    answer({ cells: [0], faces: [1], opened: 1 });
    assert.deepEqual(view.chances, [0, 1000, -1, 0]);
    input.load({ ...input.game.snapshot, id: 'b' });
    assert.equal(view.chances, undefined);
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

describe('the store', () => {
  it('keeps where Statistics is scrolled through a review, and no longer', () => {
    const store = new Store();
    const visit = (...names) => names.forEach((name) => store.update({ screen: { name } }));
    visit('statistics');
    store.update({ sheetScroll: { screen: 'statistics', top: 300 } });
    visit('loading', 'review', 'statistics');
    assert.equal(store.state.sheetScroll.top, 300);
    visit('game', 'statistics');
    assert.equal(store.state.sheetScroll, undefined);
  });
});
