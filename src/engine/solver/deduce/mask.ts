/**
 * A mask is a set of cells around a centre, one bit each:
 *
 *      0  1  2
 *      5  ·  7
 *     10 11 12
 *
 * Rows are five bits apart, so a mask can be shifted two cells either way without wrapping onto itself.
 */
export const ROW_BITS = 5;
export const CENTRE_BIT = 6;
export const TOP_ROW = 0b00000_00000_00111;
export const LEFT_COLUMN = 0b00001_00001_00001;
export const ALL_AROUND = 0b00111_00101_00111;

const SIZES = new Uint8Array(ALL_AROUND + 1);
for (let mask = 1; mask <= ALL_AROUND; mask++) SIZES[mask] = SIZES[mask >> 1] + (mask & 1);

export function sizeOf(mask: number): number {
  return SIZES[mask];
}

export function firstBit(mask: number): number {
  return 31 - Math.clz32(mask & -mask);
}

/** The centre, as a mask around the neighbour at `bit`. */
export function seenFrom(bit: number): number {
  return (1 << (2 * CENTRE_BIT)) >> bit;
}

/** The same cells, for a centre that lies `bits` earlier. */
export function shifted(mask: number, bits: number): number {
  return bits >= 0 ? mask << bits : mask >> -bits;
}
