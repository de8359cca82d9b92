/** The file that an export makes. It may hold 256 MB, so it is written a piece at a time, and read in the worker. */
import * as v from 'valibot';
import { encodeText, utf16Encoding } from '../../engine/formats/text';
import type { StoredEntry } from '../../engine/records/leaderboard';
import { GameError } from '../../engine/core/error';
import { encodeJson } from './disk';
import { PACKED_GAME, versionOf, type PackedGame } from './games';
import { ENTRY } from './leaderboard';
import { joinBytes, letOthersRun } from './pacing';
import { PRACTICE_RESULT, type PracticeResult } from './practice';
import { count, interpret, time } from './schema';

export const MAX_IMPORT_BYTES = 256 * 1024 * 1024;

const KIND = 'minesweeper-records';
const PIECE_BYTES = 256 * 1024;
const GAMES_PER_BATCH = 500;

interface Exported {
  /** Only the entries whose games are not among `games`: those from other machines. */
  readonly leaderboard: readonly Omit<StoredEntry, 'storedAt'>[];
  readonly games: readonly PackedGame[];
  readonly practice: readonly PracticeResult[];
}

/** An export that has been checked. Its games are in batches of JSON, which leave the worker without being copied. */
export interface CheckedExport extends Omit<Exported, 'games'> {
  readonly batches: ArrayBuffer[];
  readonly total: number;
}

const list = v.array(v.looseObject({}));

const EXPORT = {
  version: 1,
  schema: v.object({
    leaderboard: v.array(v.omit(ENTRY, ['storedAt'])),
    games: list,
    // These are kept out of `games`, from which release 1.0 would import them and rank them.
    version2Games: v.optional(list, []),
    practice: v.optional(v.array(PRACTICE_RESULT), []),
    // These are kept out of `practice`, where older versions would refuse the whole file as damaged.
    sprints: v.optional(v.array(PRACTICE_RESULT), []),
  }),
};

/** One record a line, so that the file is easy to search and compare. */
export async function writeExport({ leaderboard, games, practice }: Exported): Promise<Uint8Array> {
  const lists = {
    leaderboard,
    games: games.filter((game) => versionOf(game) === 1),
    version2Games: games.filter((game) => versionOf(game) === 2),
    practice: practice.filter(({ kind }) => kind !== 'sprint'),
    sprints: practice.filter(({ kind }) => kind === 'sprint'),
  };
  const pieces: Uint8Array[] = [];
  let text = `{"format":"${KIND}","version":${EXPORT.version}`;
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

/** Checks the whole file, and throws a `GameError` that names the first fault. */
export function readExport(bytes: Uint8Array): CheckedExport {
  const text = decode(bytes);
  if (text.trim() === '') throw new GameError('import-empty', 'This file is empty.');
  const data = text.includes(KIND) && parse(text);
  if (!v.is(v.object({ format: v.literal(KIND) }), data))
    throw new GameError(
      'import-wrong-file',
      'This file holds no Minesweeper records. Choose a file made by Export Records.',
    );
  const result = interpret(EXPORT, data);
  if (result.state === 'newer')
    throw new GameError(
      'import-newer',
      'This file comes from a newer version of Minesweeper. Update to import it.',
    );
  if (result.state === 'damaged')
    throw new GameError(
      'import-damaged',
      'This export is damaged at {0}. Nothing was imported.',
      result.field,
    );
  const { leaderboard, games, version2Games, practice, sprints } = result.value;
  const checked = [...games, ...version2Games].map((game, index) => {
    const parsed = v.safeParse(PACKED_GAME, game, { abortEarly: true });
    if (!parsed.success) throw damagedGame(game, index);
    return parsed.output;
  });
  const batches: ArrayBuffer[] = [];
  for (let first = 0; first < checked.length; first += GAMES_PER_BATCH)
    batches.push(encodeJson(checked.slice(first, first + GAMES_PER_BATCH)).buffer as ArrayBuffer);
  return { leaderboard, batches, total: checked.length, practice: [...practice, ...sprints] };
}

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder(utf16Encoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new GameError(
      'import-encoding',
      'This file is not UTF-8 or UTF-16 text. Choose a file made by Export Records.',
    );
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
