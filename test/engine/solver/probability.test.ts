import assert from 'node:assert/strict';
import fc from 'fast-check';
import { isOpen } from '../../../src/engine/core/face';
import { parsePosition, type Position } from '../../../src/engine/solver/position';
import { mineProbabilities, odds } from '../../../src/engine/solver/probability';
import { bruteForce, smallPositions } from './bruteForce';
import { positionOf, scattered } from './games';

function assertAgreesWithBruteForce(position: Position) {
  const expected = bruteForce(position);
  if (!expected) return assert.throws(() => mineProbabilities(position), { code: 'impossible-position' });
  mineProbabilities(position).forEach((chance, cell) => {
    if (expected[cell] > 0 && expected[cell] < 1) assert.ok(Math.abs(chance - expected[cell]) < 1e-12);
    else assert.equal(chance, expected[cell]);
  });
}

const sumOf = (chances: Float64Array) => chances.reduce((sum, chance) => sum + (chance || 0), 0);

describe('mineProbabilities', () => {
  it('agrees with brute force, whatever the marks', () => {
    fc.assert(fc.property(smallPositions, assertAgreesWithBruteForce), { seed: 1, numRuns: 1500 });
  });

  it('agrees with brute force on what is impossible, once a number or the total is changed', () => {
    const changes = fc.tuple(smallPositions, fc.nat(), fc.nat(1), fc.integer({ min: -1, max: 2 }));
    const property = fc.property(changes, ([position, place, raise, more]) => {
      const cell = place % position.faces.length;
      const faces = position.faces.map((face, at) => (at === cell && face < 8 ? face + raise : face));
      assertAgreesWithBruteForce({ ...position, faces, mines: Math.max(position.mines + more, 0) });
    });
    fc.assert(property, { seed: 2, numRuns: 1000 });
  });

  it('gives the same odds for a wide board as for that board on its side', () => {
    const property = fc.property(fc.integer({ min: 30, max: 100 }), fc.nat(), (width, seed) => {
      const { position } = scattered({ width, height: 5, mines: width }, 60, seed);
      const turned = (cell: number) => (cell % 5) * width + Math.floor(cell / 5);
      const faces = position.faces.map((_, cell) => position.faces[turned(cell)]);
      const wide = mineProbabilities(position);
      mineProbabilities({ width: 5, height: width, mines: width, faces }).forEach((chance, cell) => {
        assert.ok(Object.is(chance, wide[turned(cell)]) || Math.abs(chance - wide[turned(cell)]) < 1e-12);
      });
    });
    fc.assert(property, { seed: 7, numRuns: 200 });
  });

  it('meets an 8, and refuses one that is a mine short', () => {
    assert.equal(sumOf(mineProbabilities(positionOf(8, '###\n#8#\n###'))), 8);
    assert.throws(() => mineProbabilities(positionOf(7, '2##\n#8#\n###')), { code: 'impossible-position' });
  });

  it('names a number that cannot be met', () => {
    assert.throws(() => mineProbabilities(positionOf(3, '##\n#4')), /impossible.*row 2, column 2/);
  });

  it('counts a covered 200×200 board without overflow', () => {
    const chances = mineProbabilities(parsePosition(Array(200).fill('#'.repeat(200)), 20_000));
    assert.ok(chances.every((chance) => Math.abs(chance - 0.5) < 1e-12));
  });

  it('accounts for every mine among thousands of regions', () => {
    const { position } = scattered({ width: 200, height: 200, mines: 12_000 }, 6, 1);
    assert.ok(Math.abs(sumOf(mineProbabilities(position)) - 12_000) < 1e-6);
  });

  // Each pair of 1s has one mine in the three cells between them, or two in the cells outside.
  const pairs = (mines: number) => {
    const band = ['#####', '#1#1#', '#####'].map((row) => row.repeat(40));
    return parsePosition(Array.from({ length: 66 }, () => band).flat(), mines);
  };
  const [between, beyond] = [202, 200];

  it('is exact where the total forces the rarest layouts', () => {
    const chances = mineProbabilities(pairs(40 * 66));
    assert.ok(Math.abs(chances[between] - 1 / 3) < 1e-12);
    assert.equal(chances[beyond], 0);
  });
});

describe('odds', () => {
  const { layout, position: tangle } = scattered({ width: 60, height: 60, mines: 1260 }, 35, 1);
  const effort = { steps: 5_000_000 };

  it('gives only what is certain where the position is too tangled', () => {
    const { complete, chances } = odds(tangle, effort);
    assert.equal(complete, false);
    assert.ok(chances.includes(0) && chances.includes(1));
    chances.forEach((chance, cell) => {
      if (!Number.isNaN(chance)) assert.equal(chance, Number(layout.minesAt.includes(cell)));
      if (isOpen(tangle.faces[cell])) assert.ok(Number.isNaN(chance));
    });
    assert.throws(() => mineProbabilities(tangle, effort), { code: 'too-tangled' });
  });

  it('is not upset by a job that ran out of steps', () => {
    odds(tangle, effort);
    assert.deepEqual([...odds(positionOf(1, '#1#')).chances], [0.5, NaN, 0.5]);
  });

  it('reports rising progress, at most 100 times', () => {
    const shares: number[] = [];
    odds(tangle, { ...effort, onProgress: (share) => shares.push(share) });
    assert.ok(shares.length > 10 && shares.length <= 100);
    assert.ok(shares.every((share, index) => share > (shares[index - 1] ?? 0) && share <= 1));
  });

  it('refuses a budget that is no number of steps', () => {
    assert.throws(() => odds(tangle, { steps: NaN }), { code: 'bad-budget' });
  });
});
