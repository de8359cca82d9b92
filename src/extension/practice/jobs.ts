/** The worker's jobs for lessons, puzzles, sprints and playing on. */
import { markAnswer, solutionOf } from '../../engine/learning/answers';
import { ownPuzzle } from '../../engine/learning/ownPuzzle';
import { freshPuzzle, sprintPuzzles } from '../../engine/learning/puzzles';
import type { Hint } from '../../engine/protocol/analysis';
import type { Loss } from '../../engine/protocol/review';
import { explainLoss } from '../../engine/review/loss';
import type { Recording } from '../../engine/rules/recording';
import type { Effort } from '../../engine/solver/budget';
import { hint } from '../../engine/solver/hint';
import type { Position } from '../../engine/solver/position';

function withoutProgress<Args extends unknown[], Result>(job: (...args: Args) => Result) {
  return (_: Effort, ...args: Args): Result => job(...args);
}

export const PRACTICE_JOBS = {
  freshPuzzle: withoutProgress(freshPuzzle),
  sprintPuzzles: withoutProgress(sprintPuzzles),
  ownPuzzle: withoutProgress(ownPuzzle),
  mark: withoutProgress(markAnswer),
  solution: withoutProgress(solutionOf),
  // These have their own names, since a job replaces any of the same name, and the game may be waiting for one.
  playOnHint: (effort: Effort, position: Position, near: number): Hint => hint(position, { ...effort, near }),
  playOnLoss: (effort: Effort, recording: Recording): Loss => explainLoss(recording, effort),
};
