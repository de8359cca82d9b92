import type { Budget } from '../budget';
import type { Count } from '../count/counter';
import { MINED, SAFE, UNKNOWN, type Knowledge } from '../deduce/knowledge';
import { firstBit, sizeOf } from '../deduce/mask';
import { ROUNDING } from './fiftyFifty';

/** Stands for a mine among the numbers that a cell may show. */
const SHOWS_MINE = 9;

/** For a covered cell, what it shows in each layout, leaving out the mines that are known. */
type Column = Uint8Array;
/** The layouts that still fit, by their index. */
type Situation = readonly number[];

interface Move {
  readonly column: Column;
  /** In how many layouts of the situation the cell is safe. */
  readonly survivors: number;
}

/** Larger endgames cost many times as much, and win hardly any more games. */
const MOST_LAYOUTS = 1000;
const MOST_CELLS = 64;
const MOST_STEPS = 10_000_000;

/** A position with few enough layouts that each can be played perfectly. Wins are numbers of layouts. */
export class Endgame {
  private readonly columns: Column[];
  private readonly all: Situation;
  private readonly search: Search;

  /** Answers a question about a position. Undefined where the position is too large to search. */
  static ask<Answer>(
    knowledge: Knowledge,
    count: Count,
    budget: Budget,
    question: (endgame: Endgame) => Answer,
  ): Answer | undefined {
    const layouts = Math.round(Math.exp(count.logLayouts));
    if (layouts > MOST_LAYOUTS || knowledge.unknownLeft > MOST_CELLS) return undefined;
    // The count lists neighbours close together, which lets the backtracking fail early.
    const cells = new Set([...count.cells, ...knowledge.cellsWith(UNKNOWN), ...knowledge.cellsWith(SAFE)]);
    return budget.attemptWithin(MOST_STEPS, () =>
      question(new Endgame(knowledge, [...cells], layouts, budget)),
    );
  }

  private constructor(
    knowledge: Knowledge,
    private readonly cells: readonly number[],
    layouts: number,
    budget: Budget,
  ) {
    this.columns = listLayouts(knowledge, cells, layouts, budget);
    this.all = Array.from({ length: layouts }, (_, layout) => layout);
    this.search = new Search(layouts, budget);
  }

  /** The cell that wins most often. Among equals it is the safest. */
  bestCell(chances: Float64Array): number {
    const { column, wins } = this.search.bestMove(this.all, this.columns, 0);
    const best = this.cells[column ? this.columns.indexOf(column) : 0];
    // The search passes over dead cells, but one of them may be safer and win just as often.
    const safer = this.cells.filter((cell) => chances[cell] < chances[best] - ROUNDING);
    return safer.sort((a, b) => chances[a] - chances[b]).find((cell) => this.wins([cell], wins)) ?? best;
  }

  /** The chance of winning with perfect play. */
  winChance(): number {
    return this.search.bestMove(this.all, this.columns, 0).wins / this.all.length;
  }

  /** Whether opening some cells at once wins as often as the best move does. */
  isPerfect(cells: readonly number[]): boolean {
    return this.wins(cells, this.search.bestMove(this.all, this.columns, 0).wins);
  }

  private wins(cells: readonly number[], atLeast: number): boolean {
    let outcomes = [this.all];
    for (const cell of cells)
      outcomes = outcomes.flatMap((outcome) =>
        this.search.split(outcome, this.columns[this.cells.indexOf(cell)]),
      );
    return this.search.winsOfAll(outcomes, this.columns, atLeast - 1) >= atLeast;
  }
}

/** Lists the layouts by backtracking. The unknown cells come first in `cells`, and then the safe ones. */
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
      .filter((other) => states[other] !== MINED)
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
    if (knowledge.unknownLeft === 0) {
      for (let at = 0; at < cells.length; at++)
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
  /** Maps the sum of a situation's keys to its wins, or to a bound on them as a negative number. */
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
      const wins = this.winsOfAll(this.split(situation, column), telling, bestWins);
      if (wins > bestWins) {
        best = column;
        bestWins = wins;
      }
      // Nothing beats opening a safe cell.
      if (survivors === situation.length) break;
    }
    return { column: best, wins: bestWins };
  }

  /** The wins in all the outcomes of one move. The sum is exact if it is above `floor`, and otherwise a bound. */
  winsOfAll(outcomes: readonly Situation[], columns: readonly Column[], floor: number): number {
    let wins = outcomes.reduce((sum, outcome) => sum + outcome.length, 0);
    for (const outcome of outcomes) {
      if (wins <= floor) break;
      const others = wins - outcome.length;
      wins = others + this.winsOf(outcome, columns, floor - others);
    }
    return wins;
  }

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

  /** Lists the moves, safest first. A dead cell, which can show only one number, never needs to be guessed. */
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
  split(situation: Situation, column: Column): Situation[] {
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
