import { PRESET_NAMES, difficultyOf } from '../shared/boardSize';
import { categoryOf, type Category, type ChartPoint, type Statistics, type StatisticsQuery, type Totals } from '../shared/records';
import { compareByEnd, threeBVPerSecond, type GameSummary } from '../shared/summary';
import { personalBestsOf } from './personalBests';

const PAGE_SIZE = 20;
const MAX_CHART_POINTS = 120;
const DAY = 24 * 60 * 60 * 1000;

export interface DailyStanding {
  readonly firstAttempt?: GameSummary;
  /** Days in a row whose first attempt was won unassisted. Today counts only once it is played. */
  readonly streak: number;
}

/** A page beyond either end of the list gives the nearest one. */
export function statisticsOf(history: readonly GameSummary[], query: StatisticsQuery): Statistics {
  const { difficulty, category } = query;
  const games = history
    .filter((game) => !category || categoryOf(game) === category)
    .filter((game) => !difficulty || difficultyOf(game) === difficulty)
    .sort(compareByEnd);
  const pages = Math.max(1, Math.ceil(games.length / PAGE_SIZE));
  const page = Math.min(Math.max(query.page, 0), pages - 1);
  const pageEnd = games.length - page * PAGE_SIZE;
  return {
    ...query,
    ...totalsOf(games, category),
    ...streaksOf(games),
    byDifficulty: [...PRESET_NAMES, 'custom' as const].flatMap((each) => {
      const played = games.filter((game) => difficultyOf(game) === each);
      return played.length > 0 ? { difficulty: each, ...totalsOf(played, category) } : [];
    }),
    personalBests: personalBestsOf(games),
    ...chartOf(games, category),
    games: games.slice(Math.max(0, pageEnd - PAGE_SIZE), pageEnd).reverse(),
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

/** A win with help says little of the player's pace, so it is timed only among its like. */
function timedWins(games: readonly GameSummary[], category: Category | undefined): GameSummary[] {
  return games.filter((game) => game.result === 'won' && (category || categoryOf(game) !== 'assisted'));
}

/** Times on boards of different sizes can't be compared. */
function areOneSize(games: readonly GameSummary[]): boolean {
  const [first] = games;
  return games.every(
    ({ width, height, mines }) => width === first.width && height === first.height && mines === first.mines,
  );
}

function totalsOf(games: readonly GameSummary[], category: Category | undefined): Totals {
  const times = areOneSize(games) ? timedWins(games, category).map((win) => win.duration) : [];
  return {
    played: games.length,
    won: games.filter((game) => game.result === 'won').length,
    ...(times.length > 0 && { bestTime: times.reduce((a, b) => Math.min(a, b)), medianTime: median(times) }),
  };
}

function chartOf(
  games: readonly GameSummary[],
  category: Category | undefined,
): Pick<Statistics, 'chart' | 'winsPerPoint'> {
  // A win by the first click took no time, and has no speed.
  const wins = timedWins(games, category).filter((win) => win.duration > 0);
  const hasTimes = areOneSize(games);
  const winsPerPoint = Math.max(1, Math.ceil(wins.length / MAX_CHART_POINTS));
  const chart = Array.from({ length: Math.ceil(wins.length / winsPerPoint) }, (_, point): ChartPoint => {
    const run = wins.slice(point * winsPerPoint, (point + 1) * winsPerPoint);
    return {
      endedAt: run[run.length - 1].endedAt,
      ...(hasTimes && { duration: median(run.map((win) => win.duration)) }),
      threeBVPerSecond: median(run.map((win) => threeBVPerSecond(win) ?? 0)),
    };
  });
  return { chart, winsPerPoint };
}

function median(values: readonly number[]): number {
  const sorted = Float64Array.from(values).sort();
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}
