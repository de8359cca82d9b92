/** The stored formats. Any release must read what an earlier one wrote: see docs/storage.md. */
import * as v from 'valibot';
import { FIRST_CLICKS, checkLayout, sizeOf } from '../../engine/rules/layout';
import type { Listing } from '../../engine/records/leaderboard';
import { checkMoves, checkRecording } from '../../engine/rules/recording';
import { PRESET_NAMES, checkSize } from '../../engine/shared/boardSize';
import { isCell } from '../../engine/shared/grid';
import { MAX_NAME_LENGTH, ORIGINS, RESULTS, tidyName } from '../../engine/shared/summary';
import { unpackGame, unpackMoves, type PackedSave, type StoredGame } from './packing';

export interface Format<T> {
  readonly version: number;
  readonly schema: v.GenericSchema<unknown, T>;
}

export type Reading<T> =
  | { readonly state: 'sound'; readonly value: T }
  | { readonly state: 'newer' }
  | { readonly state: 'damaged'; readonly field: string };

export const ID = /^[a-z0-9-]{1,120}$/;
const LAST_DATE = 8.64e15;
/** One character can carry any number of accents, so its length in code units needs a limit too. */
const MAX_NAME_UNITS = 1024;

const id = v.pipe(v.string(), v.regex(ID));
export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const time = v.pipe(v.number(), v.minValue(0), v.maxValue(LAST_DATE));
const name = v.pipe(
  v.string(),
  v.transform((text) => (text.length > MAX_NAME_LENGTH ? tidyName(text.slice(0, MAX_NAME_UNITS)) : text)),
);
const versioned = v.object({ version: count });
const naming = { name, namedAt: count };
const size = { width: count, height: count, mines: count };
const layout = v.object({ width: count, height: count, minesAt: v.array(count) });

const facts = {
  id,
  startedAt: time,
  origin: v.picklist(ORIGINS),
  day: v.optional(v.pipe(v.string(), v.isoDate())),
  noGuess: v.boolean(),
  assisted: v.boolean(),
  paused: v.boolean(),
  duration: time,
};

const play = {
  rules: v.object({
    questionMarks: v.boolean(),
    leftClickOnMark: v.picklist(['clear', 'ignore']),
    timeLimit: time,
    community: v.boolean(),
  }),
  moves: v.string(),
};

const game = { ...facts, endedAt: time, ...naming, layout, ...play };

export const ENTRY_FIELDS = {
  id,
  difficulty: v.picklist(PRESET_NAMES),
  noGuess: v.boolean(),
  duration: time,
  threeBV: count,
  endedAt: time,
  paused: v.boolean(),
  ...naming,
};

export const EXPORTED_GAME = v.pipe(
  v.object(game),
  v.check((packed) => passes(() => checkRecording(unpackGame(packed)))),
);

export const GAME: Format<StoredGame> = {
  version: 1,
  schema: v.pipe(
    v.object({ ...game, storedAt: count }),
    v.check((packed) => passes(() => checkRecording(unpackGame(packed)))),
  ),
};

export const SAVE: Format<PackedSave> = {
  version: 1,
  schema: v.pipe(
    v.object({
      ...facts,
      ...play,
      size: v.object(size),
      seed: v.number(),
      firstClick: v.picklist(FIRST_CLICKS),
      layout: v.optional(layout),
      start: v.optional(count),
      savedAt: time,
    }),
    v.check((save) => passes(() => checkSave(save))),
  ),
};

export const NAME: Format<{ name: string }> = { version: 1, schema: v.object({ name }) };

export const RESET: Format<object> = { version: 1, schema: v.object({}) };

export const INDEX: Format<{ games: Listing[] }> = {
  version: 1,
  schema: v.object({
    games: v.array(
      v.object({
        summary: v.object({
          ...facts,
          ...size,
          endedAt: time,
          result: v.picklist(RESULTS),
          threeBV: count,
          solvedThreeBV: count,
          clicks: count,
        }),
        ...naming,
        storedAt: count,
      }),
    ),
  }),
};

/** Its games are checked apart, a few at a time. */
export const EXPORT = {
  version: 1,
  schema: v.object({ leaderboard: v.array(v.object(ENTRY_FIELDS)), games: v.array(v.unknown()) }),
};

export function interpret<T>(format: Format<T>, data: unknown): Reading<T> {
  if (!v.is(versioned, data) || data.version < 1) return { state: 'damaged', field: 'version' };
  return data.version > format.version ? { state: 'newer' } : validate(format.schema, data);
}

export function validate<T>(
  schema: v.GenericSchema<unknown, T>,
  data: unknown,
): Exclude<Reading<T>, { state: 'newer' }> {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return { state: 'sound', value: result.output };
  return { state: 'damaged', field: v.getDotPath(result.issues[0]) ?? '' };
}

function checkSave({ size, layout, start, moves, duration }: PackedSave): void {
  const unpacked = unpackMoves(moves);
  checkSize(size);
  checkMoves(size, unpacked, duration);
  if (start !== undefined && !isCell(size, start)) throw new RangeError('The start is off the board.');
  if (!layout) return;
  checkLayout(layout);
  const { width, height, mines } = sizeOf(layout);
  if (width !== size.width || height !== size.height || mines !== size.mines)
    throw new RangeError('The layout is of another size.');
}

function passes(check: () => void): boolean {
  try {
    check();
    return true;
  } catch {
    return false;
  }
}
