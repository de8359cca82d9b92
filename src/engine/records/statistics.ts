import { PRESET_NAMES, difficultyOf, type BoardSize } from '../core/boardSize';
import type { ChartPoint, Statistics, StatisticsQuery, Totals } from '../protocol/records';
import { compareByEnd, threeBVPerSecond, type GameSummary } from '../protocol/summary';
import { categoryOf, extendsStreak, isTimed } from './fairness';
import { personalBestsOf } from './personalBests';

const PAGE_SIZE = 20;
const MAX_CHART_POINTS = 120;
const DAY = 24 * 60 * 60 * 1000;

/** The timed wins, oldest first, as a list for each figure. */
type Curve = Record<'endedAt' | 'duration' | 'speed', number[]>;

export interface DailyStanding {
  readonly firstAttempt?: GameSummary;
  /** Days in a row whose first attempt was won unassisted. Today counts only once it is played. */
  readonly streak: number;
}

/** A page beyond either end of the list gives the nearest one. */
export function statisticsOf(history: readonly GameSummary[], query: StatisticsQuery): Statistics {
  const { difficulty, category } = query;
  const passes = (game: GameSummary): boolean =>
    (!difficulty || difficultyOf(game) === difficulty) && (!category || categoryOf(game) === category);
  const games = history.filter(passes).sort(compareByEnd);

  // One pass, not one for each figure: this runs in the shared extension host, on tens of thousands of games.
  const all = new Tally();
  const tallies = { easy: new Tally(), medium: new Tally(), hard: new Tally(), custom: new Tally() };
  const curve: Curve = { endedAt: [], duration: [], speed: [] };
  for (const game of games) {
    const hasTime = isTimed(game, category);
    all.add(game, hasTime);
    tallies[difficultyOf(game)].add(game, hasTime);
    const speed = hasTime ? threeBVPerSecond(game) : undefined;
    if (speed === undefined) continue;
    curve.endedAt.push(game.endedAt);
    curve.duration.push(game.duration);
    curve.speed.push(speed);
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
    ...chartOf(curve, all.isOneSize),
    games: games
      .slice(Math.max(0, pageEnd - PAGE_SIZE), pageEnd)
      .reverse()
      .map((game) => ({ ...game, category: categoryOf(game) })),
    page,
    pages,
  };
}

/** `today` is a date as YYYY-MM-DD. */
export function dailyStanding(history: readonly GameSummary[], today: string): DailyStanding {
  const firstAttempts = new Map<string, GameSummary>();
  for (const game of history) {
    if (game.origin !== 'daily' || game.day === undefined) continue;
    const other = firstAttempts.get(game.day);
    if (!other || (game.startedAt - other.startedAt || game.endedAt - other.endedAt) < 0)
      firstAttempts.set(game.day, game);
  }
  const firstAttempt = firstAttempts.get(today);
  let streak = 0;
  for (
    let day = firstAttempt ? today : dayBefore(today);
    extendsStreak(firstAttempts.get(day));
    day = dayBefore(day)
  )
    streak++;
  return { ...(firstAttempt && { firstAttempt }), streak };
}

function dayBefore(day: string): string {
  // A bare date is read as UTC, where no day is longer or shorter than another.
  return new Date(Date.parse(day) - DAY).toISOString().slice(0, 10);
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
    const { width, height, mines } = (this.size ??= game);
    this.isOneSize &&= game.width === width && game.height === height && game.mines === mines;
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

function chartOf(curve: Curve, hasTimes: boolean): Pick<Statistics, 'chart' | 'winsPerPoint'> {
  const wins = curve.endedAt.length;
  const winsPerPoint = Math.max(1, Math.ceil(wins / MAX_CHART_POINTS));
  const chart = Array.from({ length: Math.ceil(wins / winsPerPoint) }, (_, point): ChartPoint => {
    const [from, to] = [point * winsPerPoint, Math.min(wins, (point + 1) * winsPerPoint)];
    return {
      endedAt: curve.endedAt[to - 1],
      ...(hasTimes && { duration: median(curve.duration.slice(from, to)) }),
      threeBVPerSecond: median(curve.speed.slice(from, to)),
    };
  });
  return { chart, winsPerPoint };
}

function median(values: readonly number[]): number {
  const sorted = Float64Array.from(values).sort();
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}
