/** The messages between the host and a panel. No mine's place is in any of them before the game ends. */
import type { BoardSize } from './boardSize';
import type { Face, Status } from './face';
import type { Move } from './move';
import type { PanelState } from './panelState';
import type { StatisticsQuery } from './records';
import type { Rules } from './rules';
import type { Origin } from './summary';

/** `task` is the one pause that the player did not ask for, so it turns away clicks already on their way. */
export type PauseReason = 'player' | 'task';

export interface ClockState {
  readonly elapsed: number;
  readonly running: boolean;
  readonly pause?: PauseReason;
}

export interface Snapshot {
  readonly id: string;
  readonly size: BoardSize;
  readonly rules: Rules;
  readonly origin: Origin;
  readonly noGuess: boolean;
  /** The cell marked as the place to begin. */
  readonly start?: number;
  readonly faces: readonly Face[];
  readonly counter: number;
  readonly status: Status;
  readonly clock: ClockState;
}

export interface Patch {
  /** The id of the game. */
  readonly game: string;
  /** The number of the move that this answers. A loss on time answers none. */
  readonly ack?: number;
  readonly cells: readonly number[];
  readonly faces: readonly Face[];
  readonly opened: number;
  readonly counter: number;
  readonly status: Status;
  /** Present where the panel's own clock must be set. */
  readonly clock?: ClockState;
}

/** Key bindings that only the panel can carry out. */
export const VIEW_ACTIONS = [
  'toggleFlagMode',
  'zoomIn',
  'zoomOut',
  'zoomReset',
  'readNeighbours',
  'readStatus',
] as const;
export type ViewAction = (typeof VIEW_ACTIONS)[number];

export type ToPanel =
  | { readonly type: 'snapshot'; readonly snapshot: Snapshot }
  | { readonly type: 'patch'; readonly patch: Patch }
  | { readonly type: 'clock'; readonly clock: ClockState }
  | { readonly type: 'state'; readonly state: Partial<PanelState> }
  | { readonly type: 'action'; readonly action: ViewAction };

/** Written into the page itself. */
export interface PageSetup {
  readonly strings: Readonly<Record<string, string>>;
  readonly inBrowser: boolean;
  /** Enough to draw a fresh board without waiting for the answer to `ready`. */
  readonly opening: readonly ToPanel[];
}

/** What a panel's buttons can ask for. */
export const REQUESTS = [
  'newGame',
  'chooseBoard',
  'toggleNoGuess',
  'pause',
  'resume',
  'resumePrevious',
  'fewerMines',
  'ordinaryBoard',
  'hint',
  'toggleOdds',
  'cancelWork',
  'undo',
  'retry',
  'review',
  'copyBoardCode',
  'copyDailyResult',
  'saveGame',
  'showGame',
  'showLeaderboard',
  'showStatistics',
  'about',
  'openSettings',
  'exportData',
  'importData',
  'resetRecords',
  'goToTerminal',
] as const;
export type Request = (typeof REQUESTS)[number];

/** Where the keyboard is, which decides the key bindings that apply. */
export const KEY_SCOPES = ['board', 'screen', 'none'] as const;
export type KeyScope = (typeof KEY_SCOPES)[number];

export interface NumberedMove extends Move {
  /** The id of the game, so that a late move can't land on the next board. */
  readonly game: string;
  readonly number: number;
}

export type ToHost =
  | { readonly type: 'ready' }
  /** Once a second while the clock runs: the player is still there. */
  | { readonly type: 'tick' }
  | { readonly type: 'move'; readonly move: NumberedMove }
  | { readonly type: 'request'; readonly request: Request }
  | { readonly type: 'keys'; readonly scope: KeyScope }
  /** With no name, the prompt was dismissed. */
  | { readonly type: 'name'; readonly name?: string }
  | { readonly type: 'statistics'; readonly query: StatisticsQuery }
  | { readonly type: 'reviewGame'; readonly id: string }
  | { readonly type: 'analyse'; readonly movesMade: number };
