/** Everything that can take long, and so runs in a worker. */
import { dailyBoard } from '../../engine/rules/daily';
import { readGameFile, type GameFile } from '../../engine/formats/gameFile';
import { markAnswer, solutionOf, type Answer } from '../../engine/learning/answers';
import { freshPuzzle, ownPuzzle, type Puzzle } from '../../engine/learning/puzzles';
import { digestOf, reportOn, type Digest } from '../../engine/learning/report';
import { studyGame, type Turn } from '../../engine/learning/study';
import type { Feedback, Finding, Level, Skill, SkillReport } from '../../engine/protocol/learning';
import type { Layout } from '../../engine/rules/layout';
import { explainLoss } from '../../engine/review/loss';
import { measure } from '../../engine/records/metrics';
import { zini } from '../../engine/records/zini';
import { generateNoGuess } from '../../engine/solver/generate';
import type { Recording } from '../../engine/rules/recording';
import { positionAt, reviewGame } from '../../engine/review/review';
import type { Hint, Odds } from '../../engine/protocol/analysis';
import type { BoardSize } from '../../engine/core/boardSize';
import { GameError, toProblem, type Problem } from '../../engine/core/error';
import { CERTAIN_MINE, UNKNOWN_ODDS, type Replay, type ShownOdds } from '../../engine/protocol/panelState';
import type { Loss, Review } from '../../engine/protocol/review';
import type { Effort } from '../../engine/solver/budget';
import { hint } from '../../engine/solver/hint';
import type { Position } from '../../engine/solver/position';
import { odds } from '../../engine/solver/probability';
import { timelineOf } from '../../engine/review/timeline';

export const JOBS = {
  noGuess: (effort: Effort, size: BoardSize, start: number, seed: number, level?: Level): Layout =>
    generateNoGuess(size, start, seed, { ...effort, level }),
  daily: (_: Effort, day: string): { layout: Layout; start: number } => dailyBoard(day),
  hint: (effort: Effort, position: Position, near: number | undefined): Hint =>
    hint(position, { ...effort, near }),
  odds: (effort: Effort, position: Position): ShownOdds => inThousandths(odds(position, effort)),
  loss: (effort: Effort, recording: Recording): Loss => explainLoss(recording, effort),
  review: (effort: Effort, recording: Recording): Review => reviewGame(recording, effort),
  replay: (_: Effort, recording: Recording): Replay => ({
    timeline: timelineOf(recording),
    metrics: measure(recording),
    zini: zini(recording.layout),
    start: recording.start,
  }),
  readFile: (_: Effort, bytes: Uint8Array, name: string): GameFile => readGameFile(bytes, name),
  position: analysePosition,
  study: (_: Effort, recordings: readonly Recording[]): Digest[] => recordings.map(studyGame).map(digestOf),
  skills: (_: Effort, games: readonly Digest[]): SkillReport => reportOn(games),
  freshPuzzle: (_: Effort, skill: Skill, seed: number): Puzzle => freshPuzzle(skill, seed),
  ownPuzzle: (effort: Effort, recording: Recording, { move, skill }: Turn): Puzzle =>
    ownPuzzle(recording, move, skill, effort),
  mark: (effort: Effort, position: Position, answer: Answer): Feedback =>
    markAnswer(position, answer, effort),
  solution: (effort: Effort, position: Position, near: number): Finding => solutionOf(position, near, effort),
  // Names of their own, since a job replaces any of the same name, and the game may be waiting for one.
  playOnHint: (effort: Effort, position: Position, near: number): Hint => hint(position, { ...effort, near }),
  playOnLoss: (effort: Effort, recording: Recording): Loss => explainLoss(recording, effort),
};

export type JobName = keyof typeof JOBS;
export type JobArguments<Name extends JobName> =
  Parameters<(typeof JOBS)[Name]> extends [Effort, ...infer Rest] ? Rest : never;
export type JobResult<Name extends JobName> = ReturnType<(typeof JOBS)[Name]>;

export interface Call {
  readonly name: JobName;
  readonly args: readonly unknown[];
}

export type Reply = { readonly share: number } | { readonly value: unknown } | { readonly problem: Problem };

/** The worker's side of one call. */
export function serve({ name, args }: Call, reply: (reply: Reply) => void): void {
  const job = JOBS[name] as (effort: Effort, ...args: readonly unknown[]) => unknown;
  try {
    reply({ value: job({ onProgress: (share) => reply({ share }) }, ...args) });
  } catch (error) {
    reply({ problem: toProblem(error) });
  }
}

function analysePosition(
  effort: Effort,
  recording: Recording,
  movesMade: number,
): { hint?: Hint; odds: ShownOdds } {
  const position = positionAt(recording, movesMade);
  const shown = inThousandths(odds(position, effort));
  try {
    return { odds: shown, hint: hint(position, { ...effort, near: recording.moves[movesMade]?.cell }) };
  } catch (error) {
    // A finished or tangled position has no hint, but its odds still stand.
    if (error instanceof GameError) return { odds: shown };
    throw error;
  }
}

function inThousandths({ complete, chances }: Odds): ShownOdds {
  const round = (chance: number): number => {
    if (Number.isNaN(chance)) return UNKNOWN_ODDS;
    if (chance === 0 || chance === 1) return chance * CERTAIN_MINE;
    return Math.min(Math.max(Math.round(chance * CERTAIN_MINE), 1), CERTAIN_MINE - 1);
  };
  return { complete, chances: Array.from(chances, round) };
}
