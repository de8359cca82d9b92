import type { Budget } from '../budget';
import { MINED, SAFE, UNKNOWN, type Knowledge } from '../deduce/knowledge';
import { firstBit, sizeOf } from '../deduce/mask';

/** Stands for a mine among the numbers that a cell may show. */
const SHOWS_MINE = 9;

/** For each unknown cell, what it shows in each layout, leaving out the mines that are known. */
type Column = Uint8Array;
/** The layouts that still fit, by their index. */
type Situation = readonly number[];

interface Move {
  readonly column: Column;
  /** In how many layouts of the situation the cell is safe. */
  readonly survivors: number;
}

/**
 * Plays every layout perfectly. Gives the guess that wins most often, and in how many layouts it does.
 * `cells` are all the unknown ones, with neighbours close together.
 */
export function solveEndgame(
  knowledge: Knowledge,
  cells: readonly number[],
  layouts: number,
  budget: Budget,
): { cell: number; wins: number } {
  const columns = listLayouts(knowledge, cells, layouts, budget);
  const search = new Search(layouts, budget);
  const all = Array.from({ length: layouts }, (_, layout) => layout);
  const { column, wins } = search.bestMove(all, columns, 0);
  return { cell: cells[column ? columns.indexOf(column) : 0], wins };
}

/** Backtracking over the cells. */
function listLayouts(
  knowledge: Knowledge,
  cells: readonly number[],
  layouts: number,
  budget: Budget,
): Column[] {
  const { states, links, missing, offsets } = knowledge;
  const table = new Uint8Array(cells.length * layouts);
  const minesAround = cells.map(() => 0);
  const neighbours = cells.map((cell) =>
    knowledge
      .coveredAround(cell)
      .filter((other) => states[other] === UNKNOWN)
      .map((other) => cells.indexOf(other)),
  );
  const fits = (cell: number): boolean => {
    for (let bits = links[cell]; bits !== 0; bits &= bits - 1) {
      const clue = cell + offsets[firstBit(bits)];
      if (missing[clue] < 0 || missing[clue] > sizeOf(links[clue])) return false;
    }
    return knowledge.minesLeft >= 0 && knowledge.minesLeft <= knowledge.unknownLeft;
  };

  let listed = 0;
  const fill = (place: number): void => {
    budget.spend(10);
    if (place === cells.length) {
      for (let at = 0; at < place; at++)
        table[at * layouts + listed] = states[cells[at]] === MINED ? SHOWS_MINE : minesAround[at];
      listed++;
      return;
    }
    for (let mines = 0; mines <= 1; mines++) {
      knowledge.settle(cells[place], mines === 1 ? MINED : SAFE);
      try {
        if (!fits(cells[place])) continue;
        if (mines === 1) for (const other of neighbours[place]) minesAround[other]++;
        fill(place + 1);
        if (mines === 1) for (const other of neighbours[place]) minesAround[other]--;
      } finally {
        knowledge.forget(cells[place]);
      }
    }
  };
  fill(0);
  return cells.map((_, place) => table.subarray(place * layouts, (place + 1) * layouts));
}

/** Expectimax with branch and bound, and a transposition table. */
class Search {
  /** By the sum of a situation's keys: its wins, or a bound on them as a negative number. */
  private readonly table = new Map<number, number>();
  /** Zobrist hashing: a random 40-bit key for each layout. */
  private readonly keys: number[] = [];

  constructor(
    layouts: number,
    private readonly budget: Budget,
  ) {
    for (let layout = 0; layout < layouts; layout++)
      this.keys.push(scramble(2 * layout + 1) * 256 + (scramble(2 * layout + 2) & 255));
  }

  /** The best move and its wins. Where no move wins more than `floor`, it gives only that bound. */
  bestMove(
    situation: Situation,
    columns: readonly Column[],
    floor: number,
  ): { column?: Column; wins: number } {
    const moves = this.movesIn(situation, columns);
    if (moves.length === 0) return { wins: 1 };
    const telling = moves.map(({ column }) => column);
    let best: Column | undefined;
    let bestWins = floor;
    for (const { column, survivors } of moves) {
      if (survivors <= bestWins) break;
      let wins = survivors;
      for (const outcome of this.split(situation, column)) {
        const others = wins - outcome.length;
        wins = others + this.winsOf(outcome, telling, bestWins - others);
        if (wins <= bestWins) break;
      }
      if (wins > bestWins) {
        best = column;
        bestWins = wins;
      }
      // Nothing beats opening a safe cell.
      if (survivors === situation.length) break;
    }
    return { column: best, wins: bestWins };
  }

  /** Exact if it is above `floor`, and otherwise a bound. */
  private winsOf(situation: Situation, columns: readonly Column[], floor: number): number {
    if (situation.length === 1) return 1;
    let key = 0;
    for (const layout of situation) key += this.keys[layout];
    const known = this.table.get(key);
    if (known !== undefined && (known > 0 || -known <= floor)) return Math.abs(known);
    const { wins } = this.bestMove(situation, columns, Math.max(floor, 0));
    this.table.set(key, wins > floor ? wins : -wins);
    return wins;
  }

  /** Safest first. A dead cell, which can show only one number, never needs to be guessed. */
  private movesIn(situation: Situation, columns: readonly Column[]): Move[] {
    this.budget.spend(100 + situation.length * columns.length);
    const moves: Move[] = [];
    for (const column of columns) {
      let survivors = situation.length;
      let shown = 0;
      for (let at = 0; at < situation.length; at++) {
        const bit = 1 << column[situation[at]];
        shown |= bit;
        survivors -= bit >> SHOWS_MINE;
      }
      shown &= ~(1 << SHOWS_MINE);
      if ((shown & (shown - 1)) === 0) continue;
      let place = moves.length;
      for (; place > 0 && moves[place - 1].survivors < survivors; place--) moves[place] = moves[place - 1];
      moves[place] = { column, survivors };
    }
    return moves;
  }

  /** The situations after opening a cell, by the number that it shows. */
  private split(situation: Situation, column: Column): Situation[] {
    this.budget.spend(50 + 4 * situation.length);
    const byNumber: (number[] | undefined)[] = new Array<undefined>(SHOWS_MINE);
    for (const layout of situation)
      if (column[layout] !== SHOWS_MINE) (byNumber[column[layout]] ??= []).push(layout);
    return byNumber.filter((outcome) => outcome !== undefined);
  }
}

/** An integer hash. */
function scramble(value: number): number {
  for (let round = 0; round < 3; round++) value = Math.imul(value ^ (value >>> 15), 0x9e3779b1);
  return (value ^ (value >>> 16)) >>> 0;
}
