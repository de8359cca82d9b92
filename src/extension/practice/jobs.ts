/** The worker's jobs for lessons, puzzles, sprints and playing on. */
import { markAnswer, solutionOf, type Answer } from '../../engine/learning/answers';
import { ownPuzzle } from '../../engine/learning/ownPuzzle';
import { freshPuzzle, sprintPuzzles, type Puzzle, type SprintPuzzle } from '../../engine/learning/puzzles';
import type { Hint } from '../../engine/protocol/analysis';
import type { Feedback, Finding, Skill } from '../../engine/protocol/learning';
import type { Loss } from '../../engine/protocol/review';
import { explainLoss } from '../../engine/review/loss';
import type { Recording } from '../../engine/rules/recording';
import type { Effort } from '../../engine/solver/budget';
import { hint } from '../../engine/solver/hint';
import type { Position } from '../../engine/solver/position';

export const PRACTICE_JOBS = {
  freshPuzzle: (_: Effort, skill: Skill, seed: number, seen: readonly string[]): Puzzle =>
    freshPuzzle(skill, seed, seen),
  sprintPuzzles: (_: Effort, count: number, seed: number, seen: readonly string[]): SprintPuzzle[] =>
    sprintPuzzles(count, seed, seen),
  ownPuzzle: (effort: Effort, recording: Recording, move: number): Puzzle =>
    ownPuzzle(recording, move, effort),
  mark: (effort: Effort, position: Position, answer: Answer): Feedback =>
    markAnswer(position, answer, effort),
  solution: (effort: Effort, position: Position, near: number): Finding => solutionOf(position, near, effort),
  // These have their own names, since a job replaces any of the same name, and the game may be waiting for one.
  playOnHint: (effort: Effort, position: Position, near: number): Hint => hint(position, { ...effort, near }),
  playOnLoss: (effort: Effort, recording: Recording): Loss => explainLoss(recording, effort),
};
