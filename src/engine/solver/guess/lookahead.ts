import type { Count } from '../count/counter';
import { SAFE, UNKNOWN, type Knowledge } from '../deduce/knowledge';
import type { Workspace } from '../workspace';
import { Candidates, bestFirst, type Scored } from './candidates';
import { ROUNDING, findThreats } from './fiftyFifty';
import { prospectOf } from './prospect';

/** How many cells are tried as the first guess, are then searched deeply, and are tried as the second guess. */
const MOST_TRIED = { first: 60, deeply: 4, second: 4 };
/** A cell is searched deeply only if its first score is at least this share of the best. */
const CLOSE = 0.965;
/** The search opens at most this many safe cells after the first guess. */
const MOST_SAFE = 3;
/** A number, a safe cell or a second guess that is less likely than this to matter is not tried. */
const NEGLIGIBLE = { number: 0.01, safeCell: 0.005, guess: 0.05 };
/** A guess that can show only one number keeps this share of its score. */
const DEAD = 0.7;
/** Beyond this the deep search is given up, and the first scores decide. */
const MOST_STEPS = 10_000_000;

/** A position in the search. */
interface Node {
  readonly count: Count;
  readonly riskOf: (cell: number) => number;
  /** How many cells the search has opened. */
  readonly depth: number;
  /** The chance of coming here, or 0 where the search is to go no deeper. */
  readonly reach: number;
}

/**
 * Finds the best guess in a position with no safe cell, by expectimax over the numbers that a cell may show.
 * Every promising cell is scored one move ahead. The best few are then followed through the safe cells
 * that they prove, to the best second guess and its numbers.
 */
export class Lookahead {
  private readonly root: Node;
  private readonly candidates: Candidates;
  private readonly clues: number[];
  /** For each depth, working memory for the risks of the cells that touch a number. */
  private readonly risks: Float64Array[] = [];

  constructor(
    private readonly knowledge: Knowledge,
    count: Count,
    chances: Float64Array,
    private readonly work: Workspace,
  ) {
    this.root = { count, riskOf: (cell) => chances[cell], depth: 0, reach: 0 };
    this.candidates = new Candidates(knowledge, findThreats(knowledge, chances, count.logLayouts, work));
    this.clues = knowledge.liveClues().sort((a, b) => a - b);
  }

  bestCell(): number {
    const { root, candidates, work } = this;
    const close = this.rank(root, candidates.list(root.count.cells, root.riskOf, MOST_TRIED.first), CLOSE);
    if (close.length === 1) return close[0].cell;
    const finalists = close
      .slice(0, MOST_TRIED.deeply)
      .map(({ cell }) => candidates.score(cell, root.riskOf));
    const deep = work.budget.attemptWithin(MOST_STEPS, () => this.rank({ ...root, reach: 1 }, finalists, 1));
    return (deep ?? close)[0].cell;
  }

  /** A quick test that rules out most cells: the best one must come close to the most promising. */
  mayBeBest(cell: number): boolean {
    const { root, candidates } = this;
    const rivals = [
      ...candidates.list(root.count.cells, root.riskOf, 1),
      candidates.score(cell, root.riskOf),
    ];
    return this.rank(root, rivals, CLOSE).some((close) => close.cell === cell);
  }

  /** Scores guesses by branch and bound, and gives those within a share of the best, best first. */
  private rank(node: Node, guesses: readonly Scored[], share: number): Scored[] {
    const ranked: Scored[] = [];
    let floor = 0;
    for (const { cell, score: bound } of guesses) {
      if (bound <= floor) continue;
      const score = bound * this.open(node, cell, floor / bound);
      // Cells with the same score are mirror images, and one of them is enough.
      if (ranked.every((other) => Math.abs(other.score - score) > ROUNDING)) ranked.push({ cell, score });
      floor = Math.max(floor, score * share);
    }
    return ranked.filter(({ score }) => score >= floor - ROUNDING).sort(bestFirst);
  }

  /** The mean value after a cell proves safe, where 1 is best. It gives 0 once that can't be above `floor`. */
  private open(node: Node, cell: number, floor: number): number {
    const { knowledge, work, clues } = this;
    const risk = node.riskOf(cell);
    const around = knowledge.coveredAround(cell).filter((other) => knowledge.states[other] === UNKNOWN);
    // The likeliest numbers come first, so that a poor cell is given up soon.
    const expected = around.reduce((sum, other) => sum + node.riskOf(other), 0);
    const numbers = [...around.keys(), around.length];
    numbers.sort((a, b) => Math.abs(a - expected) - Math.abs(b - expected));
    const ownClues = knowledge.links[cell];
    knowledge.settle(cell, SAFE);
    knowledge.open(cell, 0);
    clues.push(cell);
    try {
      let value = 0;
      let untried = 1;
      for (const mines of numbers) {
        knowledge.missing[cell] = mines;
        const count = work.counter.count(knowledge, clues, work.budget);
        if (!count) continue;
        const chance = Math.exp(count.logLayouts - node.count.logLayouts) / (1 - risk);
        value += chance * this.evaluate(this.childOf(node, count, chance));
        if (risk > 0 && chance > 1 - ROUNDING) return value * DEAD;
        untried -= chance;
        if (value + untried <= floor) return 0;
        if (untried < NEGLIGIBLE.number) break;
      }
      return value / (1 - untried);
    } finally {
      clues.pop();
      knowledge.close(cell, ownClues);
    }
  }

  private childOf({ depth, reach }: Node, count: Count, chance: number): Node {
    const { cells, links } = this.knowledge;
    const risks = (this.risks[depth] ??= new Float64Array(cells));
    for (let place = 0; place < count.cells.length; place++) risks[count.cells[place]] = count.chances[place];
    const riskOf = (cell: number): number => (links[cell] === 0 ? count.outsideChance : risks[cell]);
    return { count, riskOf, depth: depth + 1, reach: reach * chance };
  }

  /** Plays on with a safe cell or a second guess where that may matter, and estimates the position elsewhere. */
  private evaluate(node: Node): number {
    const { value, stuck, safeCell } = prospectOf(this.knowledge, node.count, node.riskOf);
    const chanceStuck = node.reach * stuck;
    if (safeCell !== undefined)
      return node.depth <= MOST_SAFE && chanceStuck >= NEGLIGIBLE.safeCell
        ? this.open(node, safeCell, 0)
        : value;
    if (chanceStuck < NEGLIGIBLE.guess) return value;
    const guesses = this.candidates.list(node.count.cells, node.riskOf, MOST_TRIED.second);
    return this.rank({ ...node, reach: 0 }, guesses, 1).at(0)?.score ?? value;
  }
}
