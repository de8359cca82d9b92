import assert from 'node:assert/strict';
import fc from 'fast-check';
import { Game } from '../../src/engine/rules/game';
import { drawLayout, type Layout } from '../../src/engine/rules/layout';
import { threeBV } from '../../src/engine';
import { DEFAULT_RULES } from '../../src/engine/core/rules';
import { draw } from '../support/pictures';

/** The rules as they are written, with no thought for speed and no code of the engine's. */
function naiveGame({ width, height, minesAt }: Layout, rules) {
  const cells = [...Array(width * height).keys()];
  const shown = cells.map(() => '#');
  const isMine = (cell) => minesAt.includes(cell);
  const around = (cell) =>
    cells.filter(
      (other) =>
        other !== cell &&
        Math.abs((other % width) - (cell % width)) < 2 &&
        Math.abs(Math.floor(other / width) - Math.floor(cell / width)) < 2,
    );
  const isOpen = (cell) => /\d/.test(shown[cell]);
  const marks = () => shown.filter((symbol) => 'F?'.includes(symbol)).length;
  const state = { shown, status: 'ready', counter: minesAt.length, open, around, isMine };

  function open(cell) {
    if (shown[cell] !== '#') return;
    shown[cell] = isMine(cell) ? 'X' : String(around(cell).filter(isMine).length);
    if (shown[cell] === '0') around(cell).forEach(open);
  }

  function play({ kind, cell }) {
    if (state.status === 'won' || state.status === 'lost') return;
    if (isOpen(cell)) {
      const flags = around(cell).filter((other) => shown[other] === 'F').length;
      if (kind !== 'mark' && flags === Number(shown[cell])) around(cell).forEach(open);
    } else if (kind === 'mark') {
      const next = {
        '#': marks() < minesAt.length ? 'F' : '#',
        F: rules.questionMarks ? '?' : '#',
        '?': '#',
      };
      shown[cell] = next[shown[cell]];
    } else if (kind === 'open') {
      if (shown[cell] === '#') open(cell);
      else if (rules.leftClickOnMark === 'clear') shown[cell] = '#';
    }
    state.counter = minesAt.length - marks();
    state.status = shown.includes('X')
      ? 'lost'
      : cells.every((other) => isMine(other) || isOpen(other))
        ? 'won'
        : 'playing';
    if (state.status === 'won') state.counter = 0;
    for (const other of cells) {
      if (state.status === 'won' && isMine(other)) shown[other] = 'F';
      if (state.status === 'lost' && isMine(other) && '#?'.includes(shown[other])) shown[other] = '*';
      if (state.status === 'lost' && !isMine(other) && shown[other] === 'F') shown[other] = 'W';
    }
  }
  return Object.assign(state, { play });
}

const layouts = fc
  .record({
    width: fc.integer({ min: 2, max: 7 }),
    height: fc.integer({ min: 2, max: 6 }),
    share: fc.nat(35),
    seed: fc.nat(),
  })
  .map(({ width, height, share, seed }) =>
    drawLayout({ width, height, mines: Math.floor((width * height * share) / 100) }, 0, 'random', seed),
  );

describe('the engine against a naive model', () => {
  it('shows the same board, counter and status after every move, and reports what changed', () => {
    const rules = fc.record({
      questionMarks: fc.boolean(),
      leftClickOnMark: fc.constantFrom('clear', 'ignore'),
    });
    const moves = fc.array(
      fc.record({ kind: fc.constantFrom('open', 'mark', 'chord'), cell: fc.nat(41), wise: fc.nat(5) }),
      { minLength: 20, maxLength: 80 },
    );
    const endings = new Set();
    const property = fc.property(layouts, rules, moves, (layout, chosen, actions) => {
      const game = new Game(
        { ...layout, mines: layout.minesAt.length },
        { ...DEFAULT_RULES, ...chosen },
        layout,
      );
      const model = naiveGame(layout, chosen);
      for (const { kind, cell: anywhere, wise } of actions) {
        const cell = anywhere % game.faces.length;
        // Mostly sparing the mines lets games run long enough to be won.
        const action = { kind: wise > 0 && model.isMine(cell) ? 'mark' : kind, cell };
        const patched = game.faces.slice();
        for (const changed of game.play(action).changed) patched[changed] = game.faces[changed];
        model.play(action);
        assert.deepEqual(
          [draw(game).join(''), game.counter, game.status],
          [model.shown.join(''), model.counter, model.status],
        );
        assert.deepEqual(patched, game.faces);
      }
      endings.add(game.status);
    });
    fc.assert(property, { seed: 1, numRuns: 400 });
    assert.deepEqual([...endings].sort(), ['lost', 'playing', 'won']);
  });

  it('counts 3BV as the clicks of a player who opens the blanks first', () => {
    const property = fc.property(layouts, (layout) => {
      const { shown, open, around, isMine } = naiveGame(layout, DEFAULT_RULES);
      const safe = [...shown.keys()].filter((cell) => !isMine(cell));
      let clicks = 0;
      for (const cell of [...safe.filter((blank) => !around(blank).some(isMine)), ...safe]) {
        clicks += Number(shown[cell] === '#');
        open(cell);
      }
      assert.equal(threeBV(layout), clicks);
    });
    fc.assert(property, { seed: 2, numRuns: 300 });
  });
});
