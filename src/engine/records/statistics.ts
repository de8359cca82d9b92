import { PRESET_NAMES, difficultyOf, isSameSize, type Difficulty, type Preset } from '../core/boardSize';
import { median } from '../core/median';
import type { Category, ChartPoint, Statistics, StatisticsQuery, Totals } from '../protocol/records';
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
  const byDifficulty: Record<Difficulty, GameSummary[]> = { easy: [], medium: [], hard: [], custom: [] };
  for (const game of games) byDifficulty[difficultyOf(game)].push(game);
  const charted = games.filter((game) => isTimed(game, query.category) && game.duration > 0);
  const pages = Math.max(1, Math.ceil(games.length / PAGE_SIZE));
  const page = Math.min(Math.max(query.page, 0), pages - 1);
  const pageEnd = games.length - page * PAGE_SIZE;
  return {
    ...query,
    ...totalsOf(games, query.category),
    ...streaksOf(games),
    byDifficulty: [...PRESET_NAMES, 'custom' as const]
      .map((each) => ({ difficulty: each, ...totalsOf(byDifficulty[each], query.category) }))
      .filter(({ played }) => played > 0),
    personalBests: personalBestsOf(games),
    ...chartOf(charted, isOneSize(games)),
    games: games
      .slice(Math.max(0, pageEnd - PAGE_SIZE), pageEnd)
      .reverse()
      .map((game) => ({ ...game, category: categoryOf(game) })),
    page,
    pages,
  };
}

/** Times on boards of different sizes can't be compared. */
function isOneSize(games: readonly GameSummary[]): boolean {
  return games.every((game) => isSameSize(game, games[0]));
}

function totalsOf(games: readonly GameSummary[], chosen: Category | undefined): Totals {
  const wins = games.filter(({ result }) => result === 'won');
  const times = wins.filter((win) => isTimed(win, chosen)).map(({ duration }) => duration);
  const counts = { played: games.length, won: wins.length };
  if (times.length === 0 || !isOneSize(games)) return counts;
  return { ...counts, bestTime: times.reduce((a, b) => Math.min(a, b)), medianTime: median(times) };
}

function streaksOf(games: readonly GameSummary[]): Pick<Statistics, 'streak' | 'bestStreak'> {
  let [streak, bestStreak] = [0, 0];
  for (const { result } of games) {
    streak = result === 'won' ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
  }
  return { streak, bestStreak };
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
