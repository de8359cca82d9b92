import { PRESET_NAMES, difficultyOf, isSameSize, type BoardSize, type Preset } from '../core/boardSize';
import { median } from '../core/median';
import type { ChartPoint, Statistics, StatisticsQuery, Totals } from '../protocol/records';
import { compareByEnd, threeBVPerSecond, type GameSummary } from '../protocol/summary';
import { categoryOf, isTimed } from './fairness';
import { personalBestsOf } from './personalBests';

const PAGE_SIZE = 20;
const MAX_CHART_POINTS = 120;
const RECENT_WINS = 10;

export type Filter = Omit<StatisticsQuery, 'page'>;

export function passesFilter(game: GameSummary, { difficulty, category }: Filter): boolean {
  return (!difficulty || difficultyOf(game) === difficulty) && (!category || categoryOf(game) === category);
}

/** The median of the latest fair wins on each size that has any. The history is oldest first. */
export function usualTimesOf(history: readonly GameSummary[]): Partial<Record<Preset, number>> {
  const wins = history.filter((game) => isTimed(game));
  return Object.fromEntries(
    PRESET_NAMES.flatMap((preset) => {
      const latest = wins.filter((game) => difficultyOf(game) === preset).slice(-RECENT_WINS);
      return latest.length > 0 ? [[preset, median(latest.map(({ duration }) => duration))]] : [];
    }),
  );
}

/** A page beyond either end of the list gives the nearest one. */
export function statisticsOf(history: readonly GameSummary[], query: StatisticsQuery): Statistics {
  const games = history.filter((game) => passesFilter(game, query)).sort(compareByEnd);

  // One pass, not one for each figure: this runs in the shared extension host, on tens of thousands of games.
  const all = new Tally();
  const tallies = { easy: new Tally(), medium: new Tally(), hard: new Tally(), custom: new Tally() };
  const charted: GameSummary[] = [];
  for (const game of games) {
    const hasTime = isTimed(game, query.category);
    all.add(game, hasTime);
    tallies[difficultyOf(game)].add(game, hasTime);
    if (hasTime && game.duration > 0) charted.push(game);
  }

  const pages = Math.max(1, Math.ceil(games.length / PAGE_SIZE));
  const page = Math.min(Math.max(query.page, 0), pages - 1);
  const pageEnd = games.length - page * PAGE_SIZE;
  return {
    ...query,
    ...all.totals(),
    streak: all.streak,
    bestStreak: all.bestStreak,
    byDifficulty: [...PRESET_NAMES, 'custom' as const]
      .map((each) => ({ difficulty: each, ...tallies[each].totals() }))
      .filter(({ played }) => played > 0),
    personalBests: personalBestsOf(games),
    ...chartOf(charted, all.isOneSize),
    games: games
      .slice(Math.max(0, pageEnd - PAGE_SIZE), pageEnd)
      .reverse()
      .map((game) => ({ ...game, category: categoryOf(game) })),
    page,
    pages,
  };
}

/** Adds up games, oldest first. */
class Tally {
  streak = 0;
  bestStreak = 0;
  /** Times on boards of different sizes can't be compared. */
  isOneSize = true;
  private played = 0;
  private won = 0;
  private size: BoardSize | undefined;
  private readonly times: number[] = [];

  add(game: GameSummary, hasTime: boolean): void {
    this.isOneSize &&= isSameSize(game, (this.size ??= game));
    this.played++;
    if (game.result === 'won') this.won++;
    this.streak = game.result === 'won' ? this.streak + 1 : 0;
    this.bestStreak = Math.max(this.bestStreak, this.streak);
    if (hasTime) this.times.push(game.duration);
  }

  totals(): Totals {
    const { played, won, times } = this;
    if (!this.isOneSize || times.length === 0) return { played, won };
    return { played, won, bestTime: times.reduce((a, b) => Math.min(a, b)), medianTime: median(times) };
  }
}

function chartOf(wins: GameSummary[], hasTimes: boolean): Pick<Statistics, 'chart' | 'winsPerPoint'> {
  const winsPerPoint = Math.max(1, Math.ceil(wins.length / MAX_CHART_POINTS));
  const chart = Array.from({ length: Math.ceil(wins.length / winsPerPoint) }, (_, point): ChartPoint => {
    const group = wins.slice(point * winsPerPoint, (point + 1) * winsPerPoint);
    return {
      endedAt: group[group.length - 1].endedAt,
      ...(hasTimes && { duration: median(group.map(({ duration }) => duration)) }),
      threeBVPerSecond: median(group.map((win) => threeBVPerSecond(win) ?? 0)),
    };
  });
  return { chart, winsPerPoint };
}
