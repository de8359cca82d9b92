/** What the stored formats have in common. Any release must read what an earlier one wrote: see docs/storage.md. */
import * as v from 'valibot';
import { LEVELS } from '../../engine/protocol/learning';
import { MOVE_KINDS, type Move, type MoveKind } from '../../engine/core/move';
import { MAX_NAME_LENGTH, ORIGINS, tidyName } from '../../engine/protocol/summary';
import type { Rules } from '../../engine/core/rules';
import { plainText } from '../../engine/core/text';

export interface Format<T> {
  readonly version: number;
  readonly schema: v.GenericSchema<unknown, T>;
}

export type ParseResult<T> =
  | { readonly state: 'sound'; readonly value: T }
  | { readonly state: 'newer' }
  | { readonly state: 'damaged'; readonly field: string };

/** A schema for every field of a type, optional ones too. A field that a schema lacks would be dropped on reading. */
export type FieldsOf<T> = Record<keyof T, v.GenericSchema>;

export const ID = /^[a-z0-9-]{1,120}$/;
const LAST_DATE = 8.64e15;

export const id = v.pipe(v.string(), v.regex(ID));
export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const time = v.pipe(v.number(), v.minValue(0), v.maxValue(LAST_DATE));
export const name = v.pipe(
  v.string(),
  v.transform((text) => (text.length > MAX_NAME_LENGTH ? tidyName(text) : plainText(text))),
);
export const layout = v.object({ width: count, height: count, minesAt: v.array(count) });
const versioned = v.object({ version: count });

export const SIZE_FIELDS = { width: count, height: count, mines: count };
export const NAMING_FIELDS = { name, namedAt: count };

export const FACT_FIELDS = {
  id,
  startedAt: time,
  origin: v.picklist(ORIGINS),
  day: v.optional(v.pipe(v.string(), v.isoDate())),
  noGuess: v.boolean(),
  level: v.optional(v.picklist(LEVELS)),
  forked: v.optional(v.boolean()),
  assisted: v.boolean(),
  paused: v.boolean(),
  duration: time,
};

export const PLAY_FIELDS = {
  rules: v.object({
    questionMarks: v.boolean(),
    leftClickOnMark: v.picklist(['clear', 'ignore']),
    timeLimit: time,
    community: v.boolean(),
  } satisfies FieldsOf<Rules>),
  moves: v.string(),
  start: v.optional(count),
  hints: v.optional(v.array(count)),
};

export function interpret<T>(format: Format<T>, data: unknown): ParseResult<T> {
  if (!v.is(versioned, data) || data.version < 1) return { state: 'damaged', field: 'version' };
  return data.version > format.version ? { state: 'newer' } : validate(format.schema, data);
}

export function validate<T>(
  schema: v.GenericSchema<unknown, T>,
  data: unknown,
): Exclude<ParseResult<T>, { state: 'newer' }> {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return { state: 'sound', value: result.output };
  return { state: 'damaged', field: v.getDotPath(result.issues[0]) ?? '' };
}

export function passes(check: () => void): boolean {
  try {
    check();
    return true;
  } catch {
    return false;
  }
}

/** A game as it is stored: with its moves as one short text, such as `o40@0 m12@850`. */
export type Packed<T> = Omit<T, 'moves'> & { readonly moves: string };

const LETTERS: Readonly<Record<MoveKind, string>> = { open: 'o', mark: 'm', chord: 'c', flag: 'f' };
const KINDS = new Map(MOVE_KINDS.map((kind) => [LETTERS[kind], kind]));
const MOVE = /^([a-z])(\d+)@(\d[\d.e+-]*)$/;

export function packMoves(moves: readonly Move[]): string {
  return moves.map(({ kind, cell, at }) => `${LETTERS[kind]}${cell}@${at}`).join(' ');
}

/** Throws on a word that is no move. */
export function unpackMoves(text: string): Move[] {
  if (text === '') return [];
  return text.split(' ').map((word) => {
    const match = MOVE.exec(word);
    const kind = match && KINDS.get(match[1]);
    if (!kind) throw new SyntaxError(`Not a move: ${word}`);
    return { kind, cell: Number(match[2]), at: Number(match[3]) };
  });
}
