import { concludeFromClues, concludeFromTotal } from '../count/counter';
import { cluesJoinedTo } from '../count/frontier';
import type { Conclusions } from '../deduce/deducer';
import { MINED, SAFE, UNKNOWN, type Knowledge } from '../deduce/knowledge';
import type { Workspace } from '../workspace';
import { settles, type Inference } from './chains';

/** Every group of up to this many clues is tried. A larger one is minimal, but may not be the smallest. */
const MOST_TRIED = 5;
const MOST_GOALS = 64;
const MOST_ALTERNATIVES = 8;
/** Trimming stops when the budget has fewer than this many steps left for each clue. */
const LEAST_STEPS = 1000;

interface Group {
  readonly cell: number;
  readonly clues: readonly number[];
}

/** Proves cells that singles and pairs cannot: by a minimal group of clues, or else with the mine total. */
export class GroupSearch {
  constructor(
    private readonly knowledge: Knowledge,
    /** Gives the cost of proving a settled cell that the group relies on. */
    private readonly costOfCell: (cell: number) => number,
    private readonly work: Workspace,
  ) {}

  /** The simplest inferences for some of the goals, which must be certain. Earlier goals are tried first. */
  infer(goals: readonly number[]): { cell: number; inference: Inference }[] {
    const { knowledge, work } = this;
    const { budget } = work;
    const joined = cluesJoinedTo(
      knowledge,
      goals.flatMap((cell) => knowledge.linkedTo(cell)),
    );
    const local = budget.attempt(0.3, () => concludeFromClues(knowledge, joined, work));
    const settled = local && new Set([...local.safe, ...local.mines]);
    const hopeful = settled ? goals.filter((cell) => settled.has(cell)) : goals;
    const groups =
      budget.attempt(0.2, () => this.smallGroups(hopeful.slice(0, MOST_GOALS))) ??
      budget.attempt(0.5, () => this.largeGroups(hopeful)) ??
      (settled && hopeful.length > 0 ? [{ cell: hopeful[0], clues: joined }] : undefined);
    if (groups) return groups.map((group) => ({ cell: group.cell, inference: this.trim('group', group) }));
    const clues = knowledge.liveClues();
    return goals
      .slice(0, MOST_ALTERNATIVES)
      .map((cell) => ({ cell, inference: this.trim('count', { cell, clues }) }));
  }

  private smallGroups(goals: readonly number[]): Group[] | undefined {
    const { knowledge } = this;
    const wanted = new Set(goals);
    let groups = [...new Set(goals.flatMap((cell) => knowledge.linkedTo(cell)))].map((clue) => [clue]);
    for (let size = 2; size <= MOST_TRIED; size++) {
      groups = this.extended(groups);
      const found: Group[] = [];
      for (const clues of groups) {
        const { safe, mines } = concludeFromClues(knowledge, clues, this.work);
        for (const cell of [...safe, ...mines]) if (wanted.has(cell)) found.push({ cell, clues });
        if (found.length >= 4 * MOST_ALTERNATIVES) break;
      }
      if (found.length > 0) return found;
    }
    return undefined;
  }

  /** Every group that is one of these and a clue joined to it. */
  private extended(groups: readonly number[][]): number[][] {
    const larger = new Map<string, number[]>();
    for (const group of groups) {
      const partners = group.flatMap((clue) => cluesJoinedTo(this.knowledge, [clue], 2));
      // The high price keeps the groups, which are all held at once, from filling the memory.
      this.work.budget.spend(400 * partners.length);
      for (const partner of new Set(partners)) {
        if (group.includes(partner)) continue;
        const clues = [...group, partner].sort((a, b) => a - b);
        larger.set(clues.join(), clues);
      }
    }
    return [...larger.values()];
  }

  private largeGroups(goals: readonly number[]): Group[] | undefined {
    const { knowledge } = this;
    for (let most = 8; most < 2 * knowledge.cells; most *= 2) {
      const found: Group[] = [];
      for (const cell of goals) {
        const clues = cluesJoinedTo(knowledge, knowledge.linkedTo(cell), most);
        if (settles(concludeFromClues(knowledge, clues, this.work), cell)) found.push({ cell, clues });
        if (found.length === MOST_ALTERNATIVES) break;
      }
      if (found.length > 0) return found;
    }
    return undefined;
  }

  /** A deletion filter: drops each clue, and then each settled cell, that the proof can do without. */
  private trim(rule: 'group' | 'count', { cell, clues: all }: Group): Inference {
    const { knowledge, work } = this;
    const { budget } = work;
    const conclude = rule === 'group' ? concludeFromClues : concludeFromTotal;
    let clues = all;
    let best: Conclusions | undefined;
    const holds = (fewer: readonly number[]): boolean => {
      const found = budget.attempt(0.1, () => conclude(knowledge, fewer, work));
      if (!found || !settles(found, cell)) return false;
      best = found;
      return true;
    };

    holds(clues);
    for (const clue of all.toReversed()) {
      if (budget.left < all.length * LEAST_STEPS) break;
      const fewer = clues.filter((other) => other !== clue);
      if (holds(fewer)) clues = fewer;
    }
    const known = rule === 'group' ? this.settledAround(clues) : this.allSettled();
    const forgotten = new Map<number, boolean>();
    for (const other of known.sort((a, b) => this.costOfCell(b) - this.costOfCell(a))) {
      if (this.costOfCell(other) === 0 || budget.left < all.length * LEAST_STEPS) break;
      const isMine = knowledge.states[other] === MINED;
      knowledge.forget(other);
      if (holds(clues)) forgotten.set(other, isMine);
      else knowledge.settle(other, isMine ? MINED : SAFE);
    }
    for (const [other, isMine] of forgotten) knowledge.settle(other, isMine ? MINED : SAFE);
    const { safe, mines } = best ?? { safe: [], mines: [] };
    return { rule, clues, safe, mines, needs: known.filter((other) => !forgotten.has(other)) };
  }

  private settledAround(clues: readonly number[]): number[] {
    const covered = new Set(clues.flatMap((clue) => this.knowledge.coveredAround(clue)));
    return [...covered].filter((cell) => this.knowledge.states[cell] !== UNKNOWN);
  }

  private allSettled(): number[] {
    return [...this.knowledge.cellsWith(SAFE), ...this.knowledge.cellsWith(MINED)];
  }
}
