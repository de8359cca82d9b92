import { GameError } from '../../core/error';
import type { Budget } from '../budget';
import { EMPTY, grown } from '../buffers';
import type { Conclusions } from '../deduce/deducer';
import { UNKNOWN, type Knowledge } from '../deduce/knowledge';
import type { Workspace } from '../workspace';
import { BigFloats } from './bigFloats';
import { Diagram } from './diagram';

/** Some regions taken together: the floats from `ways` on count their layouts by number of mines. */
interface Part {
  readonly region: number;
  readonly halves: readonly [Part, Part] | undefined;
  readonly ways: number;
  readonly fewest: number;
  readonly length: number;
}

/** The ways to put `mines` in a box of `size` cells, at `size * 9 + mines`. */
const BOX_WAYS = new Int32Array(81).fill(1, 0, 1);
for (let place = 9; place < 81; place++)
  BOX_WAYS[place] = BOX_WAYS[place - 9] + (place % 9 > 0 ? BOX_WAYS[place - 10] : 0);

/** The layouts that fit some clues and the mine total. */
export interface Count {
  /** The natural logarithm of their number. */
  readonly logLayouts: number;
  /** The unknown cells that touch one of the clues, and the chance of a mine in each. */
  readonly cells: readonly number[];
  readonly chances: readonly number[];
  /** The chance of a mine in any other unknown cell. */
  readonly outsideChance: number;
}

/**
 * Exact model counting, by the forward-backward algorithm. Going up the diagram, each node and part
 * learns its *ways*: its layouts, by number of mines. Going down it learns the *rest*: for each of those
 * numbers, the layouts of everything else. Their products weigh each choice.
 */
export class LayoutCounter {
  readonly diagram = new Diagram();
  private readonly floats = new BigFloats();
  /** By node, the place of its ways. */
  private waysAt = EMPTY;
  /** By region, with one more entry at the end: the place of its nodes' ways. */
  private firstWays = EMPTY;

  /** Undefined if no layout fits. */
  count(knowledge: Knowledge, clues: readonly number[], budget: Budget): Count | undefined {
    const { diagram, floats } = this;
    if (!diagram.build(knowledge, clues, budget)) return undefined;
    const { regions, cellCount } = diagram.frontier;
    this.waysAt = grown(this.waysAt, diagram.firstNode[regions]);
    this.firstWays = grown(this.firstWays, regions + 1);
    floats.top = 0;
    for (let region = 0; region < regions; region++) this.countRegion(region, budget);
    const whole = regions > 0 ? this.join(0, regions, budget) : this.nothing();

    const outside = knowledge.unknownLeft - cellCount;
    const spare = knowledge.minesLeft - whole.fewest;
    budget.spend(Math.max(Math.min(spare, outside), 0) + whole.length);
    const rest = floats.pushBinomials(outside, spare, whole.length);
    const layouts = floats.push(1);
    const mined = floats.push(1);
    const clear = floats.push(1);
    for (let more = 0; more < whole.length; more++) {
      floats.addProduct(layouts, whole.ways + more, rest + more, 1);
      floats.addProduct(mined, whole.ways + more, rest + more, spare - more);
      floats.addProduct(clear, whole.ways + more, rest + more, outside - spare + more);
    }
    if (floats.isZero(layouts)) return undefined;
    const cells = new Array<number>(cellCount);
    const chances = new Array<number>(cellCount);
    for (let place = 0; place < cellCount; place++) cells[place] = diagram.frontier.cells[place];
    if (regions > 0) this.weigh(whole, rest, chances);
    return { logLayouts: floats.log(layouts), cells, chances, outsideChance: floats.share(mined, clear) };
  }

  private nothing(): Part {
    const ways = this.floats.push(1);
    this.floats.addOne(ways);
    return { region: 0, halves: undefined, ways, fewest: 0, length: 1 };
  }

  private countRegion(region: number, budget: Budget): void {
    const { floats, waysAt } = this;
    const { frontier, firstNode, firstEdge, from, to, mines, fewest, most } = this.diagram;
    let place = floats.top;
    for (let node = firstNode[region]; node < firstNode[region + 1]; node++) {
      waysAt[node] = place;
      if (most[node] >= 0) place += most[node] - fewest[node] + 1;
    }
    // These steps cover the backward pass as well.
    budget.spend(6 * (place - floats.top));
    floats.push(place - floats.top);
    this.firstWays[region + 1] = place;
    floats.addOne(place - 1);

    for (let box = frontier.firstBox[region + 1] - 1; box >= frontier.firstBox[region]; box--) {
      const size = frontier.sizeOfBox(box);
      for (let edge = firstEdge[box]; edge < firstEdge[box + 1]; edge++) {
        const next = to[edge];
        if (most[next] < 0) continue;
        const factor = BOX_WAYS[size * 9 + mines[edge]];
        const target = waysAt[from[edge]] + fewest[next] + mines[edge] - fewest[from[edge]];
        floats.addMultiples(target, waysAt[next], most[next] - fewest[next] + 1, factor);
      }
    }
  }

  /** Convolves the regions by halves, which needs far less memory than one region at a time. */
  private join(first: number, end: number, budget: Budget): Part {
    if (end - first === 1) {
      const root = this.diagram.firstNode[first];
      const fewest = this.diagram.fewest[root];
      const length = this.diagram.most[root] - fewest + 1;
      return { region: first, halves: undefined, ways: this.waysAt[root], fewest, length };
    }
    const left = this.join(first, (first + end) >> 1, budget);
    const right = this.join((first + end) >> 1, end, budget);
    budget.spend(3 * left.length * right.length);
    const length = left.length + right.length - 1;
    const ways = this.floats.push(length);
    for (let i = 0; i < left.length; i++)
      for (let j = 0; j < right.length; j++)
        this.floats.addProduct(ways + i + j, left.ways + i, right.ways + j, 1);
    return { region: first, halves: [left, right], ways, fewest: left.fewest + right.fewest, length };
  }

  private weigh(part: Part, rest: number, chances: number[]): void {
    if (!part.halves) return this.weighRegion(part, rest, chances);
    const { floats } = this;
    const [left, right] = part.halves;
    const leftRest = floats.push(left.length);
    const rightRest = floats.push(right.length);
    for (let i = 0; i < left.length; i++) {
      for (let j = 0; j < right.length; j++) {
        floats.addProduct(leftRest + i, rest + i + j, right.ways + j, 1);
        floats.addProduct(rightRest + j, rest + i + j, left.ways + i, 1);
      }
    }
    this.weigh(left, leftRest, chances);
    this.weigh(right, rightRest, chances);
  }

  private weighRegion({ region, ways, length }: Part, rest: number, chances: number[]): void {
    const { floats, waysAt } = this;
    const { frontier, firstEdge, from, to, mines, fewest, most } = this.diagram;
    const { top } = floats;
    // A node's rest lies this far after its ways.
    const toRest = floats.push(this.firstWays[region + 1] - ways) - ways;
    floats.addMultiples(ways + toRest, rest, length, 1);

    for (let box = frontier.firstBox[region]; box < frontier.firstBox[region + 1]; box++) {
      const size = frontier.sizeOfBox(box);
      const mined = floats.push(2);
      const clear = mined + 1;
      for (let edge = firstEdge[box]; edge < firstEdge[box + 1]; edge++) {
        const next = to[edge];
        if (most[next] < 0) continue;
        const inBox = mines[edge];
        const factor = BOX_WAYS[size * 9 + inBox];
        const source = waysAt[from[edge]] + toRest + fewest[next] + inBox - fewest[from[edge]];
        const ways = waysAt[next];
        const span = most[next] - fewest[next] + 1;
        floats.addMultiples(ways + toRest, source, span, factor);
        if (inBox > 0) floats.addDotProduct(mined, source, ways, span, factor * inBox);
        if (inBox < size) floats.addDotProduct(clear, source, ways, span, factor * (size - inBox));
      }
      const chance = floats.share(mined, clear);
      for (let copy = 0; copy < size; copy++) chances[frontier.firstCell[box] + copy] = chance;
    }
    floats.top = top;
  }
}

export function impossibleTotal(): GameError {
  return new GameError(
    'impossible-position',
    'This position is impossible: no layout fits both its numbers and its mine total.',
  );
}

/** Counts the layouts of a position that must be possible. */
export function countLayouts(knowledge: Knowledge, clues: readonly number[], work: Workspace): Count {
  const count = work.counter.count(knowledge, clues, work.budget);
  if (!count) throw impossibleTotal();
  return count;
}

/** The unknown cells that these clues settle between them. */
export function concludeFromClues(
  knowledge: Knowledge,
  clues: readonly number[],
  work: Workspace,
): Conclusions {
  const { diagram } = work.counter;
  if (!diagram.build(knowledge, clues, work.budget))
    throw new GameError('impossible-position', 'This position is impossible: no layout fits its numbers.');
  const { boxes, cells, firstCell } = diagram.frontier;
  const found: Conclusions = { safe: [], mines: [] };
  for (let box = 0; box < boxes; box++) {
    const choices = diagram.choices[box];
    if (choices !== 1 && choices !== 1 << diagram.frontier.sizeOfBox(box)) continue;
    for (let place = firstCell[box]; place < firstCell[box + 1]; place++)
      (choices === 1 ? found.safe : found.mines).push(cells[place]);
  }
  return found;
}

/** The unknown cells that these clues settle with the help of the mine total. */
export function concludeFromTotal(
  knowledge: Knowledge,
  clues: readonly number[],
  work: Workspace,
): Conclusions {
  const { cells, chances, outsideChance } = countLayouts(knowledge, clues, work);
  const safe = cells.filter((_, place) => chances[place] === 0);
  const mines = cells.filter((_, place) => chances[place] === 1);
  if (knowledge.unknownLeft > cells.length && (outsideChance === 0 || outsideChance === 1)) {
    work.budget.spend(knowledge.cells);
    const inside = new Set(cells);
    const list = outsideChance === 0 ? safe : mines;
    for (const cell of knowledge.cellsWith(UNKNOWN)) if (!inside.has(cell)) list.push(cell);
  }
  return { safe, mines };
}
