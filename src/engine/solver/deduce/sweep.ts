import { COVERED } from '../../core/face';
import { EMPTY, grown } from '../buffers';
import type { Position } from '../position';
import { MINED, OPEN, type Knowledge } from './knowledge';
import { firstBit } from './mask';

/** Each word of cells has a bit plane for each of these. The four from `NUMBER` on are its binary digits. */
const NUMBER = 0;
const IS_OPEN = 4;
const IS_COVERED = 5;
const NEEDS_ALL = 6;
const IS_MINE = 7;
const PLANES = 8;
const WORD_CELLS = 32;

/**
 * A quick way to load a position. Most clues of a game need all their covered cells, or touch only
 * the mines of those that do. This clears them away 32 cells at a time (bit slicing), and loads only
 * the others. It repeats the job of `Knowledge.load` because loading is most of the cost of the odds on Hard.
 */
export class Sweep {
  /** Rows of words, with an empty word on every side. */
  private bits = EMPTY;
  private stride = 0;

  /** The mines that it finds have no links, so they cannot be forgotten. */
  load(knowledge: Knowledge, position: Position): void {
    const { width, height, faces } = position;
    const stride = (this.stride = (Math.ceil(width / WORD_CELLS) + 1) * PLANES);
    const first = stride + PLANES;
    const end = first + height * stride;
    const bits = (this.bits = grown(this.bits, end + first).fill(0, 0, end + first));
    knowledge.cover(position);

    for (let y = 0; y < height; y++)
      for (let x = 0, word = first + y * stride; x < width; x += WORD_CELLS, word += PLANES)
        this.read(knowledge, faces, y * width + x, Math.min(WORD_CELLS, width - x), word);
    for (let word = first; word < end; word += PLANES)
      if (bits[word + IS_OPEN] !== 0) bits[word + NEEDS_ALL] = this.matching(word, IS_COVERED);
    for (let word = first; word < end; word += PLANES) {
      if (bits[word + IS_COVERED] === 0) continue;
      bits[word + IS_MINE] = bits[word + IS_COVERED] & this.beside(word, NEEDS_ALL);
      bits[word + IS_COVERED] ^= bits[word + IS_MINE];
    }

    for (let y = 0; y < height; y++) {
      for (let x = 0, word = first + y * stride; x < width; x += WORD_CELLS, word += PLANES) {
        for (let left = bits[word + IS_MINE]; left !== 0; left &= left - 1) {
          knowledge.states[y * width + x + firstBit(left)] = MINED;
          knowledge.minesLeft--;
          knowledge.unknownLeft--;
        }
      }
    }
    for (let y = 0; y < height; y++) {
      for (let x = 0, word = first + y * stride; x < width; x += WORD_CELLS, word += PLANES) {
        if (bits[word + IS_OPEN] === 0) continue;
        const finished = this.matching(word, IS_MINE) & ~this.beside(word, IS_COVERED);
        for (let left = bits[word + IS_OPEN] & ~finished; left !== 0; left &= left - 1) {
          const cell = y * width + x + firstBit(left);
          knowledge.open(cell, faces[cell]);
        }
      }
    }
  }

  private read(knowledge: Knowledge, faces: Uint8Array, first: number, length: number, word: number): void {
    const { states } = knowledge;
    let opened = 0;
    let open = 0;
    let ones = 0;
    let twos = 0;
    let fours = 0;
    let eights = 0;
    for (let bit = 0; bit < length; bit++) {
      const face = faces[first + bit];
      if (face >= COVERED) continue;
      states[first + bit] = OPEN;
      opened++;
      open |= 1 << bit;
      ones |= (face & 1) << bit;
      twos |= ((face >> 1) & 1) << bit;
      fours |= ((face >> 2) & 1) << bit;
      eights |= (face >> 3) << bit;
    }
    knowledge.unknownLeft -= opened;
    const { bits } = this;
    bits[word + NUMBER] = ones;
    bits[word + NUMBER + 1] = twos;
    bits[word + NUMBER + 2] = fours;
    bits[word + NUMBER + 3] = eights;
    bits[word + IS_OPEN] = open;
    bits[word + IS_COVERED] = ~open & (-1 >>> (WORD_CELLS - length));
  }

  /** The open cells of a word whose number is that of their neighbours in a plane. */
  private matching(word: number, plane: number): number {
    const { bits, stride } = this;
    let ones = 0;
    let twos = 0;
    let fours = 0;
    let eights = 0;
    // Adds each row's three cells to a binary counter. The centre is open, so it adds nothing.
    for (let at = word + plane - stride; at <= word + plane + stride; at += stride) {
      const west = (bits[at] << 1) | (bits[at - PLANES] >>> 31);
      const east = (bits[at] >>> 1) | (bits[at + PLANES] << 31);
      const low = west ^ east ^ bits[at];
      const high = (west & east) | ((west ^ east) & bits[at]);
      const toTwos = ones & low;
      const toFours = (twos & high) | ((twos ^ high) & toTwos);
      ones ^= low;
      twos ^= high ^ toTwos;
      eights |= fours & toFours;
      fours ^= toFours;
    }
    const digit = word + NUMBER;
    const differing =
      (ones ^ bits[digit]) |
      (twos ^ bits[digit + 1]) |
      (fours ^ bits[digit + 2]) |
      (eights ^ bits[digit + 3]);
    return bits[word + IS_OPEN] & ~differing;
  }

  /** The cells of a word that are in a plane or touch a cell of it. */
  private beside(word: number, plane: number): number {
    const { bits, stride } = this;
    let near = 0;
    for (let at = word + plane - stride; at <= word + plane + stride; at += stride)
      near |=
        bits[at] |
        (bits[at] << 1) |
        (bits[at] >>> 1) |
        (bits[at - PLANES] >>> 31) |
        (bits[at + PLANES] << 31);
    return near;
  }
}
