import type { SkillReport } from '../../engine/protocol/learning';
import type { Notice, Screen } from '../../engine/protocol/panelState';
import type { StatisticsQuery } from '../../engine/protocol/records';
import type { GameServices } from './activeGame';
import { dailyStatus } from './daily';
import type { Practice } from '../practice/practice';
import { Reviewer, type ReviewedGame } from './reviewer';

/** A screen that the player has asked for, and how to get its data. */
interface Route {
  readonly name: Screen['name'];
  /** Undefined if the player cancelled it. */
  load(): Screen | Promise<Screen | undefined>;
  readonly reviewer?: Reviewer;
  /** Where Escape leads, if not to the game. */
  readonly from?: Route;
}

const GAME: Route = { name: 'game', load: () => ({ name: 'game' }) };

/** Which screen the game's panel shows. The last request wins, however long an earlier one takes. */
export class Screens {
  /** The route's data, or the screen before it until that has loaded. */
  screen: Screen = { name: 'loading' };
  /** For any screen but the game, which has its own. */
  notice: Notice | null = null;
  skills: SkillReport | null = null;
  private route = GAME;
  private requests = 0;

  constructor(
    private readonly services: GameServices,
    private readonly practice: Pick<Practice, 'close' | 'skillReport'>,
    /** Called each time that a screen is asked for. */
    private readonly onShow: (isGame: boolean) => void,
  ) {}

  get isGame(): boolean {
    return this.route === GAME;
  }

  get isPractice(): boolean {
    return this.route.name === 'practice';
  }

  get reviewer(): Reviewer | undefined {
    return this.route.reviewer;
  }

  showGame(): void {
    void this.show(GAME);
  }

  /** Shows the game once `starting` is done, unless another screen has been asked for since. */
  async showGameAfter(starting: () => Promise<unknown>): Promise<void> {
    const request = ++this.requests;
    try {
      await starting();
    } finally {
      if (request === this.requests) this.showGame();
    }
  }

  /** For a panel that VS Code has brought back by itself, which must not take the focus. */
  restore(): void {
    if (this.isGame) void this.load();
  }

  showLeaderboard(newest: string | undefined): Promise<void> {
    const { records } = this.services.storage;
    const name = 'leaderboard';
    return this.show({ name, load: async () => ({ name, rows: await records.leaderboard(), newest }) });
  }

  showStatistics(query: StatisticsQuery, today: () => string): Promise<void> {
    const { records } = this.services.storage;
    const load = async (): Promise<Screen> => ({
      name: 'statistics',
      statistics: await records.statistics(query),
      daily: await dailyStatus(records, today()),
    });
    return this.show({ name: 'statistics', load });
  }

  showHelp(version: string, topic: 'rules' | 'keys'): Promise<void> {
    const from = this.isPractice ? this.route : undefined;
    return this.show({ name: 'help', load: () => ({ name: 'help', version, topic }), from });
  }

  async showReview(finding: Promise<ReviewedGame>): Promise<void> {
    const request = ++this.requests;
    const reviewer = new Reviewer(await finding, this.services.jobs, this.services.onChange);
    const from = this.route.reviewer ? this.route.from : this.route;
    if (request === this.requests)
      await this.show({ name: 'review', load: () => reviewer.load(), reviewer, from });
  }

  /** `begin` starts what is to be practised. */
  async showPractice(begin: () => unknown): Promise<void> {
    const { route } = this;
    const from = this.isPractice ? route.from : route.name === 'help' ? undefined : route;
    const showing = this.show({ name: 'practice', load: () => ({ name: 'practice' }), from });
    await Promise.all([begin(), showing]);
  }

  back(): Promise<void> {
    return this.show(this.route.from ?? GAME);
  }

  notify(notice: Notice): void {
    this.notice = notice;
    this.services.onChange();
  }

  /** Call when the records have changed. */
  async refresh(): Promise<void> {
    if (this.route.name === 'statistics') await Promise.all([this.load(), this.loadSkills()]);
    else if (this.route.name === 'leaderboard') await this.load();
  }

  /** Call when the panel has closed, so that the next one does not flash this screen first. */
  reset(): void {
    this.follow(GAME);
    this.screen = { name: 'loading' };
  }

  private async show(route: Route): Promise<void> {
    const needsSkills = route.name === 'statistics' && this.route.name !== 'statistics';
    this.follow(route);
    const loading = this.load();
    this.onShow(route === GAME);
    await loading;
    if (needsSkills && route === this.route) await this.loadSkills();
  }

  private follow(route: Route): void {
    const keepsPractice = route.name === 'practice' || route.from?.name === 'practice';
    if (!keepsPractice) this.practice.close();
    this.requests++;
    this.route.reviewer?.dispose();
    this.route = route;
    this.notice = null;
  }

  private async load(): Promise<void> {
    const { route } = this;
    let screen: Screen | undefined;
    try {
      const loading = route.load();
      screen = loading instanceof Promise ? await loading : loading;
    } finally {
      if (route === this.route && screen) this.screen = screen;
      else if (route === this.route) await this.back();
      this.services.onChange();
    }
  }

  private async loadSkills(): Promise<void> {
    this.skills = (await this.practice.skillReport()) ?? this.skills;
    this.services.onChange();
  }
}
