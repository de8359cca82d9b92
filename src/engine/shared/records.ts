/** The leaderboard and the statistics, as the screens show them. */
import type { Difficulty, Preset } from './boardSize';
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

/** `shared` is a board known beforehand (a code, a file, the daily board) and played without help. */
export const CATEGORIES = ['ordinary', 'noGuess', 'shared', 'assisted'] as const;
export type Category = (typeof CATEGORIES)[number];

export interface StatisticsQuery {
  readonly difficulty: Difficulty;
  readonly category: Category;
  /** Of the list of past games, counted from 0. */
  readonly page: number;
}

export interface ChartPoint {
  readonly endedAt: number;
  readonly duration: number;
  readonly threeBVPerSecond: number;
}

export interface Statistics extends StatisticsQuery {
  readonly played: number;
  readonly won: number;
  readonly streak: number;
  readonly bestStreak: number;
  readonly bestTime?: number;
  readonly medianTime?: number;
  /** Oldest first. Where wins are many, a point is the median of `winsPerPoint` wins in a row. */
  readonly chart: readonly ChartPoint[];
  readonly winsPerPoint: number;
  /** One page, newest first. */
  readonly games: readonly GameSummary[];
  readonly pages: number;
}
