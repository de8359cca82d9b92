import { summarize } from '../../engine/records/metrics';
import type { GameRecord } from '../../engine/rules/recording';
import type { Ending } from '../../engine/protocol/panelState';
import type { Loss } from '../../engine/protocol/review';
import { tidyName } from '../../engine/protocol/summary';
import type { GameServices } from './activeGame';

/** A name is stored this often while it is typed, since a reload gives no chance to store it then. */
const NAME_DELAY_MS = 250;

/** A game that has just ended. Its result is known at once; its rank and the reason for a loss follow. */
export class FinishedGame {
  ending: Ending;
  loss: Loss | null = null;
  /** Set while a name has been typed but not yet stored. */
  private cancelNameTimer: (() => void) | undefined;

  constructor(
    public record: GameRecord,
    private readonly services: GameServices,
  ) {
    this.ending = { summary: summarize(record), personalBests: [] };
  }

  /** A name is asked for after a ranked win, and where it is needed for a reply. */
  async store(needsName = false): Promise<void> {
    const { storage, preferences, onChange } = this.services;
    const value = storage.records.lastName();
    if (value !== '') this.record = { ...this.record, player: value };
    const { summary, rank, bestTime, personalBests } = await storage.records.add(this.record);
    const asks = value === '' && !preferences.has('wasAskedName');
    const name = rank !== undefined || needsName ? { value, asks } : undefined;
    this.ending = { summary, rank, bestTime, personalBests, name };
    preferences.set('hasPlayed');
    onChange();
  }

  async explainLoss(): Promise<void> {
    this.loss = (await this.services.jobs.run('loss', this.record)) ?? null;
    this.services.onChange();
  }

  typeName(typed: string): void {
    const { name } = this.ending;
    if (!name) return;
    const value = tidyName(typed);
    this.record = { ...this.record, player: value };
    this.ending = { ...this.ending, name: { ...name, value } };
    this.cancelNameTimer ??= this.services.time.after(NAME_DELAY_MS, () => this.saveName());
    this.services.onChange();
  }

  closeNamePrompt(): void {
    const { name } = this.ending;
    this.saveName();
    if (!name?.asks) return;
    // A stored name already stops the prompt, so only a refusal needs remembering.
    if (name.value === '') this.services.preferences.set('wasAskedName');
    this.ending = { ...this.ending, name: { ...name, asks: false } };
    this.services.onChange();
  }

  saveName(): void {
    if (!this.cancelNameTimer) return;
    this.cancelNameTimer();
    this.cancelNameTimer = undefined;
    void this.services.storage.records.rename(this.ending.summary.id, this.record.player ?? '');
  }
}
