import {
  entryOf,
  laterNaming,
  rankOf,
  type Listing,
  type Naming,
  type StoredEntry,
} from '../../engine/leaderboard';
import type { GameRecord } from '../../engine/recording';
import { GameError } from '../../engine/shared/error';
import type { LeaderboardRow, Statistics, StatisticsQuery } from '../../engine/shared/records';
import { tidyName, type GameSummary } from '../../engine/shared/summary';
import { dailyStanding, statisticsOf, type DailyStanding } from '../../engine/statistics';
import { mapInBatches } from './batches';
import type { Changes } from './changes';
import type { Disk } from './disk';
import { readExport, writeExport } from './exportFile';
import type { Disposable } from './files';
import type { GameFiles } from './gameFiles';
import type { GlobalState } from './globalState';
import type { History } from './history';
import type { Names } from './names';
import { packGame, unpackGame, type StoredGame } from './packing';
import { causeOf, ignore } from './problems';
import type { Resets } from './resets';
import type { SavedGames } from './savedGames';

interface Parts {
  readonly disk: Disk;
  readonly changes: Changes;
  readonly resets: Resets;
  readonly games: GameFiles;
  readonly history: History;
  readonly names: Names;
  readonly state: GlobalState;
  readonly savedGames: SavedGames;
}

/** The finished games and all that is worked out from them. */
export class Records {
  constructor(private readonly parts: Parts) {}

  /** Resolves on a failing disk too. `summary.id` differs from the record's if another game had that id. */
  add(record: GameRecord): Promise<{ summary: GameSummary; rank?: number }> {
    const { disk, changes, games, history, state, savedGames } = this.parts;
    const deleteSave = savedGames.finish(record.id);
    return disk.outbox.track(async () => {
      const { game } = await games.put({ ...packGame(record), storedAt: await this.stamp() }, deleteSave);
      const listing = history.note(game);
      if (entryOf(listing)) {
        const others = await (state.hasLocalBoard() ? history.news() : history.all());
        await this.enter(entriesOf([...others, listing]));
      }
      changes.announce();
      const rank = rankOf(state.board, game.id);
      return { summary: listing.summary, ...(rank !== undefined && { rank }) };
    });
  }

  rename(id: string, typed: string): Promise<void> {
    const { disk, changes, names, state } = this.parts;
    const name = tidyName(typed);
    return disk.outbox.track(async () => {
      await state.setLastName(name);
      state.merge(0);
      const before = (await this.read(id)) ?? state.board.entries.find((entry) => entry.id === id);
      if (!before) return;
      await names.give(id, { name, namedAt: Math.max(Math.floor(disk.now()), before.namedAt + 1) });
      await this.enter([]);
      changes.announce();
    });
  }

  lastName(): string {
    return this.parts.state.lastName();
  }

  /** All six lists, each best first. */
  async leaderboard(): Promise<LeaderboardRow[]> {
    const { history, state } = this.parts;
    await this.enterWithNames(await history.all());
    return state.board.entries.map(
      ({ id, difficulty, noGuess, name, duration, threeBV, endedAt, paused }) => {
        return {
          id,
          difficulty,
          noGuess,
          name,
          duration,
          threeBV,
          endedAt,
          paused,
          hasReplay: history.has(id),
        };
      },
    );
  }

  async statistics(query: StatisticsQuery): Promise<Statistics> {
    return statisticsOf(await this.summaries(), query);
  }

  async daily(day: string): Promise<DailyStanding> {
    return dailyStanding(await this.summaries(), day);
  }

  async game(id: string): Promise<GameRecord | undefined> {
    const game = await this.read(id);
    return game && unpackGame(game);
  }

  async lastGame(): Promise<GameRecord | undefined> {
    for (const { id } of (await this.summaries()).sort((a, b) => a.endedAt - b.endedAt).reverse()) {
      const game = await this.game(id);
      if (game) return game;
    }
    return undefined;
  }

  onDidChange(listener: () => void): Disposable {
    return this.parts.changes.subscribe(listener);
  }

  /** Takes in what Settings Sync has brought, and puts back what it or another window has overwritten. */
  async refresh(): Promise<void> {
    const { changes, resets, history, state } = this.parts;
    await resets.load();
    const before = JSON.stringify(state.board);
    await this.enterWithNames(await history.news());
    if (JSON.stringify(state.board) !== before) changes.announce();
  }

  /** Throws rather than leave out a game that cannot be read, since a reset may follow. */
  async exportAll(): Promise<Uint8Array> {
    const { games, history, names, state } = this.parts;
    await this.enterWithNames(await history.all());
    try {
      await names.load(() => true);
      const found = await mapInBatches((await games.ids()).sort(), (id) => games.read(id));
      const stored = found.filter((game) => game !== undefined);
      const ids = new Set(stored.map((game) => game.id));
      return writeExport({
        leaderboard: state.board.entries.filter((entry) => !ids.has(entry.id)),
        games: stored.map((game) => ({ ...game, ...this.namingOf(game) })),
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
    const { disk, changes, games, history, names, state } = this.parts;
    const file = await readExport(bytes);
    await disk.tolerate(names.load(() => true));
    const storedAt = await this.stamp();
    let added = 0;
    const listings = await mapInBatches(file.games, async (imported) => {
      const { game, isNew } = await games.put({ ...imported, storedAt });
      if (isNew) added++;
      if (imported.namedAt > names.latest(game.id, game).namedAt) await names.give(game.id, imported);
      return history.note(game);
    });
    await this.enterWithNames(await history.all());
    // Stamping anew brings back what a reset removed. What is on the board keeps its stamp, and so stays as it is.
    const stamps = new Map(state.board.entries.map((entry) => [entry.id, entry.storedAt]));
    const entries = [...entriesOf(listings), ...file.leaderboard];
    await this.enter(entries.map((entry) => ({ ...entry, storedAt: stamps.get(entry.id) ?? storedAt })));
    changes.announce();
    return { added, known: file.games.length - added };
  }

  /** Throws a `GameError`, and changes nothing, if the disk cannot be written. */
  async reset(): Promise<void> {
    const { resets, history, names, state } = this.parts;
    const listings = await history.all();
    const stamp = await this.stamp();
    // Another machine's clock, or this one's in the past, may have been ahead.
    const time = [...listings, ...state.board.entries].reduce(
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
    await this.enter([]);
    await state.setLastName(undefined);
    await names.deleteAll().catch(ignore);
    // Loading deletes each game that a reset covers.
    await history.all();
  }

  /** The time at which a record enters the store now: after every known reset, whatever the clock says. */
  private async stamp(): Promise<number> {
    const { disk, resets, state } = this.parts;
    const now = Math.floor(disk.now());
    await resets.load();
    state.merge(resets.latest);
    return Math.max(now, state.board.resetAt + 1);
  }

  private async summaries(): Promise<GameSummary[]> {
    return (await this.parts.history.all()).map(({ summary }) => summary);
  }

  private async read(id: string): Promise<StoredGame | undefined> {
    const { disk, resets, games, names } = this.parts;
    await Promise.all([resets.load(), disk.tolerate(names.load((other) => other === id))]);
    const game = await disk.tolerate(games.read(id));
    return game && { ...game, ...this.namingOf(game) };
  }

  private namingOf(game: StoredGame): Naming {
    const entry = this.parts.state.board.entries.find(({ id }) => id === game.id);
    return this.parts.names.latest(game.id, laterNaming(game, entry));
  }

  private async enterWithNames(listings: readonly Listing[]): Promise<void> {
    const { disk, resets, names, state } = this.parts;
    state.merge(resets.latest, entriesOf(listings));
    await disk.tolerate(names.load((id) => rankOf(state.board, id) !== undefined));
    await this.enter([]);
  }

  private enter(entries: readonly StoredEntry[]): Promise<void> {
    const { resets, names, state } = this.parts;
    state.merge(resets.latest, entries);
    state.merge(
      0,
      state.board.entries.map((entry) => ({ ...entry, ...names.latest(entry.id, entry) })),
    );
    return state.save();
  }
}

function entriesOf(listings: readonly Listing[]): StoredEntry[] {
  return listings.flatMap((listing) => entryOf(listing) ?? []);
}
