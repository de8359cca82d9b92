import { gameAfter, isOutOfTime, type Recording } from '../rules/recording';
import { GameError } from '../core/error';
import { EXPLODED, FLAG, WRONG_FLAG, isOpen } from '../core/face';
import { cellCount, neighbours } from '../core/grid';
import type { Loss } from '../protocol/review';
import type { Effort } from '../solver/budget';
import { Prover } from '../solver/explain/proof';
import { judgeCell } from '../solver/guess/judge';
import type { Position } from '../solver/position';
import { FOR_ODDS, oddsWithin } from '../solver/probability';
import { withWorkspace, type Workspace } from '../solver/workspace';
import { positionAt } from './review';

/** Why the game was lost. Throws `not-lost` for any other game. */
export function explainLoss(recording: Recording, effort?: Effort): Loss {
  const game = gameAfter(recording, 0);
  const { faces, size } = game;
  const { start } = recording;
  for (const [index, move] of recording.moves.entries()) {
    const isFirstOpen = game.start === undefined;
    const cell = game.play(move).changed.find((changed) => faces[changed] === EXPLODED);
    if (cell === undefined) continue;
    if (isFirstOpen && start !== undefined && start !== cell) return { kind: 'missed-start', cell, start };
    if (isFirstOpen) return { kind: 'first-click', cell, risk: size.mines / cellCount(size) };
    if (!isOpen(faces[move.cell]))
      return withWorkspace(effort, (work) => explainOpen(positionAt(recording, index), cell, work));
    // A chord needs as many flags as mines, so it can only hit one through a wrong flag.
    const flags = neighbours(size, move.cell).filter((other) => faces[other] === WRONG_FLAG);
    return { kind: 'wrong-flag', cell, flags };
  }
  if (game.status !== 'won' && isOutOfTime(recording.rules, recording.duration)) return { kind: 'time' };
  throw new GameError('not-lost', 'This game was not lost.');
}

function explainOpen(position: Position, cell: number, work: Workspace): Loss {
  const odds = oddsWithin(position, work, FOR_ODDS);
  const judgement = judgeCell(cell, odds, work);
  // A mine is never judged safe.
  if (typeof judgement === 'string') return { kind: 'too-tangled', cell };
  const { verdict, ...guess } = judgement;
  const loss = { kind: verdict, cell, ...guess };
  if (verdict !== 'blunder' && verdict !== 'needless') return loss;
  const safe = [...odds.chances.keys()].filter((other) => odds.chances[other] === 0);
  const unflagged = safe.filter((other) => position.faces[other] !== FLAG);
  const safeGoals = unflagged.length > 0 ? unflagged : safe;
  const prover = new Prover(position, odds.chances, work);
  return { ...loss, proof: prover.proveAny(verdict === 'blunder' ? [cell] : safeGoals, cell) };
}
