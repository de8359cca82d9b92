import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { GameError } from './error';

/** Draws a whole number from 0 up to, but not including, `limit`. */
export type Random = (limit: number) => number;

export function seededRandom(seed: number): Random {
  if (!Number.isSafeInteger(seed))
    throw new GameError('bad-seed', 'A seed is a whole number, not {0}.', seed);
  const generator = xoroshiro128plus(seed);
  // Without the jump, nearby seeds give similar boards.
  generator.jump();
  return (limit) => uniformInt(generator, 0, limit - 1);
}
