/**
 * Moves a game that has ended from the saves to the history. That takes a dozen file operations, which a
 * crash can cut short. So a win or a loss is first noted in a single write, and any window can finish the job.
 */
import { summarize } from '../../engine/records/metrics';
import { dailyStanding, type DailyStanding } from '../../engine/records/streak';
import { recordOf, type GameRecord } from '../../engine/rules/recording';
import type { GameSummary } from '../../engine/protocol/summary';
import { Queue } from '../queue';
import { encodeJson, parseOrUndefined, type Disk } from './disk';
import { ignore } from './faults';
import { GAME, packGame, unpackGame, type Games, type Resets } from './games';
import type { History } from './history';
import type { LeaderboardStore } from './leaderboard';
import type { Saves } from './saves';
import { interpret } from './schema';

const ENDINGS = 'endings';

export interface Ended {
  /** Its id differs from the record's if another game had that id. */
  readonly summary: GameSummary;
  /** False while the disk fails. The game is then kept in memory and tried again, and has no rank or bests. */
  readonly isStored: boolean;
}

export interface Standing extends DailyStanding {
  /** An attempt that is still saved, in any window, has had a hint or the odds. */
  readonly hasHelp: boolean;
}

export class Finisher {
  private readonly recoveries = new Queue();
  /** The paths of the notes that this window has written or taken over. */
  private readonly notes = new Set<string>();

  constructor(
    private readonly disk: Disk,
    private readonly games: Games,
    private readonly resets: Resets,
    private readonly history: History,
    private readonly topTens: LeaderboardStore,
    private readonly saves: Saves,
    private readonly onChange: () => void,
  ) {}

  /** Ends a game that this window played. For a win or a loss, the first write starts before this returns. */
  async finish(record: GameRecord): Promise<Ended> {
    this.saves.close(record);
    if (summarize(record).result === 'abandoned') return this.end(record, undefined);
    const note = `${ENDINGS}/${this.disk.scratchName()}`;
    this.notes.add(note);
    const game = { version: GAME.version, ...packGame(record), storedAt: this.resets.stamp() };
    // A failure is left for the proper write to report.
    await this.disk.files.write(note, encodeJson(game)).catch(ignore);
    return this.end(record, note);
  }

  /** Stores the games whose windows died just after they ended. */
  recover(): Promise<void> {
    return this.recoveries.run(async () => {
      for (const name of await this.disk.tryList(ENDINGS)) await this.takeOver(name);
    });
  }

  /** Puts a saved game in the history, unfinished. */
  async discard(id: string): Promise<void> {
    await this.recover();
    const game = await this.saves.find(id);
    if (game) await this.giveUp(recordOf(game));
  }

  /** Ends each expired game as it was found. If a window has moved in it since, that window reopens it. */
  async expire(): Promise<void> {
    await this.recover();
    for (const game of await this.saves.tidy()) await this.giveUp(recordOf(game));
  }

  async standingOn(day: string): Promise<Standing> {
    const [summaries, saves] = await Promise.all([this.history.summaries(), this.saves.list()]);
    const hasHelp = saves.some((game) => game.day === day && game.assisted);
    return { ...dailyStanding(summaries, day), hasHelp };
  }

  private async takeOver(name: string): Promise<void> {
    const note = `${ENDINGS}/${name}`;
    const bytes = this.notes.has(note) ? undefined : await this.disk.files.read(note).catch(ignore);
    if (!bytes) return;
    const game = interpret(GAME, parseOrUndefined(bytes));
    // A half-written note is deleted only when it is old, as its window may still be writing.
    if (game.state === 'damaged' && this.disk.isStale(name)) await this.disk.tryDelete(note);
    if (game.state !== 'sound') return;
    this.notes.add(note);
    await this.resets.load();
    if (this.resets.covers(game.value)) await this.disk.tryDelete(note);
    else await this.end(unpackGame(game.value), note);
  }

  private async giveUp(record: GameRecord): Promise<void> {
    this.saves.close(record);
    await this.store(await this.asAttempt(record));
  }

  /** A game that was given up has no note. */
  private async end(played: GameRecord, note: string | undefined): Promise<Ended> {
    const fate = await this.saves.fateOf(played, note === undefined);
    if (fate === 'elsewhere') return { summary: summarize(played), isStored: true };
    const record = await this.asAttempt(fate === 'forked' ? { ...played, forked: true } : played);
    const summary = await this.store(record, note);
    return { summary: summary ?? summarize(record), isStored: summary !== undefined };
  }

  /** Relates a game on a daily board to the day's other attempts. */
  private async asAttempt(record: GameRecord): Promise<GameRecord> {
    if (record.day === undefined) return record;
    const { firstAttempt: first, hasHelp } = await this.standingOn(record.day);
    // An attempt that has ended stays the first, even if the computer's clock has been set back since.
    if (first && record.startedAt < first.startedAt) return { ...record, startedAt: first.startedAt + 1 };
    return hasHelp && !record.assisted ? { ...record, forked: true } : record;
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
      if (note) await disk.tryDelete(note);
      this.onChange();
    });
    return summary;
  }
}
