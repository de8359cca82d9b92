import assert from 'node:assert/strict';
import fc from 'fast-check';
import { checkLayout, drawLayout } from '../../src/engine/rules/layout';
import { PRESETS } from '../../src/engine/core/boardSize';
import { neighbours } from '../../src/engine/core/grid';

describe('laying mines', () => {
  it('keeps clear what the first-click rule says, or just the cell where there is no room', () => {
    const side = fc.integer({ min: 2, max: 8 });
    const property = fc.property(
      side,
      side,
      fc.nat(),
      fc.nat(),
      fc.nat(),
      (width, height, anyMines, anyCell, seed) => {
        const size = { width, height, mines: anyMines % (width * height) };
        const start = anyCell % (width * height);
        const opening = [start, ...neighbours(size, start)];
        const clear = {
          opening: size.mines + opening.length <= width * height ? opening : [start],
          safe: [start],
          random: [],
        };
        for (const [rule, cells] of Object.entries(clear)) {
          const layout = drawLayout(size, start, rule, seed);
          checkLayout(layout);
          assert.equal(layout.minesAt.length, size.mines);
          assert.deepEqual(
            cells.filter((cell) => layout.minesAt.includes(cell)),
            [],
          );
        }
      },
    );
    fc.assert(property, { seed: 3 });
  });

  it('draws every layout equally often, from consecutive seeds too', () => {
    const counts = new Map();
    for (let seed = 0; seed < 15_000; seed++) {
      const key = drawLayout({ width: 3, height: 2, mines: 2 }, 0, 'random', seed).minesAt.join();
      counts.set(key, (counts.get(key) ?? 0) + 1);
    }
    const chiSquare = [...counts.values()].reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0);
    assert.equal(counts.size, 15);
    // The 99.9th percentile with 14 degrees of freedom.
    assert.ok(chiSquare < 36.1, `chi-square is ${chiSquare}`);
  });

  it('gives the same board for the same seed', () => {
    const [one, again, other] = [7, 7, 8].map((seed) => drawLayout(PRESETS.hard, 0, 'opening', seed));
    assert.deepEqual(one, again);
    assert.notDeepEqual(one, other);
  });

  it('fills the most crowded board without searching', () => {
    const { minesAt } = drawLayout({ width: 200, height: 200, mines: 39_999 }, 123, 'opening', 1);
    assert.deepEqual([minesAt.length, minesAt.includes(123)], [39_999, false]);
  });
});
