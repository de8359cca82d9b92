import { Game } from '../../src/engine/rules/game';
import { DEFAULT_RULES } from '../../src/engine/core/rules';
import { median, ms, report } from './report';

const SIDES = [100, 200];

/** Median milliseconds for each side, taken in turns. Setting the board up is not timed. */
function timeOpens(minesOn: (side: number) => number[], cellsOn: (side: number) => number[]) {
  const times = SIDES.map((): number[] => []);
  for (let round = 0; round < 120; round++) {
    SIDES.forEach((side, index) => {
      const layout = { width: side, height: side, minesAt: minesOn(side) };
      const game = new Game({ ...layout, mines: layout.minesAt.length }, DEFAULT_RULES, layout);
      const cells = cellsOn(side);
      const start = performance.now();
      for (const cell of cells) game.play({ kind: 'open', cell });
      times[index].push((performance.now() - start) / cells.length);
    });
  }
  return times.map(median);
}

const [small, large] = timeOpens(
  () => [],
  () => [0],
);
report({
  name: 'Opening an empty 200×200, against 100×100',
  value: large / small,
  unit: '×',
  atMost: 6,
  detail: `${ms(large)}, ${ms(small)}`,
});

// Rows of mines with rows of numbers between them.
const rows = (side: number, first: number) =>
  Array.from({ length: 2000 }, (_, index) => (first + 2 * Math.floor(index / 100)) * side + (index % 100));
const [onSmall, onLarge] = timeOpens(
  (side) => rows(side, 0),
  (side) => rows(side, 1),
);
report({
  name: 'Opening one number on 200×200, against 100×100',
  value: onLarge / onSmall,
  unit: '×',
  atMost: 2,
  detail: `${ms(onLarge)}, ${ms(onSmall)}`,
});
