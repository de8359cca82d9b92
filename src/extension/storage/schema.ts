/** What the stored formats have in common. Any release must read what an earlier one wrote: see docs/storage.md. */
import * as v from 'valibot';
import { LEVELS } from '../../engine/protocol/learning';
import { checkLayout, sizeOf } from '../../engine/rules/layout';
import { checkMoves, type SavedGame } from '../../engine/rules/recording';
import { checkSize, isSameSize, type BoardSize } from '../../engine/core/boardSize';
import { isCell } from '../../engine/core/grid';
import { MOVE_KINDS, type Move } from '../../engine/core/move';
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
  if (data.version > format.version) return { state: 'newer' };
  const result = v.safeParse(format.schema, data, { abortEarly: true });
  if (result.success) return { state: 'sound', value: result.output };
  return { state: 'damaged', field: v.getDotPath(result.issues[0]) ?? '' };
}

type Play = Packed<Pick<SavedGame, 'layout' | 'start' | 'moves' | 'duration'>>;

/** Whether a stored game's mines, start and moves all fit a board of this size. */
export function isPlayable(size: BoardSize, { layout, start, moves, duration }: Play): boolean {
  try {
    checkSize(size);
    if (layout) checkLayout(layout);
    checkMoves(size, unpackMoves(moves), duration);
  } catch {
    return false;
  }
  return (start === undefined || isCell(size, start)) && (!layout || isSameSize(size, sizeOf(layout)));
}

/** A game as it is stored: with its moves as one short text, such as `o40@0 m12@850`. */
export type Packed<T> = Omit<T, 'moves'> & { readonly moves: string };

const KINDS = new Map(MOVE_KINDS.map((kind) => [kind[0], kind]));
const MOVE = /^([a-z])(\d+)@(\d[\d.e+-]*)$/;

export function packMoves(moves: readonly Move[]): string {
  return moves.map(({ kind, cell, at }) => `${kind[0]}${cell}@${at}`).join(' ');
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
