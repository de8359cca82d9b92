/** All that a panel shows beside the cells. The host derives it; `null` stands for "none", as JSON drops undefined. */
import type { Hint } from './analysis';
import type { BoardSize } from './boardSize';
import type { Problem } from './error';
import type { LeaderboardRow, Statistics } from './records';
import type { Loss, MousePath, Review } from './review';
import type { GameSummary, Metrics } from './summary';
import type { Timeline } from './timeline';

export const MIN_CELL_SIZE = 12;
export const MAX_CELL_SIZE = 128;

export interface PanelSettings {
  readonly appearance: 'theme' | 'classic';
  /** Pixels, or 0 to fit the tab. */
  readonly cellSize: number;
  readonly keysFollowPointer: boolean;
  readonly noGuess: boolean;
}

export type { Problem };

export interface Replay {
  readonly timeline: Timeline;
  readonly metrics: Metrics;
  readonly player?: string;
  readonly endedAt?: number;
  /** The format of the file that it came from. A game from the history has none. */
  readonly format?: string;
  readonly path?: MousePath;
}

export type Screen =
  | { readonly name: 'game' }
  | { readonly name: 'leaderboard'; readonly rows: readonly LeaderboardRow[]; readonly newest?: string }
  | { readonly name: 'statistics'; readonly statistics: Statistics; readonly dailyStreak: number }
  | { readonly name: 'help'; readonly version: string; readonly topic: 'rules' | 'keys' }
  | { readonly name: 'review'; readonly replay: Replay }
  | { readonly name: 'unreadable'; readonly problem: Problem }
  | { readonly name: 'loading' };

/** A job in the worker that is taking long enough to show. */
export interface Progress {
  readonly kind: 'board' | 'review' | 'file' | 'thinking';
  /** From 0 to 1. */
  readonly share: number;
}

export type Notice =
  | { readonly kind: 'no-board'; readonly fewerMines: number }
  | { readonly kind: 'first-click-safe' | 'start-marked' | 'code-copied' | 'result-copied' | 'saved' }
  | { readonly kind: 'problem'; readonly problem: Problem };

export const UNKNOWN_ODDS = -1;
export const CERTAIN_MINE = 1000;

export interface ShownOdds {
  readonly complete: boolean;
  /** In thousandths, or `UNKNOWN_ODDS`. Only a certain cell has 0 or `CERTAIN_MINE`. */
  readonly chances: readonly number[];
}

export interface Ending {
  readonly summary: GameSummary;
  /** The place in its top ten, from 1. */
  readonly rank?: number;
  /** The name to offer, while the player has yet to answer. */
  readonly nameOffer?: string;
  readonly dailyStreak?: number;
}

/** A task, a terminal command or the debugger: what the player is waiting for. */
export interface Activity {
  readonly state: 'running' | 'passed' | 'failed' | 'ended' | 'breakpoint';
  readonly label: string;
  /** Milliseconds that it had run when this was sent, if its start was seen. */
  readonly elapsed?: number;
  readonly exitCode?: number;
  /** How many more are running. */
  readonly others: number;
}

export interface PanelState {
  readonly screen: Screen;
  readonly settings: PanelSettings;
  readonly assisted: boolean;
  /** Whether to show a newcomer the basic controls. */
  readonly tips: boolean;
  readonly previous: { readonly size: BoardSize; readonly duration: number } | null;
  readonly progress: Progress | null;
  readonly notice: Notice | null;
  readonly hint: { readonly stage: 'area' | 'answer'; readonly hint: Hint } | null;
  readonly oddsOn: boolean;
  readonly odds: ShownOdds | null;
  readonly ending: Ending | null;
  readonly loss: Loss | null;
  readonly review: Review | null;
  /** The solver's view of one position of the replay under review. */
  readonly position: { readonly movesMade: number; readonly hint?: Hint; readonly odds: ShownOdds } | null;
  readonly activity: Activity | null;
}
