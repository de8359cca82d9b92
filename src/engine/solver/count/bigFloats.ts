import { tooTangled } from '../budget';

/** 2 to the power 256. Scaling by it loses nothing. */
const UNIT = Number(1n << 256n);
const PER_UNIT = 1 / UNIT;
const FIRST_LENGTH = 1 << 15;
/** This bounds the memory. */
const MOST_FLOATS = 2_000_000;
const ALMOST_ONE = 1 - Number.EPSILON / 2;

/**
 * A stack of floating-point counts with a wider exponent, each addressed by its place. A count is
 * a value times a power of `UNIT`, since a big board has some 2^40000 layouts. One that is not zero never rounds to zero.
 */
export class BigFloats {
  top = 0;
  private values = new Float64Array(FIRST_LENGTH);
  private scales = new Uint8Array(FIRST_LENGTH);

  /** Pushes zeros, and returns the place of the first. */
  push(length: number): number {
    const first = this.top;
    const end = first + length;
    if (end > this.values.length) this.grow(end);
    const { values, scales } = this;
    for (let place = first; place < end; place++) values[place] = scales[place] = 0;
    this.top = end;
    return first;
  }

  /** Pushes the ways to choose `most` of `cells`, then `most - 1` of them, and so on. */
  pushBinomials(cells: number, most: number, length: number): number {
    const first = this.push(length);
    let value = 1;
    let scale = 0;
    for (let chosen = 0; chosen <= Math.min(most, cells); chosen++) {
      if (most - chosen < length) this.add(first + most - chosen, value, scale);
      value *= (cells - chosen) / (chosen + 1);
      if (value >= UNIT) {
        value *= PER_UNIT;
        scale++;
      } else if (value < 1 && scale > 0) {
        value *= UNIT;
        scale--;
      }
    }
    return first;
  }

  isZero(place: number): boolean {
    return this.values[place] === 0;
  }

  addOne(target: number): void {
    this.add(target, 1, 0);
  }

  /** Adds a multiple of one run of counts to another. */
  addMultiples(target: number, source: number, length: number, factor: number): void {
    const { values, scales } = this;
    for (let at = 0; at < length; at++) {
      const value = values[source + at] * factor;
      if (value < UNIT && scales[source + at] === scales[target + at]) values[target + at] += value;
      else if (value !== 0) this.addAcrossScales(target + at, value, scales[source + at]);
    }
  }

  addDotProduct(target: number, first: number, second: number, length: number, factor: number): void {
    const { values, scales } = this;
    const scale = scales[first] + scales[second];
    let sum = 0;
    for (let at = 0; at < length; at++) {
      const product = values[first + at] * values[second + at];
      if (scales[first + at] + scales[second + at] === scale) sum += product;
      else this.add(target, product * factor, scales[first + at] + scales[second + at]);
    }
    this.add(target, sum * factor, scale);
  }

  addProduct(target: number, first: number, second: number, factor: number): void {
    const { values, scales } = this;
    this.add(target, values[first] * values[second] * factor, scales[first] + scales[second]);
  }

  /** `part / (part + rest)`, which is 0 or 1 only where one of the two is zero. */
  share(part: number, rest: number): number {
    const { values, scales } = this;
    if (values[part] === 0) return 0;
    if (values[rest] === 0) return 1;
    let ratio = values[rest] / values[part];
    for (let gap = scales[rest] - scales[part]; gap !== 0; gap -= Math.sign(gap))
      ratio *= gap > 0 ? UNIT : PER_UNIT;
    return Math.min(Math.max(1 / (1 + ratio), Number.MIN_VALUE), ALMOST_ONE);
  }

  log(place: number): number {
    return Math.log(this.values[place]) + this.scales[place] * Math.log(UNIT);
  }

  private add(target: number, value: number, scale: number): void {
    if (value < UNIT && scale === this.scales[target]) this.values[target] += value;
    else if (value !== 0) this.addAcrossScales(target, value, scale);
  }

  private addAcrossScales(target: number, value: number, scale: number): void {
    const { values, scales } = this;
    for (; value >= UNIT; scale++) value *= PER_UNIT;
    // Two scales apart, the smaller count is far below the precision of the larger.
    const gap = scale - scales[target];
    if (gap > 0) {
      values[target] = value + (gap === 1 ? values[target] * PER_UNIT : 0);
      scales[target] = scale;
    } else if (gap >= -1) {
      values[target] += gap === 0 ? value : value * PER_UNIT;
    }
  }

  /** Allocates the most at once, because untouched pages cost nothing, while doubling would leave copies behind. */
  private grow(length: number): void {
    if (length > MOST_FLOATS) throw tooTangled();
    const { values, scales } = this;
    this.values = new Float64Array(MOST_FLOATS);
    this.scales = new Uint8Array(MOST_FLOATS);
    this.values.set(values);
    this.scales.set(scales);
  }
}
