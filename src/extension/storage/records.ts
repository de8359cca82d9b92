import { entriesOf } from '../../engine/records/leaderboard';
import { dailyStanding, statisticsOf, type DailyStanding } from '../../engine/records/statistics';
import type { GameRecord } from '../../engine/rules/recording';
import type { LeaderboardRow, Statistics, StatisticsQuery } from '../../engine/shared/records';
import { tidyName, type GameSummary } from '../../engine/shared/summary';
import { Backup } from './backup';
import type { Disk, Disposable } from './disk';
import { Games, Resets, packGame, unpackGame, type StoredGame } from './games';
import { History } from './history';
import { LeaderboardStore, Names, type Memento } from './leaderboard';
import { Saves } from './saves';

/** The finished games and all that is worked out from them. */
export class Records {
  readonly saves: Saves;
  private readonly names: Names;
  private readonly resets: Resets;
  private readonly games: Games;
  private readonly history: History;
  private readonly topTens: LeaderboardStore;
  private readonly backup: Backup;
  private readonly listeners = new Set<() => void>();

  constructor(
    private readonly disk: Disk,
    memento: Memento,
  ) {
    this.names = new Names(disk);
    this.resets = new Resets(disk, () => {
      this.names.forget();
      this.changed();
    });
    this.games = new Games(disk, this.resets);
    this.saves = new Saves(disk, this.games);
    this.history = new History(disk, this.games, this.resets);
    this.topTens = new LeaderboardStore(memento, disk, this.resets, this.names);
    this.backup = new Backup(this.games, this.resets, this.history, this.names, this.topTens, this.changed);
  }

  /** Resolves on a failing disk too. `summary.id` differs from the record's if another game had that id. */
  add(record: GameRecord): Promise<{ summary: GameSummary; rank?: number }> {
    const { disk, games, history, topTens } = this;
    const deleteSave = this.saves.finish(record.id);
    return disk.outbox.track(async () => {
      const { game } = await games.put({ ...packGame(record), storedAt: await topTens.stamp() }, (id) => {
        deleteSave();
        history.notifyWindows(id);
      });
      const listing = history.note(game);
      if (entriesOf([listing]).length > 0)
        await topTens.update(entriesOf([...(await history.fromOtherWindows()), listing]));
      this.changed();
      const rank = topTens.rankOf(game.id);
      return { summary: listing.summary, ...(rank !== undefined && { rank }) };
    });
  }

  rename(id: string, typed: string): Promise<void> {
    const { disk, names, topTens } = this;
    const name = tidyName(typed);
    return disk.outbox.track(async () => {
      await topTens.setLastName(name);
      await topTens.update();
      const before = (await this.read(id)) ?? topTens.entries.find((entry) => entry.id === id);
      if (!before) return;
      await names.give(id, { name, namedAt: Math.max(Math.floor(disk.now()), before.namedAt + 1) });
      await topTens.update();
      this.changed();
    });
  }

  lastName(): string {
    return this.topTens.lastName();
  }

  /** All six lists, each best first. */
  async leaderboard(): Promise<LeaderboardRow[]> {
    await this.topTens.update(entriesOf(await this.history.all()));
    return this.topTens.entries.map((entry) => {
      const { id, difficulty, noGuess, name, duration, threeBV, endedAt, paused } = entry;
      const hasReplay = this.history.has(id);
      return { id, difficulty, noGuess, name, duration, threeBV, endedAt, paused, hasReplay };
    });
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
    this.listeners.add(listener);
    return { dispose: () => this.listeners.delete(listener) };
  }

  /** Takes in what Settings Sync has brought, and puts back what it or another window has overwritten. */
  async refresh(): Promise<void> {
    await this.resets.load();
    const before = JSON.stringify(this.topTens.entries);
    await this.topTens.update(entriesOf(await this.history.fromOtherWindows()));
    if (JSON.stringify(this.topTens.entries) !== before) this.changed();
  }

  watch(): Disposable[] {
    return [this.resets.watch(), this.history.watch(this.changed), this.names.watch(this.changed)];
  }

  async tidy(): Promise<void> {
    await this.topTens.update(entriesOf(await this.history.all()));
    await this.saves.tidy();
    await this.history.tidy();
  }

  exportAll(): Promise<Uint8Array> {
    return this.backup.exportAll();
  }

  importAll(bytes: Uint8Array): Promise<{ added: number; known: number }> {
    return this.disk.outbox.track(() => this.backup.importAll(bytes));
  }

  reset(): Promise<void> {
    return this.disk.outbox.track(() => this.backup.reset());
  }

  private readonly changed = (): void => {
    for (const listener of this.listeners) queueMicrotask(listener);
  };

  private async summaries(): Promise<GameSummary[]> {
    return (await this.history.all()).map(({ summary }) => summary);
  }

  private async read(id: string): Promise<StoredGame | undefined> {
    await this.resets.load();
    await this.disk.tolerate(this.names.load((other) => other === id));
    const game = await this.disk.tolerate(this.games.read(id));
    return game && { ...game, ...this.topTens.namingOf(game) };
  }
}
