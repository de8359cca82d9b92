/** The finished games, and all that is worked out from them. */
import { isRankable, isTimed } from '../../engine/records/fairness';
import { threeBV } from '../../engine/records/metrics';
import { personalBestsSetBy } from '../../engine/records/personalBests';
import { passesFilter, statisticsOf, usualTimesOf, type Filter } from '../../engine/records/statistics';
import { sizeOf, type Layout } from '../../engine/rules/layout';
import type { GameRecord } from '../../engine/rules/recording';
import { difficultyOf, isSameSize, type BoardSize, type Preset } from '../../engine/core/boardSize';
import type {
  LeaderboardRow,
  PersonalBest,
  Statistics,
  StatisticsQuery,
} from '../../engine/protocol/records';
import { compareByEnd, tidyName, type GameSummary } from '../../engine/protocol/summary';
import type { Disposable, Emitter } from '../emitter';
import type { Disk } from './disk';
import type { Ended, Finisher, Standing } from './finisher';
import { unpackGame, type Games, type Resets, type StoredGame } from './games';
import type { History } from './history';
import type { LeaderboardStore, Names } from './leaderboard';
import { forEachFile } from './pacing';

export interface Added extends Ended {
  readonly rank?: number;
  /** For a win that could be ranked: the best time in its list before it, unless it is the first. */
  readonly bestTime?: number;
  readonly personalBests: readonly PersonalBest[];
}

export class Records {
  /** The latest rename, which the leaderboard waits for. */
  private renaming: Promise<void> | undefined;

  constructor(
    private readonly disk: Disk,
    private readonly games: Games,
    private readonly resets: Resets,
    private readonly history: History,
    private readonly names: Names,
    private readonly topTens: LeaderboardStore,
    private readonly finisher: Finisher,
    private readonly changes: Emitter,
  ) {}

  /** Ends a game that this window played, and deletes its save. It never rejects. */
  add(record: GameRecord): Promise<Added> {
    return this.disk.outbox.track(async () => {
      const ended = await this.finisher.finish(record);
      return ended.isStored && isRankable(ended.summary)
        ? this.rank(ended.summary)
        : { ...ended, personalBests: [] };
    });
  }

  rename(id: string, typed: string): Promise<void> {
    const { disk, names, topTens } = this;
    const name = tidyName(typed);
    this.renaming = disk.outbox.track(async () => {
      await topTens.setLastName(name);
      await topTens.update();
      const before = (await this.read(id)) ?? topTens.entries.find((entry) => entry.id === id);
      if (!before) return;
      await names.give(id, { name, namedAt: Math.max(Math.floor(disk.now()), before.namedAt + 1) });
      await topTens.update();
      this.changes.fire();
    });
    return this.renaming;
  }

  lastName(): string {
    return this.topTens.lastName();
  }

  /** All six lists, each best first. */
  async leaderboard(): Promise<LeaderboardRow[]> {
    await Promise.all([this.renaming, this.finisher.recover()]);
    await this.topTens.rank(await this.history.all());
    return this.topTens.entries.map(({ namedAt, storedAt, ...entry }) => ({
      ...entry,
      hasReplay: this.history.has(entry.id),
    }));
  }

  async statistics(query: StatisticsQuery): Promise<Statistics> {
    await this.finisher.recover();
    return statisticsOf(await this.history.summaries({ listsFolder: true }), query);
  }

  async daily(day: string): Promise<Standing> {
    await this.finisher.recover();
    return this.finisher.standingOn(day);
  }

  /** In milliseconds, for each size that the player has won fairly. */
  async usualTimes(): Promise<Partial<Record<Preset, number>>> {
    return usualTimesOf(await this.history.summaries());
  }

  /** The game behind the best time in Statistics for exactly this size. */
  async fastestWin(size: BoardSize): Promise<GameRecord | undefined> {
    const wins = (await this.history.summaries()).filter((game) => isTimed(game) && isSameSize(game, size));
    const fastest = wins.sort((a, b) => a.duration - b.duration).at(0);
    return fastest && this.game(fastest.id);
  }

  /** The finished games on exactly this layout, oldest first. */
  async gamesOn(layout: Layout): Promise<GameRecord[]> {
    const [size, clicks, mines] = [sizeOf(layout), threeBV(layout), new Set(layout.minesAt)];
    const likely = (await this.history.summaries()).filter(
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
    await Promise.all([this.resets.load(), this.finisher.recover()]);
    if (filter.difficulty ?? filter.category) {
      const games = (await this.history.summaries()).filter((game) => passesFilter(game, filter));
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
    await this.finisher.recover();
    const before = JSON.stringify(this.topTens.entries);
    await this.topTens.rank(await this.history.current());
    if (JSON.stringify(this.topTens.entries) !== before) this.changes.fire();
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

  /** Newest first, without any that cannot be read. */
  private async readAll(ids: readonly string[]): Promise<GameRecord[]> {
    const games: GameRecord[] = [];
    await forEachFile([...new Set(ids)], async (id) => {
      const game = await this.disk.tolerate(this.games.read(id));
      if (game) games.push(unpackGame(game));
    });
    return games.sort((a, b) => compareByEnd(b, a));
  }

  private async read(id: string): Promise<StoredGame | undefined> {
    await this.resets.load();
    await this.disk.tolerate(this.names.load((other) => other === id));
    const game = await this.disk.tolerate(this.games.read(id));
    return game && { ...game, ...this.topTens.namingOf(game) };
  }
}
