import { Game } from './game';
import { checkLayout, drawLayout, sizeOf, type FirstClick, type KnownBoard, type Layout } from './layout';
import type { BoardSize } from '../core/boardSize';
import { GameError } from '../core/error';
import { isCell, type Grid } from '../core/grid';
import type { Move } from '../core/move';
import type { Rules } from '../core/rules';
import type { Rival } from '../protocol/race';
import type { GameFacts } from '../protocol/summary';

/** A game is its layout, its rules and its timed moves. Everything else is worked out from these. */
export interface Recording extends KnownBoard {
  readonly rules: Rules;
  readonly moves: readonly Move[];
  /** Milliseconds on the clock at the end. */
  readonly duration: number;
  /** How many moves had been made each time that a hint or the odds were asked for. */
  readonly hints?: readonly number[];
}

/** A game in the history. */
export interface GameRecord extends Recording, GameFacts {
  /** Milliseconds since 1970. */
  readonly endedAt: number;
  readonly player?: string;
}

/** A game in progress. It has no layout until the first cell is opened. */
export interface SavedGame extends Omit<Recording, 'layout'>, GameFacts {
  readonly size: BoardSize;
  readonly seed: number;
  readonly firstClick: FirstClick;
  readonly layout?: Layout;
  /** Milliseconds since 1970. */
  readonly savedAt: number;
  /** The result that the game is racing. The history does not keep it. */
  readonly rival?: Rival;
}

/** A game as it stands, for the history. One with marks alone has no mines yet, and gets them now. */
export function recordOf({ size, seed, firstClick, savedAt, layout, rival, ...game }: SavedGame): GameRecord {
  return { ...game, layout: layout ?? drawLayout(size, 0, firstClick, seed), endedAt: savedAt };
}

export function isOutOfTime(rules: Rules, elapsed: number): boolean {
  return rules.timeLimit > 0 && elapsed >= rules.timeLimit * 1000;
}

/** The game after some of its moves. */
export function gameAfter({ layout, rules, moves }: Recording, movesMade: number): Game {
  const game = new Game(sizeOf(layout), rules, layout);
  for (const move of moves.slice(0, Math.max(movesMade, 0))) game.play(move);
  return game;
}

/** The game as it ended. */
export function replay(recording: Recording): Game {
  const game = gameAfter(recording, Infinity);
  if (isOutOfTime(recording.rules, recording.duration)) game.timeOut();
  return game;
}

/** Throws unless the recording can be played. */
export function checkRecording(recording: Recording): void {
  checkLayout(recording.layout);
  checkMoves(recording.layout, recording.moves, recording.duration);
}

/** Throws `bad-move` unless every move is on the board, in order and within the duration. */
export function checkMoves(grid: Grid, moves: readonly Move[], duration: number): void {
  let last = 0;
  moves.forEach(({ cell, at }, index) => {
    if (!isCell(grid, cell)) throw new GameError('bad-move', 'Move {0} is outside the board.', index + 1);
    if (!(at >= last && at <= duration))
      throw new GameError('bad-move', 'The time of move {0} is out of order.', index + 1);
    last = at;
  });
}
