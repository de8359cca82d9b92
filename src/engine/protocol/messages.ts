/** The messages to a panel, and the actions that it can ask for. No mine's place is in any message before the game ends. */
import type { BoardSize } from '../core/boardSize';
import type { Face, Status } from '../core/face';
import type { LessonId, Level, Skill } from './learning';
import type { PanelState } from './panelState';
import type { StatisticsQuery } from './records';
import type { Rules } from '../core/rules';
import type { Origin } from './summary';
import type { PracticeInput, ViewChoices } from './toHost';

/**
 * `away` is another tab or screen, sleep or a lost link. `task` is a build that has ended:
 * it interrupts a player who is still clicking, so it turns away clicks already on their way.
 */
export type PauseReason = 'player' | 'away' | 'task';

/** After a `task` pause, input this soon was meant for the board, and does not resume. */
export const REACTION_MS = 1000;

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
  readonly level?: Level;
  /** The cell marked as the place to begin. */
  readonly start?: number;
  /** The cell of the last move, where the cursor of a resumed game begins. */
  readonly lastCell?: number;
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

/** Commands that only the panel can carry out. */
export const PANEL_COMMANDS = [
  'toggleFlagMode',
  'zoomIn',
  'zoomOut',
  'zoomReset',
  'readNeighbours',
  'readStatus',
] as const;
export type PanelCommand = (typeof PANEL_COMMANDS)[number];

/** Any message also carries the fields of the state that have changed, so that both are drawn in one frame. */
export type ToPanel = { readonly state?: Partial<PanelState> } & (
  | { readonly type: 'state' }
  | { readonly type: 'snapshot'; readonly snapshot: Snapshot }
  | { readonly type: 'patch'; readonly patch: Patch }
  | { readonly type: 'clock'; readonly clock: ClockState }
  | { readonly type: 'view'; readonly view: ViewChoices }
  | { readonly type: 'command'; readonly command: PanelCommand }
  /** Answers each `keys` message, once VS Code's key bindings follow it. */
  | { readonly type: 'keysBound' }
  /** Asks for a `keys` message. */
  | { readonly type: 'reportKeys' }
);

/** Written into the page itself. */
export interface PageSetup {
  /** The translations, by their English text. */
  readonly strings: Readonly<Record<string, string>>;
  readonly inBrowser: boolean;
  /** A fresh board, which the page draws without waiting for the answer to `ready`. */
  readonly opening?: ToPanel;
}

/** What a panel's buttons and keys can ask of the host, each with its argument. */
export interface PanelActions {
  newGame: undefined;
  chooseBoard: undefined;
  daily: undefined;
  toggleNoGuess: undefined;
  /** Turns no-guess on, and starts a new game. */
  playNoGuess: undefined;
  /** The three ways on when no no-guess board was found. Each is for one game. */
  fewerMines: undefined;
  anyLevel: undefined;
  ordinaryBoard: undefined;
  acceptOffer: undefined;
  dismissOffer: undefined;
  /** Lists the saved games. */
  resume: undefined;
  undo: undefined;
  retry: undefined;
  /** Races the game under review. */
  race: undefined;
  toggleDetails: undefined;

  /** Pauses or resumes. */
  pause: undefined;
  resumePlay: undefined;
  /** The keyboard has left the game for long enough to pause it. */
  leave: undefined;
  hint: undefined;
  toggleOdds: undefined;
  cancelJobs: undefined;
  /** The name for a ranked win, sent each time that it changes. Without one, the prompt has been closed. */
  name: string | undefined;

  /** Goes to the game. */
  show: undefined;
  /** Goes to the screen that this one was opened from, or else to the game. */
  back: undefined;
  moveToEditor: undefined;
  showLeaderboard: undefined;
  showStatistics: StatisticsQuery | undefined;
  about: undefined;
  showKeys: undefined;
  /** The id of a past game; without one, the last game. */
  review: string | undefined;
  /** Asks about the position after this many moves of the game under review. */
  analyse: number;

  /** The menu of lessons and practice. */
  learn: undefined;
  lesson: LessonId | undefined;
  practise: { readonly skill: Skill } | { readonly sprint: true } | undefined;
  practiceInput: PracticeInput;
  /** Plays the game under review on from after this many moves. */
  playOn: number;

  copyBoardCode: undefined;
  /** After a race against a message, this copies the reply. */
  copyChallenge: undefined;
  copyDailyResult: undefined;
  saveGame: undefined;
  exportData: undefined;
  importData: undefined;
  resetRecords: undefined;
  openSettings: undefined;
  toggleClassicLook: undefined;
  goToTerminal: undefined;
  dismissActivity: undefined;
}
