import type { Game } from '../rules/game';
import { gameAfter, type Recording } from '../rules/recording';
import { isMistake, type Proof } from '../protocol/analysis';
import { COVERED, EXPLODED, FLAG, MINE, WRONG_FLAG, isOpen, isOver } from '../core/face';
import type { Move } from '../core/move';
import type { LogicMoment, Review } from '../protocol/review';
import type { Effort } from '../solver/budget';
import { MoveJudge } from '../solver/guess/judge';
import { prove } from '../solver/hint';
import type { Position } from '../solver/position';
import { withWorkspace, type Workspace } from '../solver/workspace';

/** What the player could see after some of the moves. The mines that a loss shows stay hidden. */
export function positionAt(recording: Recording, movesMade: number): Position {
  const game = gameAfter(recording, movesMade);
  const faces = game.faces.map((face) =>
    face === MINE || face === EXPLODED ? COVERED : face === WRONG_FLAG ? FLAG : face,
  );
  return { ...game.size, faces, start: recording.start };
}

/** Judges each move by what could be known when it was made. */
export function reviewGame(recording: Recording, { steps, onProgress }: Effort = {}): Review {
  return withWorkspace({ steps }, (work) => judgeMoves(recording, work, onProgress));
}

function judgeMoves(recording: Recording, work: Workspace, onProgress: Effort['onProgress']): Review {
  const { moves, layout, start } = recording;
  const game = gameAfter(recording, 0);
  const judge = new MoveJudge(game.size, start, work);
  const mines = new Set(layout.minesAt);
  const moments: LogicMoment[] = [];
  const movesInPercent = Math.ceil(moves.length / 100);
  let complete = true;
  let opens = 0;

  for (let played = 0; played < moves.length && !isOver(game.status); played++) {
    const move = moves[played];
    const place = { move: played, cell: move.cell };
    const targets = game.targetsOf(move);
    if (targets.length > 0) opens++;
    if (targets.length > 0 && (game.start ?? start) !== undefined) {
      const judgement = judge.judge(targets);
      if (judgement === 'too-tangled') complete = false;
      else if (judgement !== 'safe') {
        const hit = targets.filter((cell) => mines.has(cell));
        const proof = judgement.verdict === 'blunder' && proveMine(game, hit, work);
        moments.push({ kind: 'guess', ...judgement, ...place, ...(proof && { proof }) });
      }
    }

    const { changed } = game.play(move);
    if (changed.length > 0 && !mines.has(move.cell) && leavesFlag(game, move, moves.at(played + 1)))
      moments.push({ kind: 'wrong-flag', ...place });
    if (!isOver(game.status))
      for (const cell of changed) if (isOpen(game.faces[cell])) judge.see(cell, game.faces[cell]);
    const movesLeft = moves.length - played - 1;
    if (movesLeft % movesInPercent === 0) onProgress?.(1 - movesLeft / moves.length);
  }

  const guesses = moments.filter((moment) => moment.kind === 'guess');
  const mistakes = guesses.filter(({ verdict, harmless }) => isMistake(verdict, harmless)).length;
  const risks = guesses.filter(({ verdict }) => verdict !== 'blunder').map(({ risk }) => risk);
  const survival = risks.reduce((chance, risk) => chance * (1 - risk), 1);
  return {
    moments,
    accuracy: opens === 0 ? 1 : 1 - mistakes / opens,
    ...(risks.length > 0 ? { guesses: { count: risks.length, survival } } : {}),
    complete,
  };
}

/** A chord can be sure to hit a mine although none of its cells is provably one. Then there is no proof. */
function proveMine({ size, faces }: Game, hit: readonly number[], work: Workspace): Proof | undefined {
  return hit.flatMap((cell) => prove({ ...size, faces }, cell, { steps: work.budget.left }) ?? []).at(0);
}

/** False for a flag that the next click turns into a question mark, as the player never meant it. */
function leavesFlag({ faces, rules }: Game, { cell }: Move, next: Move | undefined): boolean {
  return faces[cell] === FLAG && !(rules.questionMarks && next?.kind === 'mark' && next.cell === cell);
}
