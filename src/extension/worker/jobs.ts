/** Everything that can take long, and so runs in a worker. */
import { dailyBoard } from '../../engine/rules/daily';
import { readGameFile, type GameFile } from '../../engine/formats/gameFile';
import { digestOf, reportOn, type Digest } from '../../engine/learning/report';
import type { SkillReport } from '../../engine/protocol/skills';
import { studyGame } from '../../engine/learning/study';
import type { Level } from '../../engine/protocol/learning';
import type { Layout } from '../../engine/rules/layout';
import { explainLoss } from '../../engine/review/loss';
import { generateNoGuess } from '../../engine/solver/generate';
import type { Recording } from '../../engine/rules/recording';
import { positionAt, reviewGame } from '../../engine/review/review';
import type { Hint, Odds } from '../../engine/protocol/analysis';
import type { BoardSize } from '../../engine/core/boardSize';
import { GameError, toProblem, type Problem } from '../../engine/core/error';
import { CERTAIN_MINE, UNKNOWN_ODDS, type ShownOdds } from '../../engine/protocol/panelState';
import type { Loss, Replay, Review } from '../../engine/protocol/review';
import type { Effort } from '../../engine/solver/budget';
import { hint } from '../../engine/solver/hint';
import type { Position } from '../../engine/solver/position';
import { odds } from '../../engine/solver/probability';
import { replayOf } from '../../engine/review/replay';
import { readExport, type CheckedExport } from '../storage/exportFile';
import { PRACTICE_JOBS } from '../practice/jobs';

export const JOBS = {
  noGuess: (effort: Effort, size: BoardSize, start: number, seed: number, level?: Level): Layout =>
    generateNoGuess(size, start, seed, { ...effort, level }),
  daily: (_: Effort, day: string): { layout: Layout; start: number } => dailyBoard(day),
  hint: (effort: Effort, position: Position, near: number | undefined): Hint =>
    hint(position, { ...effort, near }),
  odds: (effort: Effort, position: Position): ShownOdds => inThousandths(odds(position, effort)),
  loss: (effort: Effort, recording: Recording): Loss => explainLoss(recording, effort),
  review: (effort: Effort, recording: Recording): Review => reviewGame(recording, effort),
  replay: (_: Effort, ...games: Parameters<typeof replayOf>): Replay => replayOf(...games),
  readFile: (_: Effort, bytes: Uint8Array, name: string): GameFile => readGameFile(bytes, name),
  readExport: (_: Effort, file: ArrayBufferLike): CheckedExport => readExport(new Uint8Array(file)),
  position: analysePosition,
  study: (_: Effort, recordings: readonly Recording[]): Digest[] => recordings.map(studyGame).map(digestOf),
  skills: (_: Effort, games: readonly Digest[]): SkillReport => reportOn(games),
  ...PRACTICE_JOBS,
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

/** Runs one job in the worker, and replies. */
export function serve({ name, args }: Call, reply: (reply: Reply, transfer?: ArrayBuffer[]) => void): void {
  const job = JOBS[name] as (effort: Effort, ...args: readonly unknown[]) => unknown;
  try {
    const value = job({ onProgress: (share) => reply({ share }) }, ...args);
    reply({ value }, name === 'readExport' ? (value as CheckedExport).batches : []);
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

/** Each is rounded here to the whole percent that is shown, since rounding twice would turn 20.46% into 21%. */
function inThousandths({ complete, chances }: Odds): ShownOdds {
  const round = (chance: number): number => {
    if (Number.isNaN(chance)) return UNKNOWN_ODDS;
    if (chance === 0 || chance === 1) return chance * CERTAIN_MINE;
    if (chance < 0.01) return 1;
    return chance > 0.99 ? CERTAIN_MINE - 1 : Math.round(chance * 100) * 10;
  };
  return { complete, chances: Array.from(chances, round) };
}
