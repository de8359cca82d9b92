/** All that a panel shows beside the cells. The host derives it; `null` stands for "none", as JSON drops undefined. */
import type { Activity } from './activity';
import type { Hint } from './analysis';
import type { BoardSize } from '../core/boardSize';
import type { Problem } from '../core/error';
import type { Level, PracticeProgress, PracticeView } from './learning';
import type { SkillReport } from './skills';
import type { Race } from './race';
import type { LeaderboardRow, PersonalBest, Statistics, StreakObstacle } from './records';
import type { Loss, Replay, Review } from './review';
import type { GameFacts, GameSummary } from './summary';

export const MIN_CELL_SIZE = 12;
export const MAX_CELL_SIZE = 128;

export interface PanelSettings {
  readonly appearance: 'theme' | 'classic';
  /** Pixels, or 0 to fit the tab. */
  readonly cellSize: number;
  readonly keysFollowPointer: boolean;
  readonly dimFinishedNumbers: boolean;
  readonly noGuess: boolean;
}

export type { Problem };

export type Screen =
  | { readonly name: 'game' }
  | { readonly name: 'leaderboard'; readonly rows: readonly LeaderboardRow[]; readonly newest?: string }
  | {
      readonly name: 'statistics';
      readonly statistics: Statistics;
      readonly daily: Daily;
      readonly practice: PracticeProgress;
    }
  | { readonly name: 'help'; readonly version: string; readonly topic: 'rules' | 'keys' }
  | { readonly name: 'review'; readonly replay: Replay }
  | { readonly name: 'practice' }
  | { readonly name: 'unreadable'; readonly problem: Problem }
  | { readonly name: 'loading' };

/** A job in the worker that is taking long enough to show. */
export interface Progress {
  readonly kind: 'board' | 'review' | 'file' | 'thinking';
  /** From 0 to 1. */
  readonly share: number;
}

export type Notice =
  /** No no-guess board was found: of any kind, or of that `level`. */
  | { readonly kind: 'no-board'; readonly fewerMines?: number; readonly level?: Level }
  | { readonly kind: 'first-click-safe' | 'start-marked' | 'forked' }
  /** Says that something was copied or saved. The host has translated it. */
  | { readonly kind: 'done'; readonly text: string }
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
  /** The place in its top ten, from 1, once the win is stored. */
  readonly rank?: number;
  /** The best time of its list before this game. */
  readonly bestTime?: number;
  readonly personalBests: readonly PersonalBest[];
  /** For a ranked win: the name that it was stored with, and whether the player has yet to be asked for one. */
  readonly name?: { readonly value: string; readonly asks: boolean };
}

/** How the player stands with one day's board. */
export interface Daily {
  /** YYYY-MM-DD, by the player's calendar. */
  readonly day: string;
  readonly streak: number;
  /** Whether a win in the game on screen, or else in the next one, extends the streak. */
  readonly counts: boolean;
  /** Why it doesn't count. */
  readonly obstacle?: StreakObstacle;
  /** Whether the first attempt is over. */
  readonly done: boolean;
  readonly attempt?: GameSummary;
}

/** The one thing that a fresh board offers. */
export type Offer =
  | ({
      readonly kind: 'saved';
      readonly size: BoardSize;
      readonly duration: number;
      /** It is the game that was just being played here, which this board's first click will end. */
      readonly isPrevious: boolean;
      /** How many more games are saved. */
      readonly others: number;
    } & Pick<GameFacts, 'id' | 'origin' | 'day' | 'noGuess' | 'level'>)
  | { readonly kind: 'lesson' };

/** `sideBar` is the view, wherever it has been dragged. `file` is a replay file's tab. */
export type Place = 'editor' | 'sideBar' | 'file';

export interface PanelState {
  readonly place: Place;
  readonly screen: Screen;
  /** Names this visit to the screen. It is the same again when Escape leads back to it. */
  readonly visit: number;
  readonly settings: PanelSettings;
  readonly progress: Progress | null;
  readonly notice: Notice | null;
  readonly activity: Activity | null;
  /** Whether to show a newcomer the basic controls. */
  readonly tips: boolean;
  /** Whether a pause should tell of Shift+F2, as only the player's first does. */
  readonly tellsOfKey: boolean;
  /** Whether the card at the end of a game is open. */
  readonly showsDetails: boolean;
  readonly unranked: boolean;
  readonly offer: Offer | null;
  /** Only while the game is a daily board. */
  readonly daily: Daily | null;
  readonly race: Race | null;
  /** Whether the worker is drawing the game's no-guess board. */
  readonly isDealing: boolean;
  /** `request` counts the times that the player has asked for it. */
  readonly hint: { readonly stage: 'area' | 'answer'; readonly hint: Hint; readonly request: number } | null;
  readonly oddsOn: boolean;
  readonly odds: ShownOdds | null;
  readonly ending: Ending | null;
  readonly loss: Loss | null;
  readonly review: Review | null;
  /** The solver's view of one position of the replay under review. */
  readonly position: { readonly movesMade: number; readonly hint?: Hint; readonly odds: ShownOdds } | null;
  readonly practice: PracticeView | null;
  /** For Statistics, once the worker has been through the recent games. */
  readonly skills: SkillReport | null;
}
