import { tooTangled, type Budget } from './budget';
import { Frontier } from './frontier';
import type { Knowledge } from './knowledge';
import { Layer } from './layer';
import { NO_ROOM, withRoom } from './scratch';

/** A key holds, in four bits a slot, the mines that each unfinished clue has been given. */
const SLOTS_PER_WORD = 8;
/** These two bound the memory. */
const MOST_EDGES = 500_000;
const MOST_LAYER_WORDS = 250_000;
const STEPS_PER_EDGE = 8;
const STEPS_PER_CLUE = 30;
const DEAD_END = -1;

/**
 * Every way to meet some clues, as a layered graph for each region. An edge puts a number of mines
 * in a box. Ways that leave the unfinished clues asking for the same lead to the same node, so the
 * graph stays small where the ways are countless. Each path from root to end meets every clue.
 */
export class Diagram {
  readonly frontier = new Frontier();
  /** By region, with one more entry at the end. A region's first node is its root and its last its end. */
  firstNode = NO_ROOM;
  /** By box, with one more entry at the end. */
  firstEdge = NO_ROOM;
  /** By box: bit `n` is set if some path gives it `n` mines. */
  choices = NO_ROOM;
  /** By edge. */
  from = NO_ROOM;
  to = NO_ROOM;
  mines = NO_ROOM;
  /** By node: the range of the mines on the way to the end. `most` is negative at a dead end. */
  fewest = NO_ROOM;
  most = NO_ROOM;

  private nodes = 0;
  private layer = new Layer();
  private nextLayer = new Layer();
  /** By word of a key: what one mine in the box adds, and what the clues that end there take away. */
  private perMine = NO_ROOM;
  private finished = NO_ROOM;

  /** False if the clues cannot all be met. */
  build(knowledge: Knowledge, clues: readonly number[], budget: Budget): boolean {
    const { frontier } = this;
    budget.spend(STEPS_PER_CLUE * clues.length);
    frontier.arrange(knowledge, clues);
    this.firstNode = withRoom(this.firstNode, frontier.regions + 1);
    this.firstEdge = withRoom(this.firstEdge, frontier.boxes + 1);
    this.choices = withRoom(this.choices, frontier.boxes);
    this.nodes = 0;
    for (let region = 0; region < frontier.regions; region++) {
      const words = Math.ceil(frontier.slotsUsed[region] / SLOTS_PER_WORD);
      this.startRegion(words);
      for (let box = frontier.firstBox[region]; box < frontier.firstBox[region + 1]; box++) {
        this.addBox(box, words, budget);
        if (this.layer.size === 0) return false;
      }
      this.firstNode[region + 1] = this.nodes;
      this.traceBack(region);
    }
    return true;
  }

  private startRegion(words: number): void {
    this.perMine = withRoom(this.perMine, words);
    this.finished = withRoom(this.finished, words);
    this.layer.clear(words, 1);
    for (let word = 0; word < words; word++) this.layer.keys[word] = 0;
    this.layer.intern();
    this.nodes++;
  }

  private addBox(box: number, words: number, budget: Budget): void {
    const { layer, nextLayer, perMine, finished, frontier, nodes } = this;
    const { tieSlot, tieMissing, tieRoom } = frontier;
    const firstTie = frontier.firstTie[box];
    const endTie = frontier.firstTie[box + 1];
    const size = frontier.sizeOfBox(box);
    let edge = this.firstEdge[box];
    this.makeRoom(edge, layer.size * (size + 1), words);

    for (let word = 0; word < words; word++) perMine[word] = finished[word] = 0;
    for (let tie = firstTie; tie < endTie; tie++) {
      const slot = tieSlot[tie];
      perMine[wordOf(slot)] += 1 << shiftOf(slot);
      if (tieRoom[tie] === 0) finished[wordOf(slot)] += tieMissing[tie] << shiftOf(slot);
    }

    const { from, to, mines: edgeMines } = this;
    const { keys, size: states } = layer;
    const nextKeys = nextLayer.keys;
    for (let state = 0; state < states; state++) {
      const key = state * words;
      let fewest = 0;
      let most = size;
      for (let tie = firstTie; tie < endTie; tie++) {
        const slot = tieSlot[tie];
        const wanted = tieMissing[tie] - ((keys[key + wordOf(slot)] >> shiftOf(slot)) & 15);
        most = Math.min(most, wanted);
        fewest = Math.max(fewest, wanted - tieRoom[tie]);
      }
      for (let mines = fewest; mines <= most; mines++, edge++) {
        const draft = nextLayer.size * words;
        for (let word = 0; word < words; word++)
          nextKeys[draft + word] = keys[key + word] + Math.imul(mines, perMine[word]) - finished[word];
        from[edge] = nodes - states + state;
        to[edge] = nodes + nextLayer.intern();
        edgeMines[edge] = mines;
      }
    }
    budget.spend((edge - this.firstEdge[box]) * (STEPS_PER_EDGE + words));
    this.firstEdge[box + 1] = edge;
    this.nodes += nextLayer.size;
    this.layer = nextLayer;
    this.nextLayer = layer;
  }

  private makeRoom(edges: number, added: number, words: number): void {
    if (edges + added > MOST_EDGES || added * words > MOST_LAYER_WORDS) throw tooTangled();
    this.nextLayer.clear(words, added);
    if (edges + added <= this.from.length) return;
    this.from = withRoom(this.from, edges + added);
    this.to = withRoom(this.to, edges + added);
    this.mines = withRoom(this.mines, edges + added);
  }

  private traceBack(region: number): void {
    const { firstEdge, from, to, mines, nodes } = this;
    const { firstBox } = this.frontier;
    const fewest = (this.fewest = withRoom(this.fewest, nodes));
    const most = (this.most = withRoom(this.most, nodes));
    for (let node = this.firstNode[region]; node < nodes; node++) most[node] = DEAD_END;
    fewest[nodes - 1] = most[nodes - 1] = 0;
    for (let box = firstBox[region + 1] - 1; box >= firstBox[region]; box--) {
      let choices = 0;
      for (let edge = firstEdge[box]; edge < firstEdge[box + 1]; edge++) {
        if (most[to[edge]] === DEAD_END) continue;
        const node = from[edge];
        const least = fewest[to[edge]] + mines[edge];
        if (most[node] === DEAD_END || least < fewest[node]) fewest[node] = least;
        most[node] = Math.max(most[node], most[to[edge]] + mines[edge]);
        choices |= 1 << mines[edge];
      }
      this.choices[box] = choices;
    }
  }
}

function wordOf(slot: number): number {
  return slot >> 3;
}

function shiftOf(slot: number): number {
  return (slot & 7) << 2;
}
