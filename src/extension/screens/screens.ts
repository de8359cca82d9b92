import type { Screen } from '../../engine/shared/panelState';
import type { StatisticsQuery } from '../../engine/shared/records';
import { localDay } from '../game/deal';
import type { PanelLink } from '../panel/panelLink';
import type { Storage } from '../storage/storage';
import type { Work } from '../worker/work';
import { Reviewer, type ReviewedGame } from './reviewer';

type Load = () => Screen | Promise<Screen>;

/** Which screen the game tab shows, and the data on it. */
export class Screens {
  readonly reviewer: Reviewer;
  /** Loads the current screen afresh. A review never changes, and so has none. */
  private load: Load | undefined;
  private requests = 0;

  constructor(
    private readonly link: PanelLink,
    work: Work,
    private readonly records: Storage['records'],
  ) {
    this.reviewer = new Reviewer(link, work);
  }

  showGame(): void {
    this.leave();
    if (this.link.state.screen.name !== 'game') this.link.update({ screen: { name: 'game' } });
  }

  showLeaderboard(newest: string | undefined): Promise<void> {
    return this.show(async () => ({ name: 'leaderboard', rows: await this.records.leaderboard(), newest }));
  }

  showStatistics(query: StatisticsQuery): Promise<void> {
    return this.show(async () => ({
      name: 'statistics',
      statistics: await this.records.statistics(query),
      dailyStreak: (await this.records.daily(localDay(new Date()))).streak,
    }));
  }

  showHelp(version: string, topic: 'rules' | 'keys'): Promise<void> {
    return this.show(() => ({ name: 'help', version, topic }));
  }

  showReview(game: ReviewedGame): Promise<void> {
    this.leave();
    return this.reviewer.show(game);
  }

  async refresh(): Promise<void> {
    if (!this.load) return;
    const request = ++this.requests;
    const screen = await this.load();
    if (request === this.requests) this.link.update({ screen });
  }

  private show(load: Load): Promise<void> {
    this.leave();
    this.load = load;
    return this.refresh();
  }

  private leave(): void {
    this.requests++;
    this.load = undefined;
    this.reviewer.close();
    this.link.update({ notice: null });
  }
}
