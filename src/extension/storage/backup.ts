/** What the player can do with all their records at once, and the file that an export makes. */
import * as v from 'valibot';
import { encodeText, utf16Encoding } from '../../engine/formats/text';
import { entriesOf, type StoredEntry } from '../../engine/records/leaderboard';
import { GameError } from '../../engine/shared/error';
import { mapInBatches } from './disk';
import { causeOf, ignore } from './faults';
import { PACKED_GAME, type Games, type PackedGame, type Resets } from './games';
import type { History } from './history';
import { ENTRY, type LeaderboardStore, type Names } from './leaderboard';
import { interpret, validate } from './schema';

const MEGABYTE = 1024 * 1024;
export const MAX_IMPORT_BYTES = 256 * MEGABYTE;

const KIND = 'minesweeper-records';
const GAMES_BETWEEN_BREAKS = 200;

/** Its games are checked apart, a few at a time. */
const EXPORT = {
  version: 1,
  schema: v.object({ leaderboard: v.array(v.omit(ENTRY, ['storedAt'])), games: v.array(v.unknown()) }),
};

export class Backup {
  constructor(
    private readonly games: Games,
    private readonly resets: Resets,
    private readonly history: History,
    private readonly names: Names,
    private readonly leaderboard: LeaderboardStore,
    private readonly onChange: () => void,
  ) {}

  /** Throws rather than leave out a game that cannot be read, since a reset may follow. */
  async exportAll(): Promise<Uint8Array> {
    const { games, history, names, leaderboard } = this;
    await leaderboard.update(entriesOf(await history.all()));
    try {
      await names.load(() => true);
      const found = await mapInBatches((await games.ids()).sort(), (id) => games.read(id));
      const stored = found.filter((game) => game !== undefined);
      const ids = new Set(stored.map((game) => game.id));
      return writeExport({
        leaderboard: leaderboard.entries.filter((entry) => !ids.has(entry.id)),
        games: stored.map((game) => ({ ...game, ...leaderboard.namingOf(game) })),
      });
    } catch (error) {
      throw new GameError(
        'export-failed',
        'Not all of your games could be read, so nothing was exported. ({0})',
        causeOf(error),
      );
    }
  }

  /** Throws a `GameError`, and changes nothing, unless the whole file is sound. The counts are of games. */
  async importAll(bytes: Uint8Array): Promise<{ added: number; known: number }> {
    const { games, history, names, leaderboard } = this;
    const file = await readExport(bytes);
    const storedAt = await leaderboard.stamp();
    await names.load(() => true).catch(ignore);
    let added = 0;
    const listings = await mapInBatches(file.games, async (imported) => {
      const { game, isNew } = await games.put({ ...imported, storedAt });
      if (isNew) added++;
      if (imported.namedAt > names.latest(game).namedAt) await names.give(game.id, imported);
      return history.note(game);
    });
    await leaderboard.update(entriesOf(await history.all()));
    // Stamping anew brings back what a reset removed. An entry that is there keeps its stamp, and so stays as it is.
    const stamps = new Map(leaderboard.entries.map((entry) => [entry.id, entry.storedAt]));
    const entries = [...entriesOf(listings), ...file.leaderboard];
    await leaderboard.update(
      entries.map((entry) => ({ ...entry, storedAt: stamps.get(entry.id) ?? storedAt })),
    );
    await history.tidy().catch(ignore);
    if (added > 0) history.notifyWindows();
    this.onChange();
    return { added, known: file.games.length - added };
  }

  /** Throws a `GameError`, and changes nothing, if the disk cannot be written. */
  async reset(): Promise<void> {
    const { resets, history, names, leaderboard } = this;
    const listings = await history.all();
    const stamp = await leaderboard.stamp();
    // Another machine's clock, or this one's in the past, may have been ahead.
    const time = [...listings, ...leaderboard.entries].reduce(
      (last, { storedAt }) => Math.max(last, storedAt),
      stamp,
    );
    await resets.mark(time).catch((error: unknown) => {
      throw new GameError(
        'reset-failed',
        'Your records could not be reset. Is the disk full or read-only? ({0})',
        causeOf(error),
      );
    });
    await leaderboard.update();
    await leaderboard.setLastName(undefined);
    await names.deleteAll().catch(ignore);
    await history.tidy().catch(ignore);
  }
}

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
async function readExport(bytes: Uint8Array): Promise<Exported> {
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
    const game = validate(PACKED_GAME, candidate);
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
