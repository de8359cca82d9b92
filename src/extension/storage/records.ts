/** The finished games, and all that is worked out from them. */
import { isRankable } from '../../engine/records/fairness';
import { summarize } from '../../engine/records/metrics';
import { personalBestsSetBy } from '../../engine/records/personalBests';
import { dailyStanding, statisticsOf, type DailyStanding } from '../../engine/records/statistics';
import { recordOf, type GameRecord } from '../../engine/rules/recording';
import { difficultyOf } from '../../engine/core/boardSize';
import type {
  LeaderboardRow,
  PersonalBest,
  Statistics,
  StatisticsQuery,
} from '../../engine/protocol/records';
import { tidyName, type GameSummary } from '../../engine/protocol/summary';
import type { Disposable, Emitter } from '../emitter';
import type { Disk } from './disk';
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

  constructor(
    private readonly disk: Disk,
    private readonly games: Games,
    private readonly resets: Resets,
    private readonly history: History,
    private readonly names: Names,
    private readonly topTens: LeaderboardStore,
    private readonly saves: Saves,
    private readonly changes: Emitter,
  ) {}

  /** Ends a game that this window played, and deletes its save. It never rejects. */
  add(record: GameRecord): Promise<Added> {
    return this.disk.outbox.track(async () => {
      const unranked = { summary: summarize(record), isStored: true, personalBests: [] };
      const fate = await this.saves.end(record, unranked.summary.result === 'abandoned');
      if (fate === 'elsewhere') return unranked;
      const flags = fate === 'forked' ? { forked: true } : {};
      const summary = await this.store({ ...record, ...flags });
      if (!summary) return { ...unranked, summary: { ...unranked.summary, ...flags }, isStored: false };
      return isRankable(summary) ? this.rank(summary) : { ...unranked, summary };
    });
  }

  /** Puts a saved game in the history, unfinished. */
  async discard(id: string): Promise<void> {
    const game = await this.saves.find(id);
    if (game) await this.store(recordOf(game));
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
    await this.renaming;
    await this.topTens.rank(await this.history.all());
    return this.topTens.entries.map((entry) => {
      const { id, difficulty, noGuess, name, duration, threeBV, endedAt, paused } = entry;
      const hasReplay = this.history.has(id);
      return { id, difficulty, noGuess, name, duration, threeBV, endedAt, paused, hasReplay };
    });
  }

  async statistics(query: StatisticsQuery): Promise<Statistics> {
    return statisticsOf(this.withUnwritten(await this.history.all()), query);
  }

  async daily(day: string): Promise<DailyStanding> {
    return dailyStanding(this.withUnwritten(await this.history.current()), day);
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

  /** Newest first, with the names that they were stored under. The cost doesn't grow with the history. */
  async recentGames(count: number): Promise<GameRecord[]> {
    await this.resets.load();
    const unwritten = [...this.games.unwritten].map(({ id }) => id);
    const games: GameRecord[] = [];
    await forEachFile([...new Set([...unwritten, ...(await this.history.recentIds(count))])], async (id) => {
      const game = await this.disk.tolerate(this.games.read(id));
      if (game) games.push(unpackGame(game));
    });
    return games.sort((a, b) => b.endedAt - a.endedAt || (a.id < b.id ? 1 : -1)).slice(0, count);
  }

  onDidChange(listener: () => void): Disposable {
    return this.changes.event(listener);
  }

  /** Merges in changes from Settings Sync or another profile, and restores entries that they overwrote. */
  async refresh(): Promise<void> {
    const before = JSON.stringify(this.topTens.entries);
    await this.topTens.rank(await this.history.current());
    if (JSON.stringify(this.topTens.entries) !== before) this.changes.fire();
  }

  /** Gives the game's summary if the first try puts it on the disk. */
  private async store(record: GameRecord): Promise<GameSummary | undefined> {
    const { disk, games, history } = this;
    const game = { ...packGame(record), storedAt: await this.topTens.stamp() };
    let summary: GameSummary | undefined;
    games.unwritten.add(game);
    await disk.outbox.send(disk.scratchName(), async () => {
      const { game: stored } = await games.write(game, { onClash: { forked: true } });
      games.unwritten.delete(game);
      summary = history.note(stored).summary;
      await Promise.all([this.saves.deleteCopiesOf(record), history.notifyWindows(stored.id)]);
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
