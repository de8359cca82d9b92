/** ZiNi, the community's greedy estimate of the fewest clicks that clear a board with flags and chords. */
import { Game } from '../rules/game';
import { HAS_MINE, checkLayout, numbersOf, sizeOf, type Layout } from '../rules/layout';
import { COVERED } from '../core/face';
import { cellCount, columnOf, neighbours, rowOf, type Grid } from '../core/grid';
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

  const premiums = new Tournament(layout);
  numbers.forEach((_, cell) => premiums.set(cell, premiumOf(cell)));
  let clicks = 0;
  for (let best = premiums.winner(); best !== undefined; best = premiums.winner()) {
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
    for (const cell of stale) premiums.set(cell, premiumOf(cell));
  }
  return clicks + countUnsolved(units, game);
}

/**
 * A tournament tree, which finds the cell with the highest score without a scan of the board for each
 * chord. Its leaves go column by column, each from the top, since that is how ZiNi settles a tie.
 */
class Tournament {
  private readonly leaves: number;
  /** Node n holds the higher of nodes 2n and 2n + 1. */
  private readonly scores: Int8Array;

  constructor(private readonly grid: Grid) {
    this.leaves = 2 ** Math.ceil(Math.log2(cellCount(grid)));
    this.scores = new Int8Array(2 * this.leaves).fill(-1);
  }

  set(cell: number, score: number): void {
    const { grid, scores } = this;
    let node = this.leaves + columnOf(grid, cell) * grid.height + rowOf(grid, cell);
    if (scores[node] === score) return;
    scores[node] = score;
    while ((node >>= 1) > 0) scores[node] = Math.max(scores[2 * node], scores[2 * node + 1]);
  }

  /** Undefined when every score is below 0. */
  winner(): number | undefined {
    const { grid, scores, leaves } = this;
    if (scores[1] < 0) return undefined;
    let node = 1;
    while (node < leaves) node = scores[2 * node] === scores[node] ? 2 * node : 2 * node + 1;
    const place = node - leaves;
    return (place % grid.height) * grid.width + Math.floor(place / grid.height);
  }
}
