/** The file that an export makes. It may hold 256 MB, so it is written and read a piece at a time. */
import * as v from 'valibot';
import { encodeText, utf16Encoding } from '../../engine/formats/text';
import type { StoredEntry } from '../../engine/records/leaderboard';
import { GameError } from '../../engine/core/error';
import type { PracticeResult } from '../../engine/protocol/learning';
import { PACKED_GAME, versionOf, type PackedGame } from './games';
import { ENTRY } from './leaderboard';
import { breakIfMany, joinBytes, letOthersRun } from './pacing';
import { PRACTICE_RESULT } from './practice';
import { count, interpret, time, validate } from './schema';

const MEGABYTE = 1024 * 1024;
export const MAX_IMPORT_BYTES = 256 * MEGABYTE;

const KIND = 'minesweeper-records';
const PIECE_BYTES = 256 * 1024;
/** Far more than the commas and spaces between the records of any export. */
const MAX_OUTLINE_LENGTH = 16 * MEGABYTE;

interface Exported {
  /** Only the entries whose games are not among `games`: those from other machines. */
  readonly leaderboard: readonly Omit<StoredEntry, 'storedAt'>[];
  readonly games: readonly PackedGame[];
  readonly practice: readonly PracticeResult[];
}

const record = v.object({ record: count });

/** The file with `{"record":n}` in the place of each record. */
const OUTLINE = {
  version: 1,
  schema: v.object({
    leaderboard: v.array(record),
    games: v.array(record),
    // Apart from `games`, where version 1.0 would import them and rank them.
    version2Games: v.optional(v.array(record), []),
    practice: v.optional(v.array(record), []),
  }),
};

/** One record a line, so that the file is easy to search and compare. */
export async function writeExport({ leaderboard, games, practice }: Exported): Promise<Uint8Array> {
  const lists = {
    leaderboard,
    games: games.filter((game) => versionOf(game) === 1),
    version2Games: games.filter((game) => versionOf(game) === 2),
    practice,
  };
  const pieces: Uint8Array[] = [];
  let text = `{"format":"${KIND}","version":${OUTLINE.version}`;
  for (const [key, records] of Object.entries<readonly object[]>(lists)) {
    text += `,"${key}":[`;
    for (const [index, record] of records.entries()) {
      text += `${index > 0 ? ',' : ''}\n${JSON.stringify({ ...record, storedAt: undefined })}`;
      if (text.length < PIECE_BYTES) continue;
      pieces.push(encodeText(text));
      text = '';
      await letOthersRun();
    }
    text += '\n]';
  }
  return joinBytes([...pieces, encodeText(`${text}}\n`)]);
}

/** Checks the whole file, and throws a `GameError` that names the first fault. `onPiece` may throw to stop it. */
export async function readExport(bytes: Uint8Array, onPiece: (share: number) => void): Promise<Exported> {
  const { outline, records } = await split(bytes, onPiece);
  if (outline.trim() === '') throw new GameError('import-empty', 'This file is empty.');
  if (!outline.includes(KIND)) throw notAnExport();
  const data = parse(outline);
  if (!v.is(v.object({ format: v.literal(KIND) }), data)) throw notAnExport();
  await breakIfMany(records.length);
  const reading = interpret(OUTLINE, data);
  await breakIfMany(records.length);
  if (reading.state === 'newer')
    throw new GameError(
      'import-newer',
      'This file comes from a newer version of Minesweeper. Update to import it.',
    );
  if (reading.state === 'damaged') throw damagedAt(reading.field);

  let checked = 0;
  let sinceBreak = 0;
  async function check<T>(
    list: readonly { record: number }[],
    schema: v.GenericSchema<unknown, T>,
    fault: (data: unknown, index: number) => GameError,
  ): Promise<T[]> {
    const values: T[] = [];
    for (const [index, { record }] of list.entries()) {
      const data = parse(records[record]);
      const result = validate(schema, data);
      if (result.state === 'damaged') throw fault(data, index);
      values.push(result.value);
      checked++;
      if ((sinceBreak += records[record].length) < PIECE_BYTES) continue;
      sinceBreak = 0;
      onPiece(0.5 + checked / records.length / 2);
      await letOthersRun();
    }
    return values;
  }
  const { leaderboard, games, version2Games, practice } = reading.value;
  return {
    games: await check([...games, ...version2Games], PACKED_GAME, damagedGame),
    leaderboard: await check(leaderboard, v.omit(ENTRY, ['storedAt']), () => damagedAt('leaderboard')),
    practice: await check(practice, PRACTICE_RESULT, () => damagedAt('practice')),
  };
}

/**
 * Cuts out the text of each object that lies directly within the outermost one, so that no single
 * `JSON.parse` is long. It follows only braces and strings, and leaves all checking to the parser.
 */
async function split(
  bytes: Uint8Array,
  onPiece: (share: number) => void,
): Promise<{ outline: string; records: string[] }> {
  const records: string[] = [];
  let outline = '';
  /** The text since a record last began or ended. */
  let run = '';
  let depth = 0;
  let isInString = false;
  /** Where the character after a backslash is, counted in the current piece. */
  let escaped = -1;
  for await (const piece of decode(bytes, onPiece)) {
    let taken = 0;
    for (const { 0: character, index } of piece.matchAll(/["\\{}]/g)) {
      if (index === escaped) continue;
      if (character === '"') isInString = !isInString;
      else if (isInString) escaped = character === '\\' ? index + 1 : escaped;
      else if (character === '{' && ++depth === 2) {
        outline += `${run}${piece.slice(taken, index)}{"record":${records.length}}`;
        [run, taken] = ['', index];
      } else if (character === '}' && --depth === 1) {
        records.push(run + piece.slice(taken, index + 1));
        [run, taken] = ['', index + 1];
      }
    }
    run += piece.slice(taken);
    escaped -= piece.length;
    if (outline.length + run.length > MAX_OUTLINE_LENGTH) throw notAnExport();
  }
  return { outline: outline + run, records };
}

async function* decode(bytes: Uint8Array, onPiece: (share: number) => void): AsyncGenerator<string> {
  if (bytes.length > MAX_IMPORT_BYTES) {
    const limit = MAX_IMPORT_BYTES / MEGABYTE;
    throw new GameError('import-too-large', 'This file is too large to import. The limit is {0} MB.', limit);
  }
  const decoder = new TextDecoder(utf16Encoding(bytes) ?? 'utf-8', { fatal: true });
  for (let start = 0; start < bytes.length; start += PIECE_BYTES) {
    if (start > 0) await letOthersRun();
    onPiece(start / bytes.length / 2);
    const end = start + PIECE_BYTES;
    try {
      yield decoder.decode(bytes.subarray(start, end), { stream: end < bytes.length });
    } catch {
      throw new GameError(
        'import-encoding',
        'This file is not UTF-8 or UTF-16 text. Choose a file made by Export Records.',
      );
    }
  }
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new GameError(
      'import-damaged',
      'This export is not valid JSON. It may have been cut short or edited. Nothing was imported.',
    );
  }
}

const DESCRIBABLE_GAME = v.object({ endedAt: time, layout: v.object({ width: count, height: count }) });

function damagedGame(data: unknown, index: number): GameError {
  if (!v.is(DESCRIBABLE_GAME, data))
    return new GameError(
      'import-damaged',
      'Game {0} in this export is damaged. Nothing was imported.',
      index + 1,
    );
  return new GameError(
    'import-damaged',
    'The {0}×{1} game of {2} in this export is damaged. Nothing was imported.',
    data.layout.width,
    data.layout.height,
    // Swedish dates read 2026-01-31 14:05, which is clear in any language.
    new Date(data.endedAt).toLocaleString('sv', { dateStyle: 'short', timeStyle: 'short' }),
  );
}

function notAnExport(): GameError {
  return new GameError(
    'import-wrong-file',
    'This file holds no Minesweeper records. Choose a file made by Export Records.',
  );
}

function damagedAt(field: string): GameError {
  return new GameError('import-damaged', 'This export is damaged at {0}. Nothing was imported.', field);
}
