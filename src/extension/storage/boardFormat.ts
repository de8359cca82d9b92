/** The leaderboard in `globalState`. Its entries are rows, since each update rewrites all that is there. */
import * as v from 'valibot';
import type { Leaderboard } from '../../engine/records/leaderboard';
import { ENTRY_FIELDS, count, type Format } from './formats';

const VERSION = 1;
const { id, difficulty, noGuess, duration, threeBV, endedAt, paused, name, namedAt } = ENTRY_FIELDS;

const row = v.pipe(
  v.tuple([id, difficulty, noGuess, duration, threeBV, endedAt, paused, name, namedAt, count]),
  v.transform(([id, difficulty, noGuess, duration, threeBV, endedAt, paused, name, namedAt, storedAt]) => {
    return { id, difficulty, noGuess, duration, threeBV, endedAt, paused, name, namedAt, storedAt };
  }),
);

export const LEADERBOARD: Format<Leaderboard> = {
  version: VERSION,
  schema: v.object({ resetAt: count, entries: v.array(row) }),
};

export const LEADERBOARD_HEAD: Format<{ resetAt: number }> = {
  version: VERSION,
  schema: v.object({ resetAt: count }),
};

export function packBoard({ resetAt, entries }: Leaderboard): object {
  const rows = entries.map((entry) => {
    const { id, difficulty, noGuess, duration, threeBV, endedAt, paused, name, namedAt, storedAt } = entry;
    return [id, difficulty, noGuess, duration, threeBV, endedAt, paused, name, namedAt, storedAt];
  });
  return { version: VERSION, resetAt, entries: rows };
}
