import { isChordPress } from '../records/metrics';
import type { Game } from '../rules/game';
import { gameAtStart, type Recording } from '../rules/recording';
import { isMistake, type Proof } from '../protocol/analysis';
import { COVERED, EXPLODED, FLAG, MINE, WRONG_FLAG, isOpen, isOver } from '../core/face';
import type { Move } from '../core/move';
import type { Moment, Review } from '../protocol/review';
import type { Effort } from '../solver/budget';
import { MoveJudge } from '../solver/guess/judge';
import { prove } from '../solver/hint';
import type { Position } from '../solver/position';
import { withWorkspace, type Workspace } from '../solver/workspace';

const MOST_HESITATIONS = 3;
/** A hesitation lasts at least this many milliseconds, and this many times the game's usual pause. */
const SHORTEST_HESITATION = 1000;
const TIMES_THE_USUAL = 3;

/** What the player could see after some of the moves. The mines that a loss shows stay hidden. */
export function positionAt(recording: Recording, movesMade: number): Position {
  const game = gameAtStart(recording);
  for (const move of recording.moves.slice(0, Math.max(movesMade, 0))) game.play(move);
  const faces = game.faces.map((face) =>
    face === MINE || face === EXPLODED ? COVERED : face === WRONG_FLAG ? FLAG : face,
  );
  return { ...game.size, faces, start: recording.start };
}

/** Judges each move by what could be known when it was made. */
export function reviewGame(recording: Recording, effort: Effort = {}): Review {
  const onProgress = risingPercents(effort.onProgress);
  return withWorkspace({ ...effort, onProgress }, (work) => judgeMoves(recording, work, onProgress));
}

function judgeMoves(recording: Recording, work: Workspace, onProgress: (share: number) => void): Review {
  const { moves, layout, start } = recording;
  const game = gameAtStart(recording);
  const judge = new MoveJudge(game.size, start, work);
  const mines = new Set(layout.minesAt);
  const moments: Moment[] = [];
  let complete = true;
  let played = 0;
  let clicks = 0;

  for (; played < moves.length && !isOver(game.status); played++) {
    const move = moves[played];
    const next = moves.at(played + 1);
    if (isChordPress(game, move, next)) continue;
    clicks++;
    const place = { move: played, cell: move.cell };
    const targets = game.targetsOf(move);
    if (targets.length > 0 && (game.start ?? start) !== undefined) {
      const judgement = judge.judge(targets);
      if (judgement === 'too-tangled') complete = false;
      else if (judgement !== 'safe') {
        const proof =
          judgement.verdict === 'blunder' ? proveMine(recording, played, targets, work) : undefined;
        moments.push({ kind: 'guess', ...judgement, ...place, ...(proof ? { proof } : {}) });
      }
    }

    const { changed } = game.play(move);
    if (changed.length === 0) moments.push({ kind: 'wasted-click', ...place });
    else if (!mines.has(move.cell) && leavesFlag(game, move, next))
      moments.push({ kind: 'wrong-flag', ...place });
    if (!isOver(game.status))
      for (const cell of changed) if (isOpen(game.faces[cell])) judge.see(cell, game.faces[cell]);
    onProgress((played + 1) / moves.length);
  }

  const mistakes = moments.filter((moment) => moment.kind !== 'guess' || isMistake(moment.verdict)).length;
  const risks = moments.flatMap((moment) =>
    moment.kind === 'guess' && moment.verdict !== 'blunder' ? moment.risk : [],
  );
  const survival = risks.reduce((chance, risk) => chance * (1 - risk), 1);
  return {
    moments: [...hesitationsIn(moves.slice(0, played)), ...moments].sort((a, b) => a.move - b.move),
    accuracy: clicks === 0 ? 1 : 1 - mistakes / clicks,
    ...(risks.length > 0 ? { guesses: { count: risks.length, survival } } : {}),
    complete,
  };
}

/** A chord can be sure to hit a mine although none of its cells is provably one. Then there is no proof. */
function proveMine(
  recording: Recording,
  move: number,
  cells: readonly number[],
  work: Workspace,
): Proof | undefined {
  const position = positionAt(recording, move);
  const hit = cells.filter((cell) => recording.layout.minesAt.includes(cell));
  return hit.flatMap((cell) => prove(position, cell, { steps: work.budget.left }) ?? []).at(0);
}

/** A flag that is only passed on the way to a question mark claims nothing. */
function leavesFlag({ faces, rules }: Game, { cell }: Move, next: Move | undefined): boolean {
  return faces[cell] === FLAG && !(rules.questionMarks && next?.kind === 'mark' && next.cell === cell);
}

function hesitationsIn(moves: readonly Move[]): Moment[] {
  const pauses = Float64Array.from(moves.slice(1), ({ at }, index) => at - moves[index].at);
  const usual = pauses.toSorted()[(pauses.length - 1) >> 1];
  const least = Math.max(SHORTEST_HESITATION, TIMES_THE_USUAL * usual);
  const long: Extract<Moment, { kind: 'hesitation' }>[] = [];
  pauses.forEach((pause, index) => {
    if (pause >= least)
      long.push({ kind: 'hesitation', move: index + 1, cell: moves[index + 1].cell, pause });
  });
  return long.sort((a, b) => b.pause - a.pause).slice(0, MOST_HESITATIONS);
}

/** A review is as far along as its moves or its budget, whichever is further. */
function risingPercents(onProgress: Effort['onProgress']): (share: number) => void {
  let reported = 0;
  return (share) => {
    const percent = Math.floor(share * 100);
    if (percent <= reported) return;
    reported = percent;
    onProgress?.(percent / 100);
  };
}
