import { encodeText, utf16Encoding } from '../../engine/formats/text';
import type { StoredEntry } from '../../engine/records/leaderboard';
import { GameError } from '../../engine/shared/error';
import { EXPORT, EXPORTED_GAME, interpret, validate } from './formats';
import type { PackedGame } from './packing';

const MEGABYTE = 1024 * 1024;
export const MAX_IMPORT_BYTES = 256 * MEGABYTE;

const KIND = 'minesweeper-records';
const GAMES_BETWEEN_BREAKS = 200;

interface Exported {
  /** Only the entries whose games are not among `games`: those from other machines. */
  readonly leaderboard: readonly Omit<StoredEntry, 'storedAt'>[];
  readonly games: readonly PackedGame[];
}

/** One record a line, so that the file is easy to search and compare. */
export function writeExport({ leaderboard, games }: Exported): Uint8Array {
  const list = (records: readonly object[]): string =>
    `[${records.map((record) => `\n${JSON.stringify({ ...record, storedAt: undefined })}`).join(',')}\n]`;
  const head = `"format":"${KIND}","version":${EXPORT.version}`;
  return encodeText(`{${head},"leaderboard":${list(leaderboard)},"games":${list(games)}}\n`);
}

/** Checks the whole file, and throws a `GameError` that names the first fault. */
export async function readExport(bytes: Uint8Array): Promise<Exported> {
  const data = parse(decode(bytes));
  if (typeof data !== 'object' || data === null || !('format' in data) || data.format !== KIND)
    throw notAnExport();
  const reading = interpret(EXPORT, data);
  if (reading.state === 'newer')
    throw new GameError(
      'import-newer',
      'This file comes from a newer version of Minesweeper. Update to import it.',
    );
  if (reading.state === 'damaged') throw damagedAt(reading.field);

  const games: PackedGame[] = [];
  for (const [index, candidate] of reading.value.games.entries()) {
    const game = validate(EXPORTED_GAME, candidate);
    if (game.state === 'damaged') throw damagedAt(`games.${index}${game.field && `.${game.field}`}`);
    games.push(game.value);
    // The extension host is shared, and must not be held up.
    if (games.length % GAMES_BETWEEN_BREAKS === 0) await new Promise((resolve) => setTimeout(resolve));
  }
  return { leaderboard: reading.value.leaderboard, games };
}

function decode(bytes: Uint8Array): string {
  if (bytes.length > MAX_IMPORT_BYTES) {
    const limit = MAX_IMPORT_BYTES / MEGABYTE;
    throw new GameError('import-too-large', 'This file is too large to import. The limit is {0} MB.', limit);
  }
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
  if (text.trim() === '') throw new GameError('import-empty', 'This file is empty.');
  try {
    return JSON.parse(text);
  } catch {
    if (!text.includes(KIND)) throw notAnExport();
    throw new GameError(
      'import-damaged',
      'This export is not valid JSON. It may have been cut short or edited. Nothing was imported.',
    );
  }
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
