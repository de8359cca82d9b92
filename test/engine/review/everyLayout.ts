import { isOpen } from '../../../src/engine/shared/face';
import { neighbours } from '../../../src/engine/shared/grid';
import type { Position } from '../../../src/engine/solver/position';

/** Judges a tiny position by trying every layout, with no help from the solver. */
export function tryEveryLayout(position: Position) {
  const { faces, mines } = position;
  const covered = [...faces.keys()].filter((cell) => !isOpen(faces[cell]));
  const clues = [...faces.keys()].filter((cell) => isOpen(faces[cell]));
  const around = clues.map((clue) => neighbours(position, clue));
  const layouts: number[][] = [];
  const fits = (layout: number[]) =>
    clues.every(
      (clue, index) => around[index].filter((cell) => layout.includes(cell)).length === faces[clue],
    );
  const extend = (layout: number[], from: number) => {
    if (layout.length === mines) {
      if (fits(layout)) layouts.push(layout);
      return;
    }
    for (let next = from; next < covered.length; next++) extend([...layout, covered[next]], next + 1);
  };
  extend([], 0);

  const riskOf = (...cells: number[]) =>
    layouts.filter((layout) => cells.some((cell) => layout.includes(cell))).length / layouts.length;
  return { riskOf, leastRisk: Math.min(...covered.map((cell) => riskOf(cell))) };
}
