/** The leaderboard and the statistics, as the screens show them. */
import type { Difficulty, Preset } from '../core/boardSize';
import type { GameSummary } from './summary';

export interface LeaderboardEntry {
  /** The id of the game. */
  readonly id: string;
  readonly difficulty: Preset;
  readonly noGuess: boolean;
  readonly name: string;
  readonly duration: number;
  readonly threeBV: number;
  readonly endedAt: number;
  readonly paused: boolean;
}

export interface LeaderboardRow extends LeaderboardEntry {
  /** False for an entry from another machine. */
  readonly hasReplay: boolean;
}

/** The highest 3BV/s, the highest efficiency, and the best time without a flag. */
export const PERSONAL_BEST_KINDS = ['speed', 'efficiency', 'noFlags'] as const;
export type PersonalBestKind = (typeof PERSONAL_BEST_KINDS)[number];

export interface PersonalBest extends Pick<LeaderboardEntry, 'id' | 'difficulty' | 'noGuess'> {
  readonly kind: PersonalBestKind;
  /** By kind: 3BV/s, a share where 1 is 100%, or milliseconds. */
  readonly value: number;
}

/**
 * Each game is in one category. `level` is a no-guess board of a chosen level. `shared` is a board known
 * beforehand: a code, a file or the daily board. `assisted` includes a game played in two windows.
 */
export const CATEGORIES = ['ordinary', 'noGuess', 'level', 'shared', 'assisted'] as const;
export type Category = (typeof CATEGORIES)[number];

/** The attempt had a hint or the odds, was played in two windows, or is not the day's first. */
export type StreakObstacle = 'helped' | 'forked' | 'repeat';

/** A filter that is left out lets every game through. */
export interface StatisticsQuery {
  readonly difficulty?: Difficulty;
  readonly category?: Category;
  /** Of the list of past games, counted from 0. */
  readonly page: number;
}

export interface Totals {
  readonly played: number;
  readonly won: number;
  /** Only where the games are all of one size. Assisted and shared wins count only in their own category. */
  readonly bestTime?: number;
  readonly medianTime?: number;
}

export interface ChartPoint {
  readonly endedAt: number;
  /** Only where the games are all of one size. */
  readonly duration?: number;
  readonly threeBVPerSecond: number;
}

export interface PastGame extends GameSummary {
  readonly category: Category;
}

export interface Statistics extends StatisticsQuery, Totals {
  readonly streak: number;
  readonly bestStreak: number;
  /** One for each difficulty that was played. */
  readonly byDifficulty: readonly (Totals & { readonly difficulty: Difficulty })[];
  readonly personalBests: readonly PersonalBest[];
  /** Oldest first. Where wins are many, a point is the median of `winsPerPoint` wins in a row. */
  readonly chart: readonly ChartPoint[];
  readonly winsPerPoint: number;
  /** One page, newest first. */
  readonly games: readonly PastGame[];
  readonly pages: number;
}
