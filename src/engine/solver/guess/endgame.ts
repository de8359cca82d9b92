import { FLAG } from '../../shared/face';
import type { Budget } from '../budget';
import { MINED, SAFE, UNKNOWN, type Knowledge } from '../deduce/knowledge';
import { sizeOf } from '../deduce/mask';
import type { Position } from '../position';

const MOST_LAYOUTS = 1000;
const MOST_CELLS = 64;
/** Stands for a mine among the numbers that cells would show. */
const SHOWS_MINE = 9;

/** What each unknown cell would show in one layout, leaving out the mines that are known. */
type Showing = Uint8Array;

/** The guess that wins most often with perfect play, where the layouts are few enough to play them all. */
export function bestEndgameGuess(
  knowledge: Knowledge,
  { faces }: Position,
  logLayouts: number,
  budget: Budget,
): number | undefined {
  if (logLayouts > Math.log(MOST_LAYOUTS) || knowledge.unknownLeft > MOST_CELLS) return undefined;
  const cells = knowledge.cellsWith(UNKNOWN);
  const layouts = listLayouts(knowledge, cells, budget);
  const order = [...cells.keys()];
  order.sort((a, b) => Number(faces[cells[a]] === FLAG) - Number(faces[cells[b]] === FLAG));
  const { place } = new Endgame(layouts, budget).bestMove([...layouts.keys()], order);
  return place === undefined ? undefined : cells[place];
}

function listLayouts(knowledge: Knowledge, cells: readonly number[], budget: Budget): Showing[] {
  const { states, links, missing } = knowledge;
  const neighbours = cells.map((cell) =>
    knowledge.coveredAround(cell).filter((at) => states[at] === UNKNOWN),
  );
  const clues = cells.map((cell) => knowledge.linkedTo(cell));
  const isMine = (cell: number): boolean => states[cell] === MINED;
  const canBeMet = (clue: number): boolean => missing[clue] >= 0 && missing[clue] <= sizeOf(links[clue]);
  const layouts: Showing[] = [];

  const fill = (place: number): void => {
    budget.spend(20);
    if (knowledge.minesLeft < 0 || knowledge.minesLeft > knowledge.unknownLeft) return;
    if (place === cells.length) {
      const shown = cells.map((cell, at) =>
        isMine(cell) ? SHOWS_MINE : neighbours[at].filter(isMine).length,
      );
      layouts.push(Uint8Array.from(shown));
      return;
    }
    for (const content of [SAFE, MINED] as const) {
      knowledge.settle(cells[place], content);
      try {
        if (clues[place].every(canBeMet)) fill(place + 1);
      } finally {
        knowledge.forget(cells[place]);
      }
    }
  };
  fill(0);
  return layouts;
}

/** Expectimax search with a transposition table. A situation is the numbers of the layouts that still fit. */
class Endgame {
  private readonly known = new Map<string, number>();

  constructor(
    private readonly layouts: readonly Showing[],
    private readonly budget: Budget,
  ) {}

  /** The cell to open among `places`, and in how many of the layouts that wins. */
  bestMove(situation: readonly number[], places: readonly number[]): { place?: number; wins: number } {
    this.budget.spend(200 + situation.length * places.length);
    const moves: { place: number; survivors: number }[] = [];
    for (const place of places) {
      let survivors = 0;
      let numbers = 0;
      for (const layout of situation) {
        const shown = this.layouts[layout][place];
        if (shown === SHOWS_MINE) continue;
        survivors++;
        numbers |= 1 << shown;
      }
      // A cell that can show only one number never needs to be guessed.
      if (numbers & (numbers - 1)) moves.push({ place, survivors });
    }
    moves.sort((a, b) => b.survivors - a.survivors);
    const telling = moves.map(({ place }) => place);

    let best: { place?: number; wins: number } = { wins: moves.length > 0 ? 0 : 1 };
    for (const { place, survivors } of moves) {
      if (survivors <= best.wins) break;
      let wins = survivors;
      for (const outcome of this.split(situation, place)) {
        wins -= outcome.length - this.winsOf(outcome, telling);
        if (wins <= best.wins) break;
      }
      if (wins > best.wins) best = { place, wins };
      // Nothing beats opening a safe cell.
      if (survivors === situation.length) break;
    }
    return best;
  }

  private winsOf(situation: readonly number[], places: readonly number[]): number {
    if (situation.length === 1) return 1;
    const key = String.fromCharCode(...situation);
    const wins = this.known.get(key) ?? this.bestMove(situation, places).wins;
    this.known.set(key, wins);
    return wins;
  }

  private split(situation: readonly number[], place: number): number[][] {
    this.budget.spend(50 + 4 * situation.length);
    const byNumber: number[][] = [];
    for (const layout of situation) {
      const shown = this.layouts[layout][place];
      if (shown !== SHOWS_MINE) (byNumber[shown] ??= []).push(layout);
    }
    return byNumber.filter((outcome) => outcome.length > 0);
  }
}
