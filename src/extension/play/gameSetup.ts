/** The ways in which a game can begin. */
import { sizeOf, type KnownBoard } from '../../engine/rules/layout';
import { replay, type GameRecord, type Recording, type SavedGame } from '../../engine/rules/recording';
import type { BoardSize } from '../../engine/core/boardSize';
import { cellCount } from '../../engine/core/grid';
import type { Settings } from '../workbench/settings';

export type GameSetup = Omit<SavedGame, 'savedAt'>;

const LARGEST_TIMED_BOARD = 480;

export function randomSetup(size: BoardSize, settings: Settings): GameSetup {
  const { firstClick, noGuess, noGuessLevel, questionMarks, leftClickOnMark } = settings;
  const timeLimit = cellCount(size) <= LARGEST_TIMED_BOARD ? settings.timeLimit : 0;
  return {
    id: crypto.randomUUID(),
    seed: randomSeed(),
    size,
    firstClick,
    rules: { questionMarks, leftClickOnMark, timeLimit, community: false },
    moves: [],
    duration: 0,
    startedAt: 0,
    origin: 'random',
    noGuess,
    ...(noGuess && noGuessLevel !== 'any' && { level: noGuessLevel }),
    assisted: false,
    paused: false,
  };
}

export function sharedSetup({ layout, start }: KnownBoard, settings: Settings): GameSetup {
  return { ...randomSetup(sizeOf(layout), { ...settings, noGuess: false }), layout, start, origin: 'shared' };
}

export function dailySetup(board: KnownBoard, day: string, settings: Settings): GameSetup {
  return { ...sharedSetup(board, settings), origin: 'daily', day, noGuess: true };
}

/** A board whose mines the player has seen. */
export function retrySetup(board: KnownBoard, settings: Settings): GameSetup {
  return { ...sharedSetup(board, settings), origin: 'retry', assisted: true };
}

/** A lost game without its last move. It is a game of its own, so the loss stays in the history. */
export function undoSetup(lost: GameRecord, settings: Settings): GameSetup {
  const { rules, startedAt, noGuess, level, paused } = lost;
  const moves = lost.moves.slice(0, -1);
  const progress = { startedAt, paused, moves, duration: moves.length > 0 ? lost.duration : 0 };
  return { ...retrySetup(lost, settings), origin: 'undo', rules, noGuess, level, ...progress };
}

/** Reading a hint takes time, so a game that has had one, or the odds, can't be lost to the clock. */
export function withoutTimeLimit(setup: GameSetup): GameSetup {
  return { ...setup, rules: { ...setup.rules, timeLimit: 0 } };
}

/** A saved game, ready to go on. An earlier version kept the time limit after a hint. */
export function resumedSetup(saved: SavedGame): GameSetup {
  const hadHelp =
    saved.hints !== undefined || (saved.assisted && saved.origin !== 'retry' && saved.origin !== 'undo');
  return { ...(hadHelp ? withoutTimeLimit(saved) : saved), paused: true };
}

/** A game's board, which begins at its marked cell, or else at the first one opened unless that was a mine. */
export function boardOf(recording: Recording): KnownBoard {
  const { layout } = recording;
  const start = recording.start ?? replay(recording).start;
  return { layout, start: start === undefined || layout.minesAt.includes(start) ? undefined : start };
}

/** The number of mines to offer when no no-guess board is found. It is undefined if that would be 0. */
export function fewerMines({ mines }: BoardSize): number | undefined {
  return Math.floor(mines * 0.8) || undefined;
}

export function randomSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}
