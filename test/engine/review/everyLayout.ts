import { isOpen } from '../../../src/engine/core/face';
import { neighbours } from '../../../src/engine/core/grid';
import type { Position } from '../../../src/engine/solver/position';

/** Judges a tiny position by trying every layout. */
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
  const leastRisk = Math.min(...covered.map((cell) => riskOf(cell)));

  /** By the definition: on some set of cells with this one in it, there are just two opposite placements. */
  const isUnavoidable = (cell: number) => {
    const has = (layout: number[], other: number) => layout.includes(other);
    const first = layouts.find((layout) => has(layout, cell))!;
    const tied = covered.filter((other) =>
      layouts.every((layout) => (has(layout, other) === has(first, other)) === has(layout, cell)),
    );
    const countsAlike = (cells: number[]) => {
      const inSet = cells.filter((other) => tied.includes(other));
      return 2 * inSet.filter((other) => has(first, other)).length === inSet.length;
    };
    const others = [...faces.keys()].filter((other) => !tied.includes(other) && riskOf(other) < 1);
    return (
      riskOf(cell) === 0.5 &&
      countsAlike(tied) &&
      others.every((other) => countsAlike(neighbours(position, other)))
    );
  };

  let shown: number[][] | undefined;
  const known = new Map<string, number>();
  /** The layouts that survive opening a cell, grouped by the number that it shows. */
  const split = (fitting: number[], cell: number) => {
    const numbers = (shown ??= layouts.map((layout) =>
      [...faces.keys()].map((at) =>
        layout.includes(at) ? -1 : neighbours(position, at).filter((other) => layout.includes(other)).length,
      ),
    ));
    const groups = Array.from({ length: 9 }, (_, number) =>
      fitting.filter((at) => numbers[at][cell] === number),
    );
    return groups.filter((group) => group.length > 0);
  };
  const sumOfWins = (groups: number[][]) => groups.reduce((sum, group) => sum + mostWins(group), 0);
  /** In how many layouts perfect play wins. Nothing is pruned. */
  const mostWins = (fitting = [...layouts.keys()]): number => {
    const key = fitting.join();
    if (!known.has(key)) {
      const moves = covered.map((cell) => split(fitting, cell));
      known.set(
        key,
        Math.max(1, ...moves.filter(([first]) => first?.length < fitting.length).map(sumOfWins)),
      );
    }
    return known.get(key)!;
  };
  const winsAfter = (...cells: number[]) =>
    sumOfWins(
      cells.reduce((groups, cell) => groups.flatMap((group) => split(group, cell)), [[...layouts.keys()]]),
    );

  /** Undefined where the cells are safe. In a position this small the hint is perfect play. */
  const verdictOn = (...cells: number[]) => {
    const risk = riskOf(...cells);
    const telling = cells.filter((cell) => riskOf(cell) === risk);
    if (risk === 0) return undefined;
    if (risk === 1) return 'blunder';
    if (telling.some(isUnavoidable)) return 'unavoidable';
    if (leastRisk === 0) return 'needless';
    return risk - leastRisk < 0.1 + 1e-9 || winsAfter(...cells) === mostWins() ? 'forced' : 'poor';
  };
  return { covered, layouts, riskOf, mostWins, winsAfter, verdictOn };
}
