import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { dailyBoard } from '../../../src/engine/rules/daily';
import { checkLayout, sizeOf, type Layout } from '../../../src/engine/rules/layout';
import { generateNoGuess } from '../../../src/engine/solver/generate';
import { Minefield } from '../../../src/engine/solver/generate/minefield';
import { Playthrough } from '../../../src/engine/solver/generate/playthrough';
import { seededRandom } from '../../../src/engine/core/random';
import { PRESETS, type BoardSize } from '../../../src/engine/core/boardSize';
import { withWorkspace } from '../../../src/engine/solver/workspace';
import { needsNoGuess } from './checker';
import { centreOf } from './games';

const fingerprint = ({ minesAt }: Layout) =>
  createHash('sha256').update(minesAt.join()).digest('hex').slice(0, 12);
const CROWDED = { width: 30, height: 16, mines: 130 };
const LARGE = { width: 100, height: 100, mines: 2000 };

describe('generateNoGuess', () => {
  const sizes: [BoardSize, number][] = [
    [PRESETS.easy, 20],
    [PRESETS.medium, 10],
    [PRESETS.hard, 5],
    [CROWDED, 5],
    [{ width: 9, height: 9, mines: 35 }, 20],
    [{ width: 2, height: 60, mines: 20 }, 5],
    [{ width: 5, height: 5, mines: 16 }, 5],
    [{ width: 2, height: 2, mines: 0 }, 1],
  ];
  for (const [size, boards] of sizes) {
    it(`makes ${size.width}×${size.height} boards with ${size.mines} mines that a second solver finishes`, () => {
      for (let seed = 0; seed < boards; seed++) {
        const start = (seed * 37) % (size.width * size.height);
        const layout = generateNoGuess(size, start, seed);
        checkLayout(layout);
        assert.deepEqual(sizeOf(layout), size);
        assert.deepEqual(
          layout.minesAt,
          layout.minesAt.toSorted((a, b) => a - b),
        );
        assert.ok(needsNoGuess(layout, start));
      }
    });
  }

  it('accepts exactly the draws that the second solver finishes', () => {
    const field = new Minefield({ width: 9, height: 9, mines: 18 }, 40, seededRandom(1));
    withWorkspace({}, (work) => {
      const play = new Playthrough(field, work);
      for (let draw = 0; draw < 300; draw++) {
        field.draw();
        play.begin();
        play.followAllLogic();
        assert.equal(play.isWon, needsNoGuess(field.toLayout(), field.start));
      }
    });
  });

  it('draws uniformly among all the boards that need no guess', () => {
    const size = { width: 4, height: 4, mines: 3 };
    const counts = new Map<string, number>();
    for (let a = 2; a < 16; a++)
      for (let b = a + 1; b < 16; b++)
        for (let c = b + 1; c < 16; c++)
          if (needsNoGuess({ ...size, minesAt: [a, b, c] }, 0)) counts.set([a, b, c].join(), 0);
    const expected = 100;
    for (let seed = 0; seed < expected * counts.size; seed++) {
      const key = generateNoGuess(size, 0, seed).minesAt.join();
      assert.ok(counts.has(key));
      counts.set(key, counts.get(key)! + 1);
    }
    const chiSquare = [...counts.values()].reduce(
      (sum, count) => sum + (count - expected) ** 2 / expected,
      0,
    );
    assert.ok(Math.min(...counts.values()) > 0);
    assert.ok(chiSquare < counts.size + 3 * Math.sqrt(2 * counts.size), `χ² is ${chiSquare}`);
  });

  it('gives the same boards on every platform', () => {
    const boards = [...Object.values(PRESETS), CROWDED, LARGE].map((size) =>
      generateNoGuess(size, centreOf(size), 1),
    );
    assert.deepEqual(boards.map(fingerprint), [
      '5df92a5131e5',
      '6e3e773a7d87',
      'c8e7dc8f1f87',
      '41f3a001d145',
      '6afc78f2d05e',
    ]);
  });

  it('says so where the mines leave no room for an opening', () => {
    const error = { code: 'no-guess-not-found', message: /at most 72 mines/ };
    assert.throws(() => generateNoGuess({ width: 9, height: 9, mines: 73 }, 40, 1), error);
  });

  it('gives up when the budget runs out, having shown its progress', () => {
    const shares: number[] = [];
    const effort = { steps: 500_000, onProgress: (share: number) => shares.push(share) };
    const coinToss = { width: 3, height: 2, mines: 1 };
    assert.throws(() => generateNoGuess(coinToss, 0, 1, effort), { code: 'no-guess-not-found' });
    assert.throws(() => generateNoGuess(PRESETS.hard, 0, 1, { steps: 10 }), { code: 'no-guess-not-found' });
    assert.ok(shares.length > 10 && shares.length <= 100);
  });

  it('refuses a bad size, start or seed', () => {
    assert.throws(() => generateNoGuess({ width: 1, height: 9, mines: 1 }, 0, 1), { code: 'bad-size' });
    assert.throws(() => generateNoGuess(PRESETS.easy, 81, 1), { code: 'bad-cell' });
    assert.throws(() => generateNoGuess(PRESETS.easy, 0, NaN), { code: 'bad-seed' });
  });
});

describe('dailyBoard', () => {
  it('is a Medium board that needs no guess', () => {
    const { layout, start } = dailyBoard('2028-02-29');
    assert.deepEqual(sizeOf(layout), PRESETS.medium);
    assert.ok(needsNoGuess(layout, start));
  });

  it('never changes for a day', () => {
    const boards = ['2026-12-25', '2026-12-26', '2030-01-01'].map(dailyBoard);
    assert.deepEqual(
      boards.map(({ layout, start }) => `${start} ${fingerprint(layout)}`),
      ['136 30287830a275', '136 c26810690b5f', '136 508c6647fa03'],
    );
  });

  it('refuses what is not a date', () => {
    for (const day of ['', 'today', '2026-2-3', '2026-02-30', '2026-13-01', '2026-12'])
      assert.throws(() => dailyBoard(day), { code: 'bad-day' });
  });
});
