import { entriesOf, rankOf } from '../../engine/records/leaderboard';
import type { GameRecord } from '../../engine/rules/recording';
import type { LeaderboardRow, Statistics, StatisticsQuery } from '../../engine/shared/records';
import { tidyName, type GameSummary } from '../../engine/shared/summary';
import { dailyStanding, statisticsOf, type DailyStanding } from '../../engine/records/statistics';
import type { Disposable } from './files';
import { postNews } from './news';
import { packGame, unpackGame, type StoredGame } from './packing';
import type { Parts } from './parts';
import { exportAll, importAll, reset } from './playerData';

/** The finished games and all that is worked out from them. */
export class Records {
  constructor(private readonly parts: Parts) {}

  /** Resolves on a failing disk too. `summary.id` differs from the record's if another game had that id. */
  add(record: GameRecord): Promise<{ summary: GameSummary; rank?: number }> {
    const { disk, changes, games, history, ranking, state, savedGames } = this.parts;
    const deleteSave = savedGames.finish(record.id);
    return disk.outbox.track(async () => {
      const { game } = await games.put({ ...packGame(record), storedAt: await ranking.stamp() }, (id) => {
        deleteSave();
        postNews(disk, id);
      });
      const listing = history.note(game);
      if (entriesOf([listing]).length > 0) {
        const others = await (state.hasLocalBoard() ? history.news() : history.all());
        await ranking.enter(entriesOf([...others, listing]));
      }
      changes.announce();
      const rank = rankOf(state.board, game.id);
      return { summary: listing.summary, ...(rank !== undefined && { rank }) };
    });
  }

  rename(id: string, typed: string): Promise<void> {
    const { disk, changes, names, ranking, state } = this.parts;
    const name = tidyName(typed);
    return disk.outbox.track(async () => {
      await state.setLastName(name);
      state.merge();
      const before = (await this.read(id)) ?? state.board.entries.find((entry) => entry.id === id);
      if (!before) return;
      await names.give(id, { name, namedAt: Math.max(Math.floor(disk.now()), before.namedAt + 1) });
      await ranking.enter([]);
      changes.announce();
    });
  }

  lastName(): string {
    return this.parts.state.lastName();
  }

  /** All six lists, each best first. */
  async leaderboard(): Promise<LeaderboardRow[]> {
    const { history, ranking, state } = this.parts;
    await ranking.enterWithNames(await history.all());
    return state.board.entries.map((entry) => {
      const { id, difficulty, noGuess, name, duration, threeBV, endedAt, paused } = entry;
      const hasReplay = history.has(id);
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
    return this.parts.changes.subscribe(listener);
  }

  /** Takes in what Settings Sync has brought, and puts back what it or another window has overwritten. */
  async refresh(): Promise<void> {
    const { changes, resets, history, ranking, state } = this.parts;
    await resets.load();
    const before = JSON.stringify(state.board);
    await ranking.enterWithNames(await history.news());
    if (JSON.stringify(state.board) !== before) changes.announce();
  }

  exportAll(): Promise<Uint8Array> {
    return exportAll(this.parts);
  }

  importAll(bytes: Uint8Array): Promise<{ added: number; known: number }> {
    return this.parts.disk.outbox.track(() => importAll(this.parts, bytes));
  }

  reset(): Promise<void> {
    return this.parts.disk.outbox.track(() => reset(this.parts));
  }

  private async summaries(): Promise<GameSummary[]> {
    return (await this.parts.history.all()).map(({ summary }) => summary);
  }

  private async read(id: string): Promise<StoredGame | undefined> {
    const { disk, resets, games, names, ranking } = this.parts;
    await resets.load();
    await disk.tolerate(names.load((other) => other === id));
    const game = await disk.tolerate(games.read(id));
    return game && { ...game, ...ranking.namingOf(game) };
  }
}
