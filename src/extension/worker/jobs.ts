/** Everything that can take long, and so runs in a worker. */
import { dailyBoard } from '../../engine/rules/daily';
import { readGameFile } from '../../engine/formats/gameFile';
import { markAnswer, solutionOf } from '../../engine/learning/answers';
import { ownPuzzle } from '../../engine/learning/ownPuzzle';
import { freshPuzzle, sprintPuzzles } from '../../engine/learning/puzzles';
import { digestOf, reportOn } from '../../engine/learning/report';
import { studyGame } from '../../engine/learning/study';
import type { Level } from '../../engine/protocol/learning';
import { explainLoss } from '../../engine/review/loss';
import { generateNoGuess } from '../../engine/solver/generate';
import type { Recording } from '../../engine/rules/recording';
import { positionAt, reviewGame } from '../../engine/review/review';
import type { Hint, Odds } from '../../engine/protocol/analysis';
import type { BoardSize } from '../../engine/core/boardSize';
import { toProblem, unlessRefused, type Problem } from '../../engine/core/error';
import { CERTAIN_MINE, UNKNOWN_ODDS, type ShownOdds } from '../../engine/protocol/panelState';
import type { Loss } from '../../engine/protocol/review';
import type { Effort } from '../../engine/solver/budget';
import { hint } from '../../engine/solver/hint';
import type { Position } from '../../engine/solver/position';
import { odds } from '../../engine/solver/probability';
import { replayOf } from '../../engine/review/replay';
import { readExport, type CheckedExport } from '../storage/exportFile';

/** The jobs by name. The solver reports its progress through `effort`. */
// The type is left to be inferred, since it gives each job's arguments and result.
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type
export function jobsWith(effort: Effort) {
  const giveHint = (position: Position, near?: number): Hint => hint(position, { ...effort, near });
  const loss = (recording: Recording): Loss => explainLoss(recording, effort);
  return {
    noGuess: (size: BoardSize, start: number, seed: number, level?: Level) =>
      generateNoGuess(size, start, seed, { ...effort, level }),
    daily: dailyBoard,
    hint: giveHint,
    odds: (position: Position) => inThousandths(odds(position, effort)),
    loss,
    review: (recording: Recording) => reviewGame(recording, effort),
    replay: replayOf,
    readFile: readGameFile,
    readExport: (file: ArrayBufferLike) => readExport(new Uint8Array(file)),
    position: (recording: Recording, movesMade: number) => analysePosition(recording, movesMade, effort),
    study: (recordings: readonly Recording[]) => recordings.map(studyGame).map(digestOf),
    skills: reportOn,
    freshPuzzle,
    sprintPuzzles,
    ownPuzzle,
    mark: markAnswer,
    solution: solutionOf,
    // These have their own names, since a job replaces any of the same name, and the game may be waiting for one.
    playOnHint: giveHint,
    playOnLoss: loss,
  };
}

type Jobs = ReturnType<typeof jobsWith>;
export type JobName = keyof Jobs;
export type JobArguments<Name extends JobName> = Parameters<Jobs[Name]>;
export type JobResult<Name extends JobName> = ReturnType<Jobs[Name]>;

type Analysis = { readonly hint?: Hint; readonly odds: ShownOdds };

export interface Call {
  readonly name: JobName;
  readonly args: readonly unknown[];
}

export type Reply = { readonly share: number } | { readonly value: unknown } | { readonly problem: Problem };

/** Runs one job in the worker, and replies. */
export function serve({ name, args }: Call, reply: (reply: Reply, transfer?: ArrayBuffer[]) => void): void {
  const jobs = jobsWith({ onProgress: (share) => reply({ share }) });
  const job = jobs[name] as (...args: readonly unknown[]) => unknown;
  try {
    const value = job(...args);
    reply({ value }, name === 'readExport' ? (value as CheckedExport).batches : []);
  } catch (error) {
    reply({ problem: toProblem(error) });
  }
}

function analysePosition(recording: Recording, movesMade: number, effort: Effort): Analysis {
  const position = positionAt(recording, movesMade);
  const near = recording.moves[movesMade]?.cell;
  // A finished or tangled position has no hint, but its odds still stand.
  const advice = unlessRefused(() => hint(position, { ...effort, near }));
  return { odds: inThousandths(odds(position, effort)), hint: advice };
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
