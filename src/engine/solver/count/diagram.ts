import { tooTangled, type Budget } from '../budget';
import { EMPTY, grown } from '../buffers';
import type { Knowledge } from '../deduce/knowledge';
import { Frontier } from './frontier';

/** A key holds, in four bits a slot, the mines that each unfinished clue has been given. */
const SLOTS_PER_WORD = 8;
/** These two bound the memory. */
const MOST_EDGES = 500_000;
const MOST_LAYER_WORDS = 250_000;
const STEPS_PER_EDGE = 8;
const STEPS_PER_CLUE = 30;
const DEAD_END = -1;
/** Up to this many keys, looking at each is quicker than hashing. */
const FEW = 32;

/**
 * Every way to meet some clues, as a decision diagram for each region, built by frontier-based search.
 * A layer is a box, and an edge puts a number of mines in it. Choices that leave the unfinished clues
 * needing the same mines share a node, so the graph stays small. Each path from root to end meets every clue.
 */
export class Diagram {
  readonly frontier = new Frontier();
  /** By region, with one more entry at the end. A region's first node is its root and its last its end. */
  firstNode = EMPTY;
  /** By box, with one more entry at the end. */
  firstEdge = EMPTY;
  /** By box: bit `n` is set if some path gives it `n` mines. */
  choices = EMPTY;
  /** By edge. */
  from = EMPTY;
  to = EMPTY;
  mines = EMPTY;
  /** By node: the range of the mines on the way to the end. `most` is negative at a dead end. */
  fewest = EMPTY;
  most = EMPTY;

  private nodes = 0;
  private layer = new Layer();
  private nextLayer = new Layer();
  /** By word of a key: what one mine in the box adds, and what the clues that end there take away. */
  private perMine = EMPTY;
  private finished = EMPTY;

  /** False if the clues cannot all be met. */
  build(knowledge: Knowledge, clues: readonly number[], budget: Budget): boolean {
    const { frontier } = this;
    budget.spend(STEPS_PER_CLUE * clues.length);
    frontier.arrange(knowledge, clues);
    this.firstNode = grown(this.firstNode, frontier.regions + 1);
    this.firstEdge = grown(this.firstEdge, frontier.boxes + 1);
    this.choices = grown(this.choices, frontier.boxes);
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
    this.perMine = grown(this.perMine, words);
    this.finished = grown(this.finished, words);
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
    this.reserve(edge, layer.size * (size + 1), words);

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

  private reserve(edges: number, added: number, words: number): void {
    if (edges + added > MOST_EDGES || added * words > MOST_LAYER_WORDS) throw tooTangled();
    this.nextLayer.clear(words, added);
    if (edges + added <= this.from.length) return;
    this.from = grown(this.from, edges + added);
    this.to = grown(this.to, edges + added);
    this.mines = grown(this.mines, edges + added);
  }

  private traceBack(region: number): void {
    const { firstEdge, from, to, mines, nodes } = this;
    const { firstBox } = this.frontier;
    const fewest = (this.fewest = grown(this.fewest, nodes));
    const most = (this.most = grown(this.most, nodes));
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

/** A set of keys, each `words` integers long, numbered in the order of their arrival. */
class Layer {
  size = 0;
  keys = EMPTY;
  private words = 1;
  private table = EMPTY;
  private tableBits = 0;

  /** Empties the layer and makes room for `most` keys. */
  clear(words: number, most: number): void {
    this.size = 0;
    this.words = words;
    if (this.keys.length < most * words) this.keys = grown(this.keys, most * words);
    this.tableBits = most <= FEW && words === 1 ? 0 : 33 - Math.clz32(most);
    if (this.tableBits > 0)
      this.table = grown(this.table, 1 << this.tableBits).fill(-1, 0, 1 << this.tableBits);
  }

  /** The number of the key that was just written after the last one. It is kept if it is new. */
  intern(): number {
    if (this.tableBits > 0) return this.internByHash();
    const { keys, size } = this;
    let found = 0;
    while (keys[found] !== keys[size]) found++;
    if (found === size) this.size++;
    return found;
  }

  private internByHash(): number {
    const { keys, table, words, size, tableBits } = this;
    const draft = size * words;
    let hash = 0;
    for (let word = 0; word < words; word++) hash = Math.imul(hash ^ keys[draft + word], 0x9e3779b1);
    for (let place = hash >>> (32 - tableBits); ; place = (place + 1) & ((1 << tableBits) - 1)) {
      const found = table[place];
      if (found < 0) return (table[place] = this.size++);
      let word = 0;
      while (word < words && keys[found * words + word] === keys[draft + word]) word++;
      if (word === words) return found;
    }
  }
}
