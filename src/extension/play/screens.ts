import type { SkillReport } from '../../engine/protocol/skills';
import type { Notice, Screen } from '../../engine/protocol/panelState';
import type { StatisticsQuery } from '../../engine/protocol/records';
import type { Filter } from '../../engine/records/statistics';
import type { Practice } from '../practice/practice';
import type { GameServices } from './activeGame';
import { dailyStatus } from './daily';
import { Reviewer, type ReviewedGame } from './reviewer';

/** A screen that the player has asked for, and how to get its data. */
interface Route {
  readonly name: Screen['name'];
  /** Gives undefined if the player cancelled it. */
  load(): Screen | Promise<Screen | undefined>;
  readonly reviewer?: Reviewer;
  /** Shows the replay file's tab that this screen was opened from. */
  readonly returnToFile?: () => void;
}

/** A route on the stack. `id` stays the same when the player comes back to it. */
interface Visit extends Route {
  readonly id: number;
}

const GAME: Visit = { id: 0, name: 'game', load: () => ({ name: 'game' }) };

/** Which screen the game's panel shows, and where Escape leads. The last request always wins. */
export class Screens {
  /** The screen before stays here until the next one's data has loaded. */
  screen: Screen = { name: 'loading' };
  visit = GAME.id;
  /** The notice on any screen but the game, which has its own. */
  notice: Notice | null = null;
  skills: SkillReport | null = null;
  /** The screens that lie over the game, with the one in view last. No kind of screen is in it twice. */
  private stack: readonly Visit[] = [];
  private requests = 0;
  /** The games that `skills` is about. */
  private filter: Filter = {};

  constructor(
    private readonly services: GameServices,
    private readonly practice: Pick<Practice, 'back' | 'close' | 'progress' | 'recentPlay'>,
    /** Called each time that the player asks for a screen. */
    private readonly onShow: (isGame: boolean) => void,
  ) {}

  get isGame(): boolean {
    return this.top === GAME;
  }

  get isPractice(): boolean {
    return this.top.name === 'practice';
  }

  get reviewer(): Reviewer | undefined {
    return this.top.reviewer;
  }

  showGame(): void {
    void this.show([]);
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

  /** Fills a panel that VS Code has restored by itself, without taking the focus. */
  restore(): void {
    if (this.isGame) void this.load();
  }

  showLeaderboard(newest: string | undefined): Promise<void> {
    const { records } = this.services.storage;
    const name = 'leaderboard';
    const load = async (): Promise<Screen> => ({ name, rows: await records.leaderboard(), newest });
    return this.push({ name, load }, 'statistics');
  }

  showStatistics(query: StatisticsQuery, today: () => string): Promise<void> {
    const { records } = this.services.storage;
    const { difficulty, category } = query;
    if (difficulty !== this.filter.difficulty || category !== this.filter.category)
      [this.filter, this.skills] = [{ difficulty, category }, null];
    const load = async (): Promise<Screen> => ({
      name: 'statistics',
      practice: await this.practice.progress(),
      statistics: await records.statistics(query),
      daily: await dailyStatus(records, today()),
    });
    return this.push({ name: 'statistics', load }, 'leaderboard');
  }

  showHelp(version: string, topic: 'rules' | 'keys'): Promise<void> {
    return this.push({ name: 'help', load: () => ({ name: 'help', version, topic }) });
  }

  async showReview(finding: Promise<ReviewedGame>): Promise<void> {
    const request = ++this.requests;
    const { jobs, onChange, storage } = this.services;
    const reviewer = new Reviewer(await finding, jobs, onChange, storage.records);
    if (request === this.requests) await this.push({ name: 'review', load: () => reviewer.load(), reviewer });
  }

  /** `begin` starts what is to be practised. */
  async showPractice(begin: () => unknown, returnToFile?: () => void): Promise<void> {
    const showing = this.push({ name: 'practice', load: () => ({ name: 'practice' }), returnToFile });
    await Promise.all([begin(), showing]);
  }

  async back(): Promise<void> {
    if (this.isPractice && this.practice.back()) return;
    const { returnToFile } = this.top;
    const showing = this.show(this.stack.slice(0, -1));
    returnToFile?.();
    await showing;
  }

  notify(notice: Notice): void {
    this.notice = notice;
    this.services.onChange();
  }

  /** Call when the records have changed. */
  async refresh(): Promise<void> {
    if (this.top.name === 'statistics') await Promise.all([this.load(), this.loadSkills()]);
    else if (this.top.name === 'leaderboard') await this.load();
  }

  /** Call when the panel has closed, so that the next one does not flash this screen first. */
  reset(): void {
    this.setStack([]);
    this.screen = { name: 'loading' };
  }

  private get top(): Visit {
    return this.stack.at(-1) ?? GAME;
  }

  /** The route replaces any earlier one of its own kind, and of the kind `sibling`. */
  private push(route: Route, sibling?: Route['name']): Promise<void> {
    const id = route.name === this.top.name ? this.top.id : this.requests + 1;
    const below = this.stack.filter(({ name }) => name !== route.name && name !== sibling);
    return this.show([...below, { ...route, id }]);
  }

  private async show(stack: readonly Visit[]): Promise<void> {
    const before = this.top;
    this.setStack(stack);
    const { top } = this;
    const loading = this.load();
    this.onShow(top === GAME);
    await loading;
    if (top.name === 'statistics' && (before.name !== 'statistics' || !this.skills) && top === this.top)
      await this.loadSkills();
  }

  private setStack(stack: readonly Visit[]): void {
    if (!stack.some(({ name }) => name === 'practice')) this.practice.close();
    this.requests++;
    this.top.reviewer?.dispose();
    this.stack = stack;
    this.notice = null;
  }

  private async load(): Promise<void> {
    const { top } = this;
    let screen: Screen | undefined;
    try {
      const loading = top.load();
      screen = loading instanceof Promise ? await loading : loading;
    } finally {
      if (top === this.top && screen) [this.screen, this.visit] = [screen, top.id];
      else if (top === this.top) await this.back();
      this.services.onChange();
    }
  }

  private async loadSkills(): Promise<void> {
    const { filter } = this;
    const report = await this.practice.recentPlay.report(filter);
    if (report && filter === this.filter) this.skills = report;
    this.services.onChange();
  }
}
