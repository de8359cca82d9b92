import { difficultyOf } from '../shared/boardSize';
import type { Category, ChartPoint, Statistics, StatisticsQuery } from '../shared/records';
import { threeBVPerSecond, type GameSummary } from '../shared/summary';

const PAGE_SIZE = 20;
const MAX_CHART_POINTS = 120;
const DAY = 24 * 60 * 60 * 1000;

export interface DailyStanding {
  readonly firstAttempt?: GameSummary;
  /** Days in a row whose first attempt was won unassisted. Today counts only once it is played. */
  readonly streak: number;
}

function categoryOf({ assisted, origin, noGuess }: GameSummary): Category {
  if (assisted) return 'assisted';
  if (origin === 'shared' || origin === 'daily') return 'shared';
  return noGuess ? 'noGuess' : 'ordinary';
}

/** A page beyond either end of the list gives the nearest one. */
export function statisticsOf(history: readonly GameSummary[], query: StatisticsQuery): Statistics {
  const { difficulty, category } = query;
  const games = history
    .filter((game) => categoryOf(game) === category && difficultyOf(game) === difficulty)
    .sort((a, b) => a.endedAt - b.endedAt || (a.id < b.id ? -1 : 1));
  const wins = games.filter((game) => game.result === 'won');
  const times = wins.map((game) => game.duration);
  const winsPerPoint = Math.max(1, Math.ceil(wins.length / MAX_CHART_POINTS));
  const pages = Math.max(1, Math.ceil(games.length / PAGE_SIZE));
  const page = Math.min(Math.max(query.page, 0), pages - 1);
  return {
    difficulty,
    category,
    played: games.length,
    won: wins.length,
    ...streaksOf(games),
    ...(wins.length > 0 && { bestTime: times.reduce((a, b) => Math.min(a, b)), medianTime: median(times) }),
    chart: Array.from({ length: Math.ceil(wins.length / winsPerPoint) }, (_, point) =>
      pointOf(wins.slice(point * winsPerPoint, (point + 1) * winsPerPoint)),
    ),
    winsPerPoint,
    games: games.toReversed().slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE),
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
  const counts = (game?: GameSummary): boolean => game?.result === 'won' && !game.assisted;
  const firstAttempt = firstAttempts.get(today);
  let streak = 0;
  for (
    let day = firstAttempt ? today : dayBefore(today);
    counts(firstAttempts.get(day));
    day = dayBefore(day)
  )
    streak++;
  return { ...(firstAttempt && { firstAttempt }), streak };
}

function dayBefore(day: string): string {
  // A bare date is read as UTC, where no day is longer or shorter than another.
  return new Date(Date.parse(day) - DAY).toISOString().slice(0, 10);
}

function streaksOf(games: readonly GameSummary[]): Pick<Statistics, 'streak' | 'bestStreak'> {
  let streak = 0;
  let bestStreak = 0;
  for (const { result } of games) {
    streak = result === 'won' ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
  }
  return { streak, bestStreak };
}

function pointOf(wins: readonly GameSummary[]): ChartPoint {
  return {
    endedAt: wins[wins.length - 1].endedAt,
    duration: median(wins.map((game) => game.duration)),
    threeBVPerSecond: median(wins.map((game) => threeBVPerSecond(game) ?? 0)),
  };
}

function median(values: readonly number[]): number {
  const sorted = Float64Array.from(values).sort();
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}
