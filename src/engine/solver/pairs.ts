import type { Knowledge } from './knowledge';
import { CENTRE_BIT, ROW_BITS, firstBit, shifted, sizeOf } from './mask';

/**
 * Two clues that share cells, where `heavy` misses so many more mines than `light` that all its own
 * cells are mines, and all of `light`'s own cells are safe. The masks are those own cells.
 */
export type OnPair = (light: number, safe: number, heavy: number, mines: number) => void;

/** Reports each pair with `clue` in it that settles a cell. The callback may settle cells. */
export function findPairs(knowledge: Knowledge, clue: number, onPair: OnPair): void {
  const { links, missing, offsets, width } = knowledge;
  // The clues that share a cell with this one, as a 5×5 mask.
  let partners = 0;
  for (let bits = links[clue]; bits !== 0; bits &= bits - 1) {
    const bit = firstBit(bits);
    partners |= links[clue + offsets[bit]] << bit;
  }
  for (partners &= ~(1 << (2 * CENTRE_BIT)); partners !== 0; partners &= partners - 1) {
    const bit = firstBit(partners);
    const row = (bit / ROW_BITS) | 0;
    const other = clue + (row - 2) * width + bit - row * ROW_BITS - 2;
    const apart = bit - 2 * CENTRE_BIT;
    const own = links[clue] & ~shifted(links[other], apart);
    const theirs = links[other] & ~shifted(links[clue], -apart);
    if (own === 0 && theirs === 0) continue;
    const excess = missing[other] - missing[clue];
    if (excess === sizeOf(theirs)) onPair(clue, own, other, theirs);
    else if (-excess === sizeOf(own)) onPair(other, theirs, clue, own);
  }
}
