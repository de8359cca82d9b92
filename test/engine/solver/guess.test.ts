import assert from 'node:assert/strict';
import fc from 'fast-check';
import { isOpen } from '../../../src/engine/shared/face';
import { neighbours } from '../../../src/engine/shared/grid';
import { hint } from '../../../src/engine/solver/hint';
import { parsePosition, type Position } from '../../../src/engine/solver/position';
import { bruteForce, smallPositions } from './bruteForce';
import { positionOf } from './games';

const coveredOf = ({ faces }: Position) => [...faces.keys()].filter((cell) => !isOpen(faces[cell]));

/** In how many layouts perfect play wins after opening the cell. */
function winsAfter(position: Position, cell: number, known: Map<string, number>): number {
  let wins = 0;
  for (let number = 0; number <= neighbours(position, cell).length; number++) {
    const next = { ...position, faces: position.faces.with(cell, number) };
    const key = next.faces.join();
    if (!known.has(key)) {
      const chances = bruteForce(next);
      const moves = coveredOf(next).filter((other) => chances && chances[other] < 1);
      known.set(key, Math.max(Number(!!chances), ...moves.map((other) => winsAfter(next, other, known))));
    }
    wins += known.get(key)!;
  }
  return wins;
}

describe('the best guess', () => {
  it('starts in a corner, where an opening is likeliest', () => {
    const { kind, cell, risk, steps } = hint(parsePosition(Array(16).fill('#'.repeat(30)), 99));
    assert.deepEqual([kind, cell, steps], ['guess', 0, []]);
    assert.ok(Math.abs(risk - 99 / 480) < 1e-12);
  });

  it('avoids a flag among equals', () => {
    assert.equal(hint(positionOf(1, 'F1#')).cell, 2);
  });

  it('is perfect in an endgame', () => {
    const endgames = smallPositions.filter((position) => {
      const chances = coveredOf(position).length <= 7 ? bruteForce(position)! : [0];
      return !chances.includes(0) && chances.some((chance) => chance < 1);
    });
    const property = fc.property(endgames, (position) => {
      const known = new Map<string, number>();
      const best = Math.max(...coveredOf(position).map((cell) => winsAfter(position, cell, known)));
      assert.equal(winsAfter(position, hint(position).cell, known), best);
    });
    fc.assert(property, { seed: 6, numRuns: 150 });
  });
});
