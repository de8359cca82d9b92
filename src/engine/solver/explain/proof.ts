import type { Proof, Step } from '../../protocol/analysis';
import { FLAG } from '../../core/face';
import { cellAt, columnOf, distance, rowOf } from '../../core/grid';
import { Knowledge, MINED, SAFE, UNKNOWN } from '../deduce/knowledge';
import type { Position } from '../position';
import type { Workspace } from '../workspace';
import { ChainSearch, costOf, type Chain } from './chains';
import { GroupSearch } from './groups';

/** Beyond this many steps, a shorter chain with a harder rule is the simpler one. */
const LONG_CHAIN = 5;
const LONG_PATTERNS = ['1-2-2-1', '1-2-1'];
const MOST_NAMED = 4;

interface Candidate {
  readonly cell: number;
  readonly chain: Chain;
}

/** Finds the simplest proofs of cells that the odds have shown to be certain. */
export class Prover {
  constructor(
    private readonly position: Position,
    private readonly chances: Float64Array,
    private readonly work: Workspace,
  ) {}

  /** The simplest proof of any one of the goals, and among equals the nearest. */
  proveAny(goals: readonly number[], near: number | undefined): Proof {
    const { position, chances } = this;
    const nearestFirst =
      near === undefined
        ? goals
        : goals.toSorted((a, b) => distance(position, a, near) - distance(position, b, near));
    const rightFlags = new Set<number>();
    for (let cell = 0; cell < chances.length; cell++)
      if (position.faces[cell] === FLAG && chances[cell] === 1) rightFlags.add(cell);
    for (const cell of goals) rightFlags.delete(cell);

    let best = this.simplest(new ChainSearch(position, rightFlags), nearestFirst);
    if (
      best.chain.length > LONG_CHAIN &&
      best.chain.every(({ rule }) => rule === 'single' || rule === 'pair')
    ) {
      const search = new ChainSearch(position, rightFlags);
      search.allowPairs();
      const shorter = this.simplest(search, nearestFirst);
      if (costOf(shorter.chain) < costOf(best.chain)) best = shorter;
    }
    return this.tell(best, rightFlags);
  }

  private simplest(search: ChainSearch, goals: readonly number[]): Candidate {
    let reached = search.reach(goals);
    if (reached.length === 0) {
      search.allowPairs();
      reached = search.reach(goals);
    }
    const candidates =
      reached.length > 0
        ? reached.map((cell) => ({ cell, chain: search.chainOf(cell) }))
        : this.byGroups(search, goals);
    const lastClues = ({ chain }: Candidate): number => chain[chain.length - 1].clues.length;
    const isGrouped = reached.length === 0;
    return candidates.reduce((best, next) => {
      const harder =
        (isGrouped ? lastClues(next) - lastClues(best) : 0) || costOf(next.chain) - costOf(best.chain);
      return harder < 0 ? next : best;
    });
  }

  private byGroups(search: ChainSearch, goals: readonly number[]): Candidate[] {
    const costOfCell = (cell: number): number => costOf(search.chainOf(cell));
    const found = new GroupSearch(search.knowledge, costOfCell, this.work).infer(goals);
    found.sort((a, b) => goals.indexOf(a.cell) - goals.indexOf(b.cell));
    return found.map(({ cell, inference }) => {
      // If the budget ran out, the inference may not list the goal. The odds have proved it, so it is added.
      const side = this.chances[cell] === 0 ? 'safe' : 'mines';
      const last = inference[side].includes(cell) ? inference : { ...inference, [side]: [cell] };
      if (last.rule === 'group') return { cell, chain: search.chainTo(last) };
      // A count leans on every mine found so far, which can be far too many to tell one by one.
      const earlier = new Set(last.needs.flatMap((need) => search.chainOf(need)));
      if (earlier.size < LONG_CHAIN) return { cell, chain: search.chainTo(last) };
      const clues = [...new Set([...earlier, last].flatMap((step) => step.clues))];
      return { cell, chain: [{ ...last, clues, needs: [...earlier, last].flatMap((step) => step.needs) }] };
    });
  }

  /** Turns a chain into a proof. Each step leaves out what the right flags and the earlier steps have settled. */
  private tell({ cell, chain }: Candidate, rightFlags: ReadonlySet<number>): Proof {
    const reader = new Knowledge().load(this.position);
    const seen = chain.flatMap(({ clues, needs }) => [
      ...needs,
      ...clues.flatMap((clue) => reader.coveredAround(clue)),
    ]);
    const flags = ascending(seen.filter((other) => rightFlags.has(other)));
    for (const flag of rightFlags) reader.settle(flag, MINED);

    const isUnknown = (other: number): boolean => reader.states[other] === UNKNOWN;
    const steps: Step[] = [];
    for (const inference of chain) {
      const { rule, clues } = inference;
      const safe = ascending(inference.safe.filter(isUnknown));
      const mines = ascending(inference.mines.filter(isUnknown));
      if (safe.length + mines.length === 0) continue;
      const pattern = rule === 'count' ? undefined : patternOf(reader, clues);
      const missing = clues.map((clue) => reader.missing[clue]);
      steps.push({ rule, ...(pattern === undefined ? {} : { pattern }), clues, missing, safe, mines });
      for (const other of safe) reader.settle(other, SAFE);
      for (const other of mines) reader.settle(other, MINED);
      if (!isUnknown(cell)) break;
    }

    const all = [...steps, ...this.behind(flags)];
    const clues = ascending(all.flatMap((step) => step.clues));
    return { cell, steps, flags, clues, usesMineCount: all.some(({ rule }) => rule === 'count') };
  }

  /** The inferences that prove these flags right. */
  private behind(flags: readonly number[]): Chain {
    if (flags.length === 0) return [];
    const search = new ChainSearch(this.position, new Set());
    return [...new Set(flags.flatMap((flag) => this.simplest(search, [flag]).chain))];
  }
}

function ascending(cells: readonly number[]): number[] {
  return [...new Set(cells)].sort((a, b) => a - b);
}

/**
 * The players' name for clues that stand side by side in a line, by the mines that they still miss.
 * A 1-2 that is one end of a 1-2-1 or a 1-2-2-1 along a wall takes that name.
 */
function patternOf(knowledge: Knowledge, clues: readonly number[]): string | undefined {
  if (clues.length < 2 || clues.length > MOST_NAMED) return undefined;
  const line = clues.toSorted((a, b) => a - b);
  if (knowledge.missing[line[0]] > knowledge.missing[line[line.length - 1]]) line.reverse();
  const across = columnOf(knowledge, line[1]) - columnOf(knowledge, line[0]);
  const down = rowOf(knowledge, line[1]) - rowOf(knowledge, line[0]);
  if (Math.abs(across) + Math.abs(down) !== 1) return undefined;

  const onward: number[] = [];
  for (let place = 0; place < MOST_NAMED; place++) {
    const x = columnOf(knowledge, line[0]) + place * across;
    const cell = cellAt(knowledge, x, rowOf(knowledge, line[0]) + place * down);
    if (cell === undefined || !knowledge.isLive(cell)) break;
    onward.push(cell);
  }
  if (line.some((clue, place) => clue !== onward[place])) return undefined;

  const nameOf = (run: number[]): string => run.map((clue) => knowledge.missing[clue]).join('-');
  const lineOf = across === 0 ? columnOf : rowOf;
  const facesWall = (run: number[]): boolean =>
    new Set(run.flatMap((clue) => knowledge.linkedTo(clue)).map((cell) => lineOf(knowledge, cell))).size ===
    1;
  const runs = [onward, onward.slice(0, 3)].filter((run) => run.length >= line.length);
  return nameOf(runs.find((run) => LONG_PATTERNS.includes(nameOf(run)) && facesWall(run)) ?? line);
}
