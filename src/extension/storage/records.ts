/** The finished games, and all that is worked out from them. */
import { isRankable, isTimed } from '../../engine/records/fairness';
import { summarize, threeBV } from '../../engine/records/metrics';
import { personalBestsSetBy } from '../../engine/records/personalBests';
import {
  isSameSize,
  passesFilter,
  statisticsOf,
  usualTimesOf,
  type Filter,
} from '../../engine/records/statistics';
import { dailyStanding, type DailyStanding } from '../../engine/records/streak';
import { sizeOf, type Layout } from '../../engine/rules/layout';
import { recordOf, type GameRecord } from '../../engine/rules/recording';
import { difficultyOf, type BoardSize, type Preset } from '../../engine/core/boardSize';
import type {
  LeaderboardRow,
  PersonalBest,
  Statistics,
  StatisticsQuery,
} from '../../engine/protocol/records';
import { tidyName, type GameSummary } from '../../engine/protocol/summary';
import type { Disposable, Emitter } from '../emitter';
import { Queue } from '../queue';
import type { Disk } from './disk';
import type { Endings } from './endings';
import { packGame, unpackGame, type Games, type Resets, type StoredGame } from './games';
import type { History } from './history';
import type { LeaderboardStore, Names } from './leaderboard';
import { forEachFile } from './pacing';
import type { Saves } from './saves';

export interface Added {
  /** Its id differs from the record's if another game had that id. */
  readonly summary: GameSummary;
  /** False while the disk fails. The game is then kept in memory and tried again, and has no rank or bests. */
  readonly isStored: boolean;
  readonly rank?: number;
  /** For a win that could be ranked: the best time in its list before it, unless it is the first. */
  readonly bestTime?: number;
  readonly personalBests: readonly PersonalBest[];
}

export class Records {
  /** The latest rename, which the leaderboard waits for. */
  private renaming: Promise<void> | undefined;
  private readonly recoveries = new Queue();

  constructor(
    private readonly disk: Disk,
    private readonly games: Games,
    private readonly resets: Resets,
    private readonly history: History,
    private readonly names: Names,
    private readonly topTens: LeaderboardStore,
    private readonly saves: Saves,
    private readonly endings: Endings,
    private readonly changes: Emitter,
  ) {}

  /** Ends a game that this window played, and deletes its save. A win's or a loss's first write starts at once. It never rejects. */
  add(record: GameRecord): Promise<Added> {
    return this.disk.outbox.track(async () => {
      const isLeft = summarize(record).result === 'abandoned';
      const storedAt = Math.max(Math.floor(this.disk.now()), this.resets.latest + 1);
      this.saves.close(record);
      const note = isLeft ? undefined : await this.endings.note({ ...packGame(record), storedAt });
      const added = await this.end(record, note);
      return added.isStored && isRankable(added.summary) ? this.rank(added.summary) : added;
    });
  }

  /** Stores the games whose windows died just after they ended. */
  recover(): Promise<void> {
    return this.recoveries.run(async () => {
      for await (const [note, game] of this.endings.takeOver()) {
        await this.resets.load();
        await (this.resets.covers(game) ? this.endings.delete(note) : this.end(unpackGame(game), note));
      }
    });
  }

  /** Puts a saved game in the history, unfinished. */
  async discard(id: string): Promise<void> {
    await this.recover();
    const game = await this.saves.find(id);
    if (!game) return;
    this.saves.close(recordOf(game));
    await this.store(await this.asAttempt(recordOf(game)));
  }

  rename(id: string, typed: string): Promise<void> {
    const { disk, names, topTens } = this;
    const name = tidyName(typed);
    const renaming = disk.outbox.track(async () => {
      await topTens.setLastName(name);
      await topTens.update();
      const before = (await this.read(id)) ?? topTens.entries.find((entry) => entry.id === id);
      if (!before) return;
      await names.give(id, { name, namedAt: Math.max(Math.floor(disk.now()), before.namedAt + 1) });
      await topTens.update();
      this.changes.fire();
    });
    this.renaming = renaming.catch(() => undefined);
    return renaming;
  }

  lastName(): string {
    return this.topTens.lastName();
  }

  /** All six lists, each best first. */
  async leaderboard(): Promise<LeaderboardRow[]> {
    await Promise.all([this.renaming, this.recover()]);
    await this.topTens.rank(await this.history.all());
    return this.topTens.entries.map(({ namedAt, storedAt, ...entry }) => ({
      ...entry,
      hasReplay: this.history.has(entry.id),
    }));
  }

  async statistics(query: StatisticsQuery): Promise<Statistics> {
    await this.recover();
    return statisticsOf(this.withUnwritten(await this.history.all()), query);
  }

  /** `hasHelp` says that an attempt which is still saved, in any window, has had a hint or the odds. */
  async daily(day: string): Promise<DailyStanding & { readonly hasHelp: boolean }> {
    await this.recover();
    return this.standingOn(day);
  }

  /** In milliseconds, for each size that the player has won fairly. */
  async usualTimes(): Promise<Partial<Record<Preset, number>>> {
    return usualTimesOf(await this.summaries());
  }

  /** The game behind the best time in Statistics for exactly this size. */
  async fastestWin(size: BoardSize): Promise<GameRecord | undefined> {
    const wins = (await this.summaries()).filter((game) => isTimed(game) && isSameSize(game, size));
    const fastest = wins.sort((a, b) => a.duration - b.duration).at(0);
    return fastest && this.game(fastest.id);
  }

  /** The finished games on exactly this layout, oldest first. */
  async gamesOn(layout: Layout): Promise<GameRecord[]> {
    const [size, clicks, mines] = [sizeOf(layout), threeBV(layout), new Set(layout.minesAt)];
    const likely = (await this.summaries()).filter(
      (game) => game.threeBV === clicks && isSameSize(game, size),
    );
    const games = await this.readAll(likely.map(({ id }) => id));
    return games.filter((game) => game.layout.minesAt.every((cell) => mines.has(cell))).reverse();
  }

  async game(id: string): Promise<GameRecord | undefined> {
    const game = await this.read(id);
    return game && unpackGame(game);
  }

  async lastGame(): Promise<GameRecord | undefined> {
    // It reads a few games, in case the last is damaged.
    const last = (await this.recentGames(5)).at(0);
    return last && this.game(last.id);
  }

  /** Newest first, with the names that they were stored under. Without a filter, the cost doesn't grow with the history. */
  async recentGames(count: number, filter: Filter = {}): Promise<GameRecord[]> {
    await Promise.all([this.resets.load(), this.recover()]);
    if (filter.difficulty ?? filter.category) {
      const games = (await this.summaries()).filter((game) => passesFilter(game, filter));
      return this.readAll(games.slice(-count).map(({ id }) => id));
    }
    const unwritten = [...this.games.unwritten].map(({ id }) => id);
    return (await this.readAll([...unwritten, ...(await this.history.recentIds(count))])).slice(0, count);
  }

  onDidChange(listener: () => void): Disposable {
    return this.changes.event(listener);
  }

  /** Merges in changes from Settings Sync or another profile, and restores entries that they overwrote. */
  async refresh(): Promise<void> {
    await this.recover();
    const before = JSON.stringify(this.topTens.entries);
    await this.topTens.rank(await this.history.current());
    if (JSON.stringify(this.topTens.entries) !== before) this.changes.fire();
  }

  /** A game that was given up has no note. */
  private async end(played: GameRecord, note: string | undefined): Promise<Added> {
    const fate = await this.saves.fateOf(played, note === undefined);
    if (fate === 'elsewhere') return { summary: summarize(played), isStored: true, personalBests: [] };
    const record = await this.asAttempt(fate === 'forked' ? { ...played, forked: true } : played);
    const summary = await this.store(record, note);
    return { summary: summary ?? summarize(record), isStored: summary !== undefined, personalBests: [] };
  }

  /** Relates a game on a daily board to the day's other attempts. */
  private async asAttempt(record: GameRecord): Promise<GameRecord> {
    if (record.day === undefined) return record;
    const { firstAttempt: first, hasHelp } = await this.standingOn(record.day);
    // An attempt that has ended stays the first, even if the computer's clock has been set back since.
    if (first && record.startedAt < first.startedAt) return { ...record, startedAt: first.startedAt + 1 };
    return hasHelp && !record.assisted ? { ...record, forked: true } : record;
  }

  private async standingOn(day: string): ReturnType<Records['daily']> {
    const [summaries, saves] = await Promise.all([this.summaries(), this.saves.list()]);
    return {
      ...dailyStanding(summaries, day),
      hasHelp: saves.some((game) => game.day === day && game.assisted),
    };
  }

  /** Gives the game's summary if the first try puts it on the disk. */
  private async store(record: GameRecord, note?: string): Promise<GameSummary | undefined> {
    const { disk, games, history } = this;
    const game = { ...packGame(record), storedAt: await this.topTens.stamp() };
    let summary: GameSummary | undefined;
    games.unwritten.add(game);
    await disk.outbox.send(disk.scratchName(), async () => {
      const { game: stored } = await games.write(game, { onClash: { forked: true } });
      games.unwritten.delete(game);
      summary = history.note(stored).summary;
      await Promise.all([this.saves.deleteCopiesOf(record), history.notifyWindows(stored.id)]);
      if (note) await this.endings.delete(note);
      this.changes.fire();
    });
    return summary;
  }

  /** Ranks a win against the whole history, since `globalState` lacks the wins of other profiles. */
  private async rank(summary: GameSummary): Promise<Added> {
    const listings = await this.history.current();
    await this.topTens.rank(listings);
    const rank = this.topTens.rankOf(summary.id);
    const best = this.topTens.entries.find(
      ({ id, difficulty, noGuess }) =>
        id !== summary.id && difficulty === difficultyOf(summary) && noGuess === summary.noGuess,
    );
    return {
      summary,
      isStored: true,
      ...(rank !== undefined && { rank }),
      ...(best && { bestTime: best.duration }),
      personalBests: personalBestsSetBy(
        summary,
        listings.map((listing) => listing.summary),
      ),
    };
  }

  private async summaries(): Promise<GameSummary[]> {
    return this.withUnwritten(await this.history.current());
  }

  /** Newest first, without any that cannot be read. */
  private async readAll(ids: readonly string[]): Promise<GameRecord[]> {
    const games: GameRecord[] = [];
    await forEachFile([...new Set(ids)], async (id) => {
      const game = await this.disk.tolerate(this.games.read(id));
      if (game) games.push(unpackGame(game));
    });
    return games.sort((a, b) => b.endedAt - a.endedAt || (a.id < b.id ? 1 : -1));
  }

  private withUnwritten(listings: readonly { readonly summary: GameSummary }[]): GameSummary[] {
    const unwritten = [...this.games.unwritten].filter((game) => !this.resets.covers(game));
    return listings
      .map(({ summary }) => summary)
      .concat(unwritten.map((game) => summarize(unpackGame(game))));
  }

  private async read(id: string): Promise<StoredGame | undefined> {
    await this.resets.load();
    await this.disk.tolerate(this.names.load((other) => other === id));
    const game = await this.disk.tolerate(this.games.read(id));
    return game && { ...game, ...this.topTens.namingOf(game) };
  }
}
