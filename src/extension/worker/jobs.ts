/** Everything that can take long, and so runs in a worker. */
import { dailyBoard } from '../../engine/rules/daily';
import { readGameFile, type GameFile } from '../../engine/formats/gameFile';
import type { Layout } from '../../engine/rules/layout';
import { explainLoss } from '../../engine/review/loss';
import { measure } from '../../engine/records/metrics';
import { zini } from '../../engine/records/zini';
import { generateNoGuess } from '../../engine/solver/generate';
import { replay, type Recording } from '../../engine/rules/recording';
import { positionAt, reviewGame } from '../../engine/review/review';
import type { Hint, Odds, Proof } from '../../engine/shared/analysis';
import type { BoardSize } from '../../engine/shared/boardSize';
import { GameError, toProblem, type Problem } from '../../engine/shared/error';
import { CERTAIN_MINE, UNKNOWN_ODDS, type Replay, type ShownOdds } from '../../engine/shared/panelState';
import type { Level } from '../../engine/shared/learning';
import type { Loss, Review } from '../../engine/shared/review';
import type { Effort } from '../../engine/solver/budget';
import { hint, prove } from '../../engine/solver/hint';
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
): { hint?: Hint; mineProof?: Proof; odds: ShownOdds } {
  const position = positionAt(recording, movesMade);
  const shown = inThousandths(odds(position, effort));
  const move = recording.moves.at(movesMade);
  const before = replay({ ...recording, moves: recording.moves.slice(0, movesMade), duration: 0 });
  const mine = move && before.targetsOf(move).find((cell) => shown.chances[cell] === CERTAIN_MINE);
  const mineProof = mine === undefined ? undefined : prove(position, mine, effort);
  try {
    return { odds: shown, mineProof, hint: hint(position, { ...effort, near: move?.cell }) };
  } catch (error) {
    // A finished or tangled position has no hint, but its odds still stand.
    if (error instanceof GameError) return { odds: shown, mineProof };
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
