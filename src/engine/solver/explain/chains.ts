import type { Step } from '../../protocol/analysis';
import { findPairs } from '../deduce/deducer';
import { Knowledge, MINED, SAFE, UNKNOWN, type Content } from '../deduce/knowledge';
import { firstBit, sizeOf } from '../deduce/mask';
import type { Position } from '../position';

/** A step of a proof, before the cells that earlier steps have settled are left out of it. */
export interface Inference extends Pick<Step, 'rule' | 'clues' | 'safe' | 'mines'> {
  /** The covered cells that must be settled first. */
  readonly needs: readonly number[];
}

/** A list of inferences, in which each comes after those that it needs. */
export type Chain = readonly Inference[];

const RULE_COSTS = { single: 2, pair: 3, group: 5, count: 8 };
/** How many equally good chains are kept for a cell, since one may share steps with another cell's. */
const ALTERNATIVES = 6;

export function costOf(chain: Chain): number {
  return chain.reduce((sum, { rule }) => sum + RULE_COSTS[rule], 0);
}

/** Settles cells by singles and pairs in the order of their cheapest chain, as in Dijkstra's algorithm. */
export class ChainSearch {
  readonly knowledge: Knowledge;
  private readonly chains = new Map<number, Chain[]>();
  /** Chains not yet accepted, by cost. */
  private readonly agenda = new Map<number, Chain[]>();
  private readonly offered = new Set<number>();
  private usesPairs = false;

  /** The `given` mines need no proof. */
  constructor(
    private readonly position: Position,
    private readonly given: ReadonlySet<number>,
  ) {
    const knowledge = (this.knowledge = new Knowledge().load(position));
    // Most mines lie by a number that needs all its cells, and most of those are never asked about.
    for (const clue of knowledge.liveClues())
      while (knowledge.links[clue] !== 0 && knowledge.missing[clue] === sizeOf(knowledge.links[clue]))
        knowledge.settle(clue + knowledge.offsets[firstBit(knowledge.links[clue])], MINED);
    for (const cell of given) if (knowledge.states[cell] === UNKNOWN) knowledge.settle(cell, MINED);
    for (const clue of knowledge.liveClues()) this.examine(clue);
  }

  /** The cheapest chain of a settled cell. */
  chainOf(cell: number): Chain {
    return this.alternativesOf(cell)[0];
  }

  allowPairs(): void {
    if (this.usesPairs) return;
    this.usesPairs = true;
    for (const clue of this.knowledge.liveClues()) this.examine(clue);
  }

  /** Goes on until some goals are settled, and returns them. None, if the allowed rules reach none. */
  reach(goals: readonly number[]): number[] {
    for (;;) {
      const reached = goals.filter((cell) => this.knowledge.states[cell] !== UNKNOWN);
      if (reached.length > 0 || this.agenda.size === 0) return reached;
      this.acceptCheapest();
    }
  }

  /** The cheapest chain that ends in this inference. */
  chainTo(inference: Inference): Chain {
    let partials: Chain[] = [[]];
    for (const cell of inference.needs) {
      const alternatives = this.alternativesOf(cell);
      if (alternatives[0].length === 0) continue;
      const longer: Chain[] = [];
      for (const partial of partials) {
        if (partial.some((step) => settles(step, cell))) longer.push(partial);
        else for (const alternative of alternatives) longer.push(merge(partial, alternative));
      }
      partials = longer.sort((a, b) => costOf(a) - costOf(b)).slice(0, 2 * ALTERNATIVES);
    }
    return [...partials[0], inference];
  }

  private alternativesOf(cell: number): readonly Chain[] {
    if (this.given.has(cell)) return [[]];
    return this.chains.get(cell) ?? this.knowledge.linkedTo(cell).flatMap((clue) => this.ifAllMines(clue));
  }

  /** The chain of a number that needs all its covered cells. It is made once, so that chains can share it. */
  private ifAllMines(clue: number): Chain[] {
    let chains = this.chains.get(clue);
    if (!chains) {
      const mines = this.knowledge.coveredAround(clue);
      const inference = { rule: 'single', clues: [clue], safe: [], mines, needs: [] } as const;
      chains = mines.length === this.position.faces[clue] ? [[inference]] : [];
      this.chains.set(clue, chains);
    }
    return chains;
  }

  private acceptCheapest(): void {
    const { knowledge, chains, agenda } = this;
    const cost = Math.min(...agenda.keys());
    const settled = new Map<number, Chain[]>();
    const accept = (cell: number, content: Content, chain: Chain): void => {
      if (knowledge.states[cell] === UNKNOWN) {
        knowledge.settle(cell, content);
        settled.set(cell, []);
      }
      const alternatives = settled.get(cell);
      if (alternatives && alternatives.length < ALTERNATIVES) alternatives.push(chain);
    };
    for (const chain of agenda.get(cost) ?? []) {
      const { safe, mines } = chain[chain.length - 1];
      for (const cell of safe) accept(cell, SAFE, chain);
      for (const cell of mines) accept(cell, MINED, chain);
    }
    agenda.delete(cost);
    const touched = new Set<number>();
    for (const [cell, alternatives] of settled) {
      chains.set(cell, alternatives);
      for (const clue of knowledge.linkedTo(cell)) if (knowledge.isLive(clue)) touched.add(clue);
    }
    for (const clue of touched) this.examine(clue);
  }

  private examine(clue: number): void {
    const { knowledge } = this;
    const missing = knowledge.missing[clue];
    if (missing === 0) this.offer([clue], SAFE);
    else if (missing === sizeOf(knowledge.links[clue])) this.offer([clue], MINED);
    if (!this.usesPairs) return;
    findPairs(knowledge, clue, (light, safe, heavy, mines) => {
      if (safe !== 0) this.offer([heavy, light], SAFE);
      if (mines !== 0) this.offer([light, heavy], MINED);
    });
  }

  /** Offers the inference that the last clue's own cells get this content, unless known otherwise. */
  private offer(clues: readonly number[], content: Content): void {
    const { states, cells } = this.knowledge;
    const first = clues[0];
    const last = clues[clues.length - 1];
    const key = (first * cells + last) * 2 + Number(content === MINED);
    if (this.offered.has(key)) return;
    this.offered.add(key);

    const opposite = content === SAFE ? MINED : SAFE;
    const aroundLast = this.knowledge.coveredAround(last);
    const aroundFirst = first === last ? [] : this.knowledge.coveredAround(first);
    const own = aroundLast.filter((cell) => !aroundFirst.includes(cell));
    const found = own.filter((cell) => states[cell] !== opposite);
    const chain = this.chainTo({
      rule: first === last ? 'single' : 'pair',
      clues,
      safe: content === SAFE ? found : [],
      mines: content === MINED ? found : [],
      needs: [
        ...own.filter((cell) => states[cell] === opposite),
        ...aroundFirst.filter((cell) => states[cell] === content && !aroundLast.includes(cell)),
      ],
    });
    const peers = this.agenda.get(costOf(chain));
    if (peers) peers.push(chain);
    else this.agenda.set(costOf(chain), [chain]);
  }
}

export function settles({ safe, mines }: Pick<Inference, 'safe' | 'mines'>, cell: number): boolean {
  return mines.includes(cell) || safe.includes(cell);
}

function merge(first: Chain, second: Chain): Chain {
  return first.length === 0 ? second : [...new Set([...first, ...second])];
}
