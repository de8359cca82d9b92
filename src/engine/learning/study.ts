/** Studies one game: which skill each move needed, how long it took, and what was missed. */
import { reviewGame } from '../review/review';
import { divideTime } from '../review/timeSpent';
import { gameAfter, type Recording } from '../rules/recording';
import { isMistake, type Verdict } from '../protocol/analysis';
import { COVERED, isOver } from '../core/face';
import type { Skill } from '../protocol/learning';
import type { TimeSplit } from '../protocol/timeSpent';
import type { Effort } from '../solver/budget';
import type { Position } from '../solver/position';
import { oddsWithin } from '../solver/probability';
import { withWorkspace } from '../solver/workspace';
import { Ladder } from './ladder';

/** A move that opened a cell or flagged a provable mine. */
export interface Turn {
  /** The index of the move. */
  readonly move: number;
  /** The way forward at that moment. */
  readonly skill: Skill;
  /** Milliseconds since the turn before. */
  readonly time: number;
  /** What the player did instead of using the skill. */
  readonly miss?: 'guessed' | 'blundered' | 'asked';
}

export interface Study {
  readonly turns: readonly Turn[];
  readonly split: TimeSplit;
  /** For a game lost to a mine. */
  readonly loss?: 'avoidable' | 'unlucky';
}

const MISSES: Partial<Record<Verdict, Turn['miss']>> = {
  blunder: 'blundered',
  needless: 'guessed',
  poor: 'guessed',
};

/** A limit for each game, so that a tangled one can't hold up the others. */
const EFFORT: Effort = { steps: 30_000_000 };

export function studyGame(recording: Recording): Study {
  const verdicts = new Map<number, Verdict>();
  for (const moment of reviewGame(recording, EFFORT).moments)
    // Like an unavoidable guess, a harmless one is no miss and shows no skill.
    if (moment.kind === 'guess') verdicts.set(moment.move, moment.harmless ? 'unavoidable' : moment.verdict);

  const game = gameAfter(recording, 0);
  const position: Position = { ...game.size, faces: game.faces };
  const turns: Turn[] = [];
  const provenFlags = new Set<number>();
  const { split } = divideTime(recording);
  const hints = new Set(recording.hints);
  return withWorkspace(EFFORT, (work) => {
    const ladder = new Ladder(work);

    /** Undefined for a flag that can't be proved. Any harm in it shows when a cell is opened. */
    const skillFor = (cell: number, opens: boolean, isGuess: boolean): Skill | undefined => {
      work.budget.spend(position.faces.length);
      ladder.load(position, provenFlags);
      const hasUnflaggedMine = isGuess && ladder.singles().mines.length > 0;
      const { skill, mines } = ladder.wayForward(cell);
      // A player who guesses while a single number shows an unflagged mine has missed that mine first.
      if (opens) return skill === 'all-safe' && hasUnflaggedMine ? 'all-mines' : skill;
      return mines.includes(cell) || oddsWithin(position, work, 1).chances[cell] === 1 ? skill : undefined;
    };

    let since = 0;
    let hasAsked = false;
    for (const [index, move] of recording.moves.entries()) {
      const { cell, at } = move;
      const verdict = verdicts.get(index);
      const opens = game.targetsOf(move).length > 0;
      const flags = (move.kind === 'mark' || move.kind === 'flag') && game.faces[cell] === COVERED;
      hasAsked ||= hints.has(index);
      const skill =
        game.start !== undefined && (opens || (flags && !provenFlags.has(cell)))
          ? work.budget.attempt(0.25, () => skillFor(cell, opens, verdict !== undefined))
          : undefined;
      // An unavoidable guess is right at any time, so it tells nothing of the skill that was on offer.
      if (skill && (verdict !== 'unavoidable' || skill === 'guess')) {
        const miss = hasAsked ? 'asked' : verdict && MISSES[verdict];
        turns.push({ move: index, skill, time: at - since, ...(miss && { miss }) });
      }
      if (skill && flags) provenFlags.add(cell);
      if (skill || opens) [since, hasAsked] = [at, false];

      game.play(move);
      if (game.status === 'lost')
        return { turns, split, loss: verdict && isMistake(verdict) ? 'avoidable' : 'unlucky' };
      if (isOver(game.status)) break;
    }
    return { turns, split };
  });
}
