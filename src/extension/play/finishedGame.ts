import { summarize } from '../../engine/records/metrics';
import type { GameRecord } from '../../engine/rules/recording';
import type { Ending } from '../../engine/shared/panelState';
import type { Loss } from '../../engine/shared/review';
import { tidyName } from '../../engine/shared/summary';
import type { Storage } from '../storage/storage';
import type { JobRunner } from '../worker/jobRunner';

/** A game that has just ended. Its result is known at once; its rank and the reason for a loss follow. */
export class FinishedGame {
  ending: Ending;
  loss: Loss | null = null;

  constructor(
    public record: GameRecord,
    private readonly records: Storage['records'],
    private readonly onChange: () => void,
  ) {
    this.ending = { summary: summarize(record) };
  }

  async store(): Promise<void> {
    const name = this.records.lastName();
    // It is stored under the last name, so that dismissing the prompt keeps a whole record.
    if (name !== '') this.record = { ...this.record, player: name };
    const { summary, rank } = await this.records.add(this.record);
    const { day } = this.record;
    const dailyStreak = day === undefined ? undefined : (await this.records.daily(day)).streak;
    this.ending = { summary, rank, dailyStreak, nameOffer: rank === undefined ? undefined : name };
    this.onChange();
  }

  async explainLoss(jobs: JobRunner): Promise<void> {
    this.loss = (await jobs.run('loss', this.record)) ?? null;
    this.onChange();
  }

  /** Closes the name prompt. Says whether a name was given. */
  async name(typed: string | undefined): Promise<boolean> {
    if (this.ending.nameOffer === undefined) return false;
    this.ending = { ...this.ending, nameOffer: undefined };
    this.onChange();
    if (typed === undefined) return false;
    this.record = { ...this.record, player: tidyName(typed) };
    await this.records.rename(this.ending.summary.id, typed);
    return true;
  }
}
