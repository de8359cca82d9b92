import assert from 'node:assert/strict';
import fc from 'fast-check';
import { drawLayout } from '../../../src/engine/rules/layout';
import type { Proof } from '../../../src/engine/protocol/analysis';
import { PRESETS } from '../../../src/engine/core/boardSize';
import { COVERED, FLAG, isOpen } from '../../../src/engine/core/face';
import { neighbours } from '../../../src/engine/core/grid';
import { hint, prove } from '../../../src/engine/solver/hint';
import type { Position } from '../../../src/engine/solver/position';
import { bruteForce, smallPositions } from './bruteForce';
import { assertSound, follows } from './checker';
import { gameOn, positionOf, scattered } from './games';

const rulesOf = ({ steps }: Proof) => steps.map(({ rule, pattern }) => `${rule} ${pattern ?? ''}`.trim());
const unmarked = (position: Position) => ({
  ...position,
  faces: position.faces.map((face) => Math.min(face, COVERED)),
});

describe('hint', () => {
  it('proves a mine, and then the cell beside it', () => {
    assert.deepEqual(hint(positionOf(2, '1#1###')), {
      kind: 'safe',
      cell: 3,
      risk: 0,
      steps: [
        { rule: 'single', clues: [0], missing: [1], safe: [], mines: [1] },
        { rule: 'single', clues: [2], missing: [0], safe: [3], mines: [] },
      ],
      flags: [],
      wrongFlags: [],
      clues: [0, 2],
      usesMineCount: false,
    });
  });

  it('builds on a right flag, and still lists the clue behind it', () => {
    const { steps, flags, clues } = hint(positionOf(2, '1F1###'));
    assert.deepEqual([steps.length, flags, clues], [1, [1], [0, 2]]);
  });

  it('does not trust a flag that may be wrong', () => {
    assert.equal(hint(positionOf(2, 'F1###')).kind, 'guess');
  });

  it('points out a wrong flag, and names it only if nothing else is safe', () => {
    const { cell, wrongFlags } = hint(positionOf(1, 'F0###'));
    assert.deepEqual([cell, wrongFlags], [2, [0]]);
    assert.equal(hint(positionOf(1, '0F##')).cell, 1);
  });

  it('prefers the cell near the last move', () => {
    const position = positionOf(1, '0######0');
    assert.deepEqual([hint(position, { near: 0 }).cell, hint(position, { near: 7 }).cell], [1, 6]);
  });

  it('takes a minimal group where no pair will do', () => {
    const { cell, steps } = hint(positionOf(7, '01####\n12####\n######\n######\n######'));
    assert.equal(cell, 14);
    assert.deepEqual(steps, [{ rule: 'group', clues: [1, 6, 7], missing: [1, 1, 2], safe: [14], mines: [] }]);
  });

  it('finds a cell that only the total settles, and says so', () => {
    const { steps, usesMineCount } = hint(positionOf(1, '#1###'));
    assert.deepEqual(steps, [{ rule: 'count', clues: [1], missing: [1], safe: [3, 4], mines: [] }]);
    assert.ok(usesMineCount);
  });

  it('folds a long way to the count into one step', () => {
    const position = positionOf(10, '1#2#2#2#2#2#2#2#2#2##');
    const found = hint(position);
    assert.deepEqual([found.cell, rulesOf(found)], [20, ['count']]);
    assertSound(position, found, 0);
  });

  it('refuses a position with nothing to open, an impossible one and a `near` off the board', () => {
    assert.throws(() => hint(positionOf(1, '1#')), { code: 'nothing-to-open' });
    assert.throws(() => hint(positionOf(2, '1#')), { code: 'impossible-position' });
    assert.throws(() => hint(positionOf(1, '##'), { near: 2 }), { code: 'bad-cell' });
  });

  it('gives a safe cell in a tangle, and gives up only where it knows none', () => {
    const { position } = scattered({ width: 60, height: 60, mines: 1260 }, 35, 1);
    const found = hint(position, { steps: 1000 });
    assertSound(position, found, 0);
    assert.throws(() => hint(positionOf(3, '###\n#2#\n###\n###'), { steps: 0 }), { code: 'too-tangled' });
  });

  it('is safe whenever a cell is, with a sound proof, and otherwise gives the true risk', () => {
    const property = fc.property(smallPositions, (position) => {
      const chances = bruteForce(position)!;
      fc.pre(chances.some((chance) => chance < 1));
      const found = hint(position);
      assert.equal(found.kind, chances.includes(0) ? 'safe' : 'guess');
      assert.ok(found.risk < 1 && Math.abs(found.risk - chances[found.cell]) < 1e-12);
      const wrong = [...chances.keys()].filter(
        (cell) => chances[cell] === 0 && position.faces[cell] === FLAG,
      );
      assert.deepEqual(found.wrongFlags, wrong);
      if (found.kind === 'safe') assertSound(position, found, 0);
    });
    fc.assert(property, { seed: 3, numRuns: 1000 });
  });

  it('has the fewest steps that single numbers allow', () => {
    const property = fc.property(smallPositions.map(unmarked), (position) => {
      const fewest = fewestSingles(position);
      fc.pre(fewest !== undefined);
      assert.deepEqual(rulesOf(hint(position)), Array(fewest).fill('single'));
    });
    fc.assert(property, { seed: 4, numRuns: 500 });
  });

  it('stays sound through whole games, with and without flags', () => {
    for (let seed = 0; seed < 4; seed++) {
      const { game, position } = gameOn(drawLayout(PRESETS.hard, 0, 'opening', seed));
      for (game.play({ kind: 'open', cell: 0 }); game.status === 'playing';) {
        const found = hint(position);
        if (found.kind === 'safe') assertSound(position, found, 0);
        const mines = seed % 2 === 0 ? found.steps.flatMap((step) => step.mines) : [];
        for (const cell of mines) game.play({ kind: 'mark', cell });
        game.play({ kind: 'open', cell: found.cell });
      }
    }
  });
});

describe('prove', () => {
  it('proves just the certain cells, by minimal groups, and by the total only where it must', () => {
    const property = fc.property(smallPositions, (position) => {
      const open = [...position.faces.keys()].filter((cell) => isOpen(position.faces[cell]));
      bruteForce(position)!.forEach((chance, cell) => {
        const proof = prove(position, cell);
        if (chance !== 0 && chance !== 1) return assert.equal(proof, undefined);
        assertSound(position, proof!, chance);
        const isLocal = (clues: readonly number[]) =>
          follows(position, { clues, usesMineCount: false }, [cell, chance]);
        const { steps, usesMineCount } = prove(unmarked(position), cell)!;
        assert.equal(usesMineCount, !isLocal(open));
        const { rule, clues } = steps.at(-1)!;
        if (rule === 'group')
          assert.ok(clues.every((clue) => !isLocal(clues.filter((other) => other !== clue))));
      });
    });
    fc.assert(property, { seed: 5, numRuns: 400 });
  });

  const patterns: [string, string, number, number][] = [
    ['1-1', '#####\n11###', 3, 2],
    ['1-3', '#####\n#13##', 4, 3],
    ['1-2-1', '#####\n11211', 2, 3],
    ['1-2-2-1', '########\n11122111', 4, 4],
  ];
  for (const [name, picture, mines, cell] of patterns)
    it(`names a ${name}`, () =>
      assert.deepEqual(rulesOf(prove(positionOf(mines, picture), cell)!), [`pair ${name}`]));

  it('refuses a cell off the board', () => {
    assert.throws(() => prove(positionOf(1, '##'), -1), { code: 'bad-cell' });
  });
});

/** The length of the shortest chain of single numbers to a safe cell, by trying every one. */
function fewestSingles(position: Position) {
  const { faces } = position;
  const clues = [...faces.keys()]
    .filter((cell) => isOpen(faces[cell]))
    .map((cell) => ({
      number: faces[cell],
      cells: neighbours(position, cell).filter((at) => !isOpen(faces[at])),
    }));
  const full = clues.filter(({ number, cells }) => number === cells.length);
  const opens = (mines: number[]) =>
    clues.some(
      ({ number, cells }) =>
        number < cells.length && cells.filter((at) => mines.includes(at)).length === number,
    );
  if (!opens(full.flatMap(({ cells }) => cells))) return undefined;
  let known: number[][] = [[]];
  for (let steps = 1; ; steps++) {
    if (known.some(opens)) return steps;
    known = known.flatMap((mines) => full.map(({ cells }) => [...mines, ...cells]));
  }
}
