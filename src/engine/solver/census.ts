import type { Budget } from './budget';
import { Diagram } from './diagram';
import type { Knowledge } from './knowledge';
import { NO_ROOM, withRoom } from './scratch';
import { Tallies } from './tallies';

/** Some regions taken together: the tallies from `ways` on count their layouts by number of mines. */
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

/**
 * Counts the layouts that meet some clues and the mine total. Going up, each node and part learns its
 * *ways*: its layouts, by number of mines. Going down it learns the *rest*: for each of those numbers,
 * the layouts of everything else. Their products weigh each choice.
 */
class Census {
  readonly diagram = new Diagram();
  /** The chance of a mine in a cell of each box, and in an unknown cell that is in no box. */
  boxChances = new Float64Array();
  outsideChance = 0;
  private readonly tallies = new Tallies();
  /** By node, the place of its ways. */
  private waysAt = NO_ROOM;
  /** By region, with one more entry at the end: the place of its nodes' ways. */
  private firstWays = NO_ROOM;
  private layouts = 0;

  /** The natural logarithm of the number of layouts. */
  get logLayouts(): number {
    return this.tallies.log(this.layouts);
  }

  /** False if no layout fits. */
  take(knowledge: Knowledge, clues: readonly number[], budget: Budget): boolean {
    const { diagram, tallies } = this;
    if (!diagram.build(knowledge, clues, budget)) return false;
    const { regions, boxes, cellCount } = diagram.frontier;
    this.waysAt = withRoom(this.waysAt, diagram.firstNode[regions]);
    this.firstWays = withRoom(this.firstWays, regions + 1);
    if (boxes > this.boxChances.length) this.boxChances = new Float64Array(2 * boxes);
    tallies.top = 0;
    for (let region = 0; region < regions; region++) this.countRegion(region, budget);
    const whole = regions > 0 ? this.join(0, regions, budget) : this.nothing();

    const outside = knowledge.unknownLeft - cellCount;
    const spare = knowledge.minesLeft - whole.fewest;
    budget.spend(Math.max(Math.min(spare, outside), 0) + whole.length);
    const rest = tallies.pushBinomials(outside, spare, whole.length);
    const layouts = (this.layouts = tallies.push(1));
    const mined = tallies.push(1);
    const clear = tallies.push(1);
    for (let more = 0; more < whole.length; more++) {
      tallies.addProduct(layouts, whole.ways + more, rest + more, 1);
      tallies.addProduct(mined, whole.ways + more, rest + more, spare - more);
      tallies.addProduct(clear, whole.ways + more, rest + more, outside - spare + more);
    }
    if (tallies.isZero(layouts)) return false;
    this.outsideChance = tallies.share(mined, clear);
    if (regions > 0) this.weigh(whole, rest);
    return true;
  }

  private nothing(): Part {
    const ways = this.tallies.push(1);
    this.tallies.addOne(ways);
    return { region: 0, halves: undefined, ways, fewest: 0, length: 1 };
  }

  private countRegion(region: number, budget: Budget): void {
    const { tallies, waysAt } = this;
    const { frontier, firstNode, firstEdge, from, to, mines, fewest, most } = this.diagram;
    let place = tallies.top;
    for (let node = firstNode[region]; node < firstNode[region + 1]; node++) {
      waysAt[node] = place;
      if (most[node] >= 0) place += most[node] - fewest[node] + 1;
    }
    // This pays for the way down as well.
    budget.spend(6 * (place - tallies.top));
    tallies.push(place - tallies.top);
    this.firstWays[region + 1] = place;
    tallies.addOne(place - 1);

    for (let box = frontier.firstBox[region + 1] - 1; box >= frontier.firstBox[region]; box--) {
      const size = frontier.sizeOfBox(box);
      for (let edge = firstEdge[box]; edge < firstEdge[box + 1]; edge++) {
        const next = to[edge];
        if (most[next] < 0) continue;
        const factor = BOX_WAYS[size * 9 + mines[edge]];
        const target = waysAt[from[edge]] + fewest[next] + mines[edge] - fewest[from[edge]];
        for (let more = most[next] - fewest[next]; more >= 0; more--)
          tallies.addMultiple(target + more, waysAt[next] + more, factor);
      }
    }
  }

  /** By halves, which needs far less memory than one region at a time. */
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
    const ways = this.tallies.push(length);
    for (let i = 0; i < left.length; i++)
      for (let j = 0; j < right.length; j++)
        this.tallies.addProduct(ways + i + j, left.ways + i, right.ways + j, 1);
    return { region: first, halves: [left, right], ways, fewest: left.fewest + right.fewest, length };
  }

  private weigh(part: Part, rest: number): void {
    if (!part.halves) return this.weighRegion(part, rest);
    const { tallies } = this;
    const [left, right] = part.halves;
    const leftRest = tallies.push(left.length);
    const rightRest = tallies.push(right.length);
    for (let i = 0; i < left.length; i++) {
      for (let j = 0; j < right.length; j++) {
        tallies.addProduct(leftRest + i, rest + i + j, right.ways + j, 1);
        tallies.addProduct(rightRest + j, rest + i + j, left.ways + i, 1);
      }
    }
    this.weigh(left, leftRest);
    this.weigh(right, rightRest);
  }

  private weighRegion({ region, ways, length }: Part, rest: number): void {
    const { tallies, waysAt } = this;
    const { frontier, firstEdge, from, to, mines, fewest, most } = this.diagram;
    const { top } = tallies;
    // A node's rest lies this far after its ways.
    const toRest = tallies.push(this.firstWays[region + 1] - ways) - ways;
    for (let more = 0; more < length; more++) tallies.addMultiple(ways + toRest + more, rest + more, 1);

    for (let box = frontier.firstBox[region]; box < frontier.firstBox[region + 1]; box++) {
      const size = frontier.sizeOfBox(box);
      const mined = tallies.push(2);
      const clear = mined + 1;
      for (let edge = firstEdge[box]; edge < firstEdge[box + 1]; edge++) {
        const next = to[edge];
        if (most[next] < 0) continue;
        const inBox = mines[edge];
        const factor = BOX_WAYS[size * 9 + inBox];
        const source = waysAt[from[edge]] + toRest + fewest[next] + inBox - fewest[from[edge]];
        for (let more = most[next] - fewest[next]; more >= 0; more--) {
          const after = waysAt[next] + more;
          tallies.addMultiple(after + toRest, source + more, factor);
          if (inBox > 0) tallies.addProduct(mined, source + more, after, factor * inBox);
          if (inBox < size) tallies.addProduct(clear, source + more, after, factor * (size - inBox));
        }
      }
      this.boxChances[box] = tallies.share(mined, clear);
    }
    tallies.top = top;
  }
}

/** Shared, for its memory alone: nothing is kept from one count for the next. */
export const census = new Census();
