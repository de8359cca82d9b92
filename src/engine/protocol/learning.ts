/** Skills, levels, lessons and practice, as data. The webview puts it into words. */
import type { Hint, Proof } from './analysis';
import type { BoardSize } from '../core/boardSize';
import type { Face, Status } from '../core/face';
import type { Click } from '../core/move';
import type { PauseReason } from './messages';
import type { Loss } from './review';

/** The ladder, easiest first. A position needs the first skill that settles any cell in it. */
export const SKILLS = [
  'all-mines',
  'all-safe',
  'one-one',
  'one-two',
  'reduction',
  'group',
  'count',
  'guess',
] as const;
export type Skill = (typeof SKILLS)[number];

/** The least logic that finishes a no-guess board: single numbers, pairs, or groups of three and more. */
export const LEVELS = ['simple', 'patterns', 'deep'] as const;
export type Level = (typeof LEVELS)[number];

export const LESSON_IDS = ['start', ...SKILLS] as const;
export type LessonId = (typeof LESSON_IDS)[number];

export const ROUND_LENGTH = 5;
export const SPRINT_MS = 30_000;
export const SPRINT_PENALTY_MS = 3000;

export interface PracticeProgress {
  readonly lessonsDone: readonly string[];
  /** Puzzles solved in rounds, by skill. */
  readonly solved: Readonly<Partial<Record<string, number>>>;
  readonly sprints: number;
  readonly bestSprint: number;
}

/** What can be known of one cell. `risk` is its chance of a mine. */
export type Finding =
  | { readonly kind: 'safe' | 'mine'; readonly cell: number; readonly proof: Proof }
  | { readonly kind: 'unproven'; readonly cell: number }
  | { readonly kind: 'good-guess' | 'poor-guess'; readonly cell: number; readonly risk: number };

/** `aside` is a move that does no harm, but is not the one that is asked for. `clues` show where to look. */
export type Feedback =
  | { readonly kind: 'right' | 'wrong' | 'solution'; readonly finding: Finding }
  | { readonly kind: 'aside'; readonly clues?: readonly number[] };

/** What a lesson asks for: a move on each of some cells, a sensible guess, or the rest of the board. */
export interface Task {
  readonly goal: 'open' | 'flag' | 'chord' | 'guess' | 'clear';
  readonly cells?: readonly number[];
  /** The numbers that its sentence speaks of. */
  readonly circled?: readonly number[];
  readonly squared?: readonly number[];
}

export type Side = 'top' | 'right' | 'bottom' | 'left';

/** Only what the player may see. */
export interface PracticeBoard {
  /** Changes with each new board, so that a late move can't land on the next one. */
  readonly id: number;
  readonly size: BoardSize;
  readonly faces: readonly Face[];
  readonly counter: number;
  readonly status: Status;
  /** Where the cursor begins. */
  readonly focus: number;
  /** Where only a part of a board is shown, the sides beyond which it goes on. */
  readonly cutSides?: readonly Side[];
}

export interface MenuView extends PracticeProgress {
  readonly name: 'menu';
  /** How many of the player's own missed positions are waiting. */
  readonly waiting: number;
  readonly weakest?: Skill;
}

export interface LessonView {
  readonly name: 'lesson';
  readonly lesson: LessonId;
  readonly board: PracticeBoard;
  readonly task: Task;
  /** The place of the task among all those of the lesson, from 0. */
  readonly step: number;
  readonly steps: number;
  /** The last task on this board is done. */
  readonly isSolved: boolean;
  readonly feedback?: Feedback;
}

export interface PuzzleOutcome {
  readonly skill: Skill;
  readonly result: 'first-try' | 'solved' | 'shown' | 'skipped';
  /** Milliseconds. */
  readonly duration: number;
}

export interface PuzzleView {
  readonly name: 'puzzle';
  readonly skill: Skill;
  /** It comes from one of the player's games. */
  readonly isOwn: boolean;
  readonly board: PracticeBoard;
  /** The round so far, with this puzzle once it is solved. */
  readonly outcomes: readonly PuzzleOutcome[];
  readonly isSolved: boolean;
  readonly feedback?: Feedback;
}

export interface RoundView {
  readonly name: 'round';
  /** The skill that the player chose, if any. */
  readonly skill?: Skill;
  readonly outcomes: readonly PuzzleOutcome[];
}

/** A past game, played on from one of its moments. */
export interface PlayOnView {
  readonly name: 'play-on';
  readonly board: PracticeBoard;
  /** The cell to open first, while none is open. */
  readonly start?: number;
  readonly hint?: Hint;
  readonly loss?: Loss;
}

export interface SprintView {
  readonly name: 'sprint';
  /** All covered while the sprint is paused. */
  readonly board: PracticeBoard;
  /** Whether each answer so far was right. */
  readonly answers: readonly boolean[];
  /** Milliseconds. */
  readonly left: number;
  readonly pause?: PauseReason;
  /** Present once the sprint is over. `best` is the best score before it. */
  readonly end?: { readonly best: number };
  /** The miss that is on the board: its place in `answers`, the player's move, and a right answer. */
  readonly miss?: {
    readonly index: number;
    readonly skill: Skill;
    readonly played: Click;
    readonly finding: Finding;
  };
}

export type ExerciseView = LessonView | PuzzleView | PlayOnView;
export type PracticeView = MenuView | ExerciseView | SprintView | RoundView | { readonly name: 'dealing' };
