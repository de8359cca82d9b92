import type { Screen } from '../../engine/shared/panelState';
import type { StatisticsQuery } from '../../engine/shared/records';
import type { GameServices } from './activeGame';
import { localDay } from './deal';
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

const GAME_SCREEN: Screen = { name: 'game' };
const GAME: Route = { name: 'game', load: () => GAME_SCREEN };

/** Which screen the game's panel shows. The last request wins, however long an earlier one takes. */
export class Screens {
  /** The route's data, or the screen before it until that has loaded. */
  screen: Screen = { name: 'loading' };
  private route = GAME;
  private requests = 0;

  constructor(
    private readonly services: Omit<GameServices, 'post'>,
    /** Called each time that a screen is asked for. */
    private readonly onShow: (isGame: boolean) => void,
  ) {}

  get isGame(): boolean {
    return this.route === GAME;
  }

  get reviewer(): Reviewer | undefined {
    return this.route.reviewer;
  }

  showGame(): void {
    void this.show(GAME);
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

  showStatistics(query: StatisticsQuery): Promise<void> {
    const { storage, time } = this.services;
    const load = async (): Promise<Screen> => ({
      name: 'statistics',
      statistics: await storage.records.statistics(query),
      dailyStreak: (await storage.records.daily(localDay(new Date(time.wall())))).streak,
    });
    return this.show({ name: 'statistics', load });
  }

  showHelp(version: string, topic: 'rules' | 'keys'): Promise<void> {
    return this.show({ name: 'help', load: () => ({ name: 'help', version, topic }) });
  }

  async showReview(finding: Promise<ReviewedGame>): Promise<void> {
    const request = ++this.requests;
    const reviewer = new Reviewer(await finding, this.services.jobs, this.services.onChange);
    const from = this.route.from ?? this.route;
    if (request === this.requests)
      await this.show({ name: 'review', load: () => reviewer.load(), reviewer, from });
  }

  back(): Promise<void> {
    return this.show(this.route.from ?? GAME);
  }

  /** Call when the records have changed. */
  async refresh(): Promise<void> {
    if (this.route.name === 'leaderboard' || this.route.name === 'statistics') await this.load();
  }

  /** Call when the panel has closed, so that the next one does not flash this screen first. */
  reset(): void {
    this.follow(GAME);
    this.screen = { name: 'loading' };
  }

  private async show(route: Route): Promise<void> {
    this.follow(route);
    const loading = this.load();
    this.onShow(route === GAME);
    await loading;
  }

  private follow(route: Route): void {
    this.requests++;
    this.route.reviewer?.dispose();
    this.route = route;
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
}
