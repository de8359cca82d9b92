/** What the player can do with all their records at once: export, import and reset. */
import type { Listing } from '../../engine/records/leaderboard';
import { GameError, causeOf } from '../../engine/core/error';
import { readExport, writeExport, type CheckedExport } from './exportFile';
import { ignore } from './faults';
import type { Finisher } from './finisher';
import type { Games, PackedGame, Resets, StoredGame } from './games';
import type { History } from './history';
import type { LeaderboardStore, Names } from './leaderboard';
import { forEachFile } from './pacing';
import type { PracticeStore } from './practice';

export interface Progress {
  /** From 0 to 1. */
  report(share: number): void;
  readonly signal: AbortSignal;
}

/** The counts are of games, and `added` only of those that reached the disk. */
export interface ImportResult {
  readonly added: number;
  readonly known: number;
  readonly total: number;
  /** Why it stopped early, if it did. Importing the same file again completes it. */
  readonly stopped?: 'cancelled' | { readonly cause: string };
}

/** Runs `readExport`, in a worker or not. It gives undefined if it was cancelled. */
type ReadExport = (bytes: Uint8Array) => CheckedExport | Promise<CheckedExport | undefined>;

/** Ranking more games than this in one go would hold up the host. */
const RANKED_AT_ONCE = 2000;
const UNWATCHED: Progress = { report: ignore, signal: new AbortController().signal };

export class Backup {
  constructor(
    private readonly games: Games,
    private readonly resets: Resets,
    private readonly history: History,
    private readonly names: Names,
    private readonly leaderboard: LeaderboardStore,
    private readonly practice: PracticeStore,
    private readonly finisher: Finisher,
    private readonly onChange: () => void,
  ) {}

  /** Undefined if cancelled. Throws rather than leave out a game that cannot be read, since a reset may follow. */
  async exportAll({ report, signal } = UNWATCHED): Promise<Uint8Array | undefined> {
    const { games, history, names, leaderboard, practice } = this;
    await this.finisher.recover();
    await leaderboard.rank(await history.all());
    try {
      await Promise.all([names.load(() => true), practice.load()]);
      const unwritten = [...games.unwritten].map(({ id }) => id);
      const ids = [...new Set([...unwritten, ...(await games.ids())])].sort();
      const found = new Array<StoredGame | undefined>(ids.length);
      await forEachFile(ids, async (id, index) => {
        signal.throwIfAborted();
        report(index / ids.length);
        const game = await games.read(id);
        found[index] = game && { ...game, ...leaderboard.namingOf(game) };
      });
      const stored = found.filter((game) => game !== undefined);
      const storedIds = new Set(stored.map(({ id }) => id));
      const bytes = await writeExport({
        leaderboard: leaderboard.entries.filter(({ id }) => !storedIds.has(id)),
        games: stored,
        practice: await practice.results(),
      });
      return signal.aborted ? undefined : bytes;
    } catch (error) {
      if (signal.aborted) return undefined;
      throw new GameError(
        'export-failed',
        'Not all of your games could be read, so nothing was exported. ({0})',
        causeOf(error),
      );
    }
  }

  /** Throws a `GameError`, and changes nothing, unless the whole file is sound. */
  async importAll(
    bytes: Uint8Array,
    { report, signal } = UNWATCHED,
    read: ReadExport = readExport,
  ): Promise<ImportResult> {
    const { games, history, names, leaderboard, practice } = this;
    const file = signal.aborted ? undefined : await read(bytes);
    if (!file) return { added: 0, known: 0, total: 0, stopped: 'cancelled' };

    await leaderboard.rank(await history.all());
    await names.load(() => true).catch(ignore);
    const storedAt = await leaderboard.stamp();
    const { total } = file;
    const listings: Listing[] = [];
    let started = 0;
    let added = 0;
    const importGame = async (imported: PackedGame): Promise<void> => {
      signal.throwIfAborted();
      report(started++ / total);
      const isIdTaken = history.isTaken(imported.id);
      const { game, isNew } = await games.write({ ...imported, storedAt }, { isIdTaken });
      if (isNew) added++;
      listings.push(history.note(game));
      if (imported.namedAt > names.latest(game).namedAt) await names.give(game.id, imported);
    };
    let stopped: ImportResult['stopped'];
    try {
      for (const batch of file.batches)
        await forEachFile(JSON.parse(new TextDecoder().decode(batch)) as PackedGame[], importGame);
      await practice.import(file.practice);
    } catch (error) {
      stopped = error === signal.reason ? 'cancelled' : { cause: causeOf(error) };
    }

    // A new `storedAt` brings back an entry that a reset removed. Entries that are already listed keep theirs.
    const stamps = new Map(leaderboard.entries.map((entry) => [entry.id, entry.storedAt]));
    const stampOf = (id: string): number => stamps.get(id) ?? storedAt;
    for (let first = 0; first < listings.length; first += RANKED_AT_ONCE) {
      const some = listings.slice(first, first + RANKED_AT_ONCE);
      await leaderboard.rank(some.map((listing) => ({ ...listing, storedAt: stampOf(listing.summary.id) })));
    }
    if (!stopped)
      await leaderboard.update(file.leaderboard.map((entry) => ({ ...entry, storedAt: stampOf(entry.id) })));
    await history.saveCaches().catch(ignore);
    if (added > 0) await history.notifyWindows();
    this.onChange();
    return { added, known: listings.length - added, total, ...(stopped && { stopped }) };
  }

  /**
   * The records are gone, in every window, as soon as one small file is written; the rest of the
   * time goes to deleting theirs. Throws a `GameError`, and changes nothing, if that one write fails.
   */
  async reset(onProgress?: (share: number) => void): Promise<void> {
    const { resets, history, names, leaderboard, practice } = this;
    const listings = await history.all();
    await practice.results();
    const now = Math.max(await leaderboard.stamp(), practice.latest());
    // The reset must also cover games that were stored while some clock was ahead.
    const time = [...listings, ...leaderboard.entries].reduce(
      (last, { storedAt }) => Math.max(last, storedAt),
      now,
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
    // If deleting fails, the files are ignored from now on, and the next window's tidying deletes them.
    await names.deleteAll().catch(ignore);
    await practice.tidy().catch(ignore);
    await history.deleteResetGames(onProgress).catch(ignore);
    await history.saveCaches().catch(ignore);
  }
}
