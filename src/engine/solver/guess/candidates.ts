import { UNKNOWN, type Knowledge } from '../deduce/knowledge';
import { firstBit, sizeOf } from '../deduce/mask';
import type { Threat } from './fiftyFifty';

/** What a guess adds to the chance of winning once it is survived, as a share. `docs/solver.md` has the fit. */
const WEIGHTS = {
  /** Surviving a likely mine tells more than surviving an unlikely one. */
  risk: 0.3,
  /** For the risk of a later 50/50 that the guess removes. */
  threat: 0.47,
};
/** A number tells less about many unexplored cells than about few. Each costs about this, which orders the list. */
const PER_UNEXPLORED = 0.012;
const MOST_OUTSIDE = 10;

export interface Scored {
  readonly cell: number;
  readonly score: number;
}

export function bestFirst(a: Scored, b: Scored): number {
  return b.score - a.score;
}

/** The cells worth guessing in a position, and in those that a search reaches from it. */
export class Candidates {
  /** By cell, the loss from the 50/50s that opening it would rule out. */
  private readonly threatAt = new Map<number, number>();
  private readonly outside: number[];

  constructor(
    private readonly knowledge: Knowledge,
    threats: readonly Threat[],
  ) {
    for (const { cells, loss } of threats)
      for (const cell of cells) this.threatAt.set(cell, (this.threatAt.get(cell) ?? 0) + loss);
    this.outside = this.chooseOutside();
  }

  /** Lists the most promising, best first, given the cells that touch a number. */
  list(frontier: readonly number[], riskOf: (cell: number) => number, most: number): Scored[] {
    const { states, links } = this.knowledge;
    const outside = this.outside.filter((cell) => states[cell] === UNKNOWN && links[cell] === 0);
    return [...frontier, ...outside]
      .filter((cell) => riskOf(cell) > 0 && riskOf(cell) < 1)
      .map((cell) => this.score(cell, riskOf))
      .map((guess) => ({ guess, promise: guess.score - PER_UNEXPLORED * this.unexploredAround(guess.cell) }))
      .sort((a, b) => b.promise - a.promise)
      .slice(0, most)
      .map(({ guess }) => guess);
  }

  /** A guess's score before looking ahead, which can only lower it. */
  score(cell: number, riskOf: (cell: number) => number): Scored {
    const risk = riskOf(cell);
    const threat = Math.min(this.threatAt.get(cell) ?? 0, risk, 1 - risk);
    const bonus = WEIGHTS.risk * risk + (WEIGHTS.threat * threat) / (1 - risk);
    return { cell, score: (1 - risk) * Math.exp(bonus) };
  }

  /** Cells that touch no number are much alike, so only those with the fewest such neighbours are kept. */
  private chooseOutside(): number[] {
    const { links, around } = this.knowledge;
    const remoteKinds = new Map<number, number>();
    const outside: Scored[] = [];
    for (const cell of this.knowledge.cellsWith(UNKNOWN)) {
      if (links[cell] !== 0) continue;
      const unexplored = this.unexploredAround(cell);
      if (unexplored === sizeOf(around[cell])) {
        // Far from every number, two cells of each kind are enough: one for each guess of the search.
        const kind = unexplored + (this.threatAt.get(cell) ?? 0);
        const seen = remoteKinds.get(kind) ?? 0;
        if (seen === 2) continue;
        remoteKinds.set(kind, seen + 1);
      }
      outside.push({ cell, score: -unexplored });
    }
    outside.sort(bestFirst);
    return outside.slice(0, MOST_OUTSIDE).map(({ cell }) => cell);
  }

  /** How many of a cell's unknown neighbours touch no number. */
  private unexploredAround(cell: number): number {
    const { states, links, around, offsets } = this.knowledge;
    let unexplored = 0;
    for (let bits = around[cell]; bits !== 0; bits &= bits - 1) {
      const other = cell + offsets[firstBit(bits)];
      if (states[other] === UNKNOWN && links[other] === 0) unexplored++;
    }
    return unexplored;
  }
}
