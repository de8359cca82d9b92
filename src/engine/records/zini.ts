/** ZiNi, the community's greedy estimate of the fewest clicks that clear a board with flags and chords. */
import { Game } from '../rules/game';
import { HAS_MINE, checkLayout, numbersOf, sizeOf, type Layout } from '../rules/layout';
import { COVERED } from '../core/face';
import { cellAt, columnOf, neighbours, rowOf } from '../core/grid';
import type { MoveKind } from '../core/move';
import { DEFAULT_RULES } from '../core/rules';
import { countUnsolved, unitsOf } from './metrics';

/** Keeps chording on the number that saves most clicks, until each would cost some, then opens the rest. */
export function zini(layout: Layout): number {
  checkLayout(layout);
  const game = new Game(sizeOf(layout), DEFAULT_RULES, layout);
  const { faces } = game;
  const numbers = numbersOf(layout);
  const units = unitsOf(layout);

  /** The clicks saved by opening a number, flagging its mines and chording on it. */
  const premiumOf = (cell: number): number => {
    if (numbers[cell] === 0 || numbers[cell] === HAS_MINE) return -1;
    const unsolved: number[] = [];
    let flags = 0;
    for (const other of neighbours(layout, cell)) {
      if (faces[other] !== COVERED) continue;
      const unit = units.unitOf[other];
      if (numbers[other] === HAS_MINE) flags++;
      else if (unit > 0 && !unsolved.includes(unit)) unsolved.push(unit);
    }
    // Opening the number is a click lost, unless it is a unit itself.
    const open = Number(faces[cell] === COVERED && units.unitOf[cell] === 0);
    return unsolved.length - flags - open - 1;
  };

  // Each column keeps its highest premium, so that finding the best cell needs no scan of the whole board.
  const columns = Array.from({ length: layout.width }, () => new Array<number>(layout.height).fill(-1));
  const highest = columns.map(() => -1);
  const update = (cells: number[]): void => {
    for (const cell of cells) columns[columnOf(layout, cell)][rowOf(layout, cell)] = premiumOf(cell);
    for (const x of new Set(cells.map((cell) => columnOf(layout, cell))))
      highest[x] = Math.max(...columns[x]);
  };
  /** A tie goes to the column furthest left, and then to the top cell. */
  const bestCell = (): number | undefined => {
    const premium = Math.max(...highest);
    const x = highest.indexOf(premium);
    return premium < 0 ? undefined : cellAt(layout, x, columns[x].indexOf(premium));
  };

  update([...numbers.keys()]);
  let clicks = 0;
  for (let best = bestCell(); best !== undefined; best = bestCell()) {
    const stale = new Set<number>();
    const click = (kind: MoveKind, cell: number): void => {
      clicks++;
      for (const changed of game.play({ kind, cell }).changed)
        for (const other of [changed, ...neighbours(layout, changed)]) stale.add(other);
    };
    if (faces[best] === COVERED) click('open', best);
    for (const cell of neighbours(layout, best))
      if (numbers[cell] === HAS_MINE && faces[cell] === COVERED) click('flag', cell);
    click('chord', best);
    update([...stale]);
  }
  return clicks + countUnsolved(units, game);
}
