// The definition of the odds, by trying every layout. It shares no code with the solver.
import fc from 'fast-check';
import { COVERED, FLAG, QUESTION, isOpen } from '../../../src/engine/core/face';
import { neighbours } from '../../../src/engine/core/grid';
import type { Position } from '../../../src/engine/solver/position';

const MOST_COVERED = 15;

/** Undefined where no layout fits. */
export function bruteForce(position: Position): number[] | undefined {
  const faces = [...position.faces];
  const covered = [...faces.keys()].filter((cell) => !isOpen(faces[cell]));
  const bitOf = (cell: number) => (covered.includes(cell) ? 1 << covered.indexOf(cell) : 0);
  const clues = [...faces.keys()]
    .filter((cell) => isOpen(faces[cell]))
    .map((cell) => [faces[cell], neighbours(position, cell).reduce((bits, at) => bits | bitOf(at), 0)]);
  const fitting: number[] = [];
  for (let layout = 0; layout < 1 << covered.length; layout++)
    if (ones(layout) === position.mines && clues.every(([number, bits]) => ones(layout & bits) === number))
      fitting.push(layout);
  if (fitting.length === 0) return undefined;
  return faces.map((face, cell) => {
    const bit = bitOf(cell);
    return isOpen(face) ? NaN : fitting.filter((layout) => layout & bit).length / fitting.length;
  });
}

function ones(bits: number): number {
  return bits === 0 ? 0 : 1 + ones(bits & (bits - 1));
}

const cell = fc.record({
  kind: fc.constantFrom('mine', 'mine', 'covered', 'covered', 'covered', 'open', 'open', 'open', 'open'),
  cover: fc.constantFrom(COVERED, COVERED, COVERED, COVERED, FLAG, QUESTION),
});

/** Possible positions, with marks scattered whether they are right or not. */
export const smallPositions: fc.Arbitrary<Position> = fc
  .tuple(fc.integer({ min: 1, max: 7 }), fc.integer({ min: 1, max: 4 }))
  .chain(([width, height]) =>
    fc.array(cell, { minLength: width * height, maxLength: width * height }).map((cells) => {
      const minesAmong = (places: number[]) => places.filter((at) => cells[at].kind === 'mine').length;
      const faces = Uint8Array.from(cells, ({ kind, cover }, at) =>
        kind === 'open' ? minesAmong(neighbours({ width, height }, at)) : cover,
      );
      return { width, height, mines: minesAmong([...cells.keys()]), faces };
    }),
  )
  .filter(({ faces }) => faces.filter((face) => !isOpen(face)).length <= MOST_COVERED);
