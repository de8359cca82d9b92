import { gameAtStart, isOutOfTime, type Recording } from '../rules/recording';
import { GameError } from '../shared/error';
import { EXPLODED, FLAG, WRONG_FLAG, isOpen } from '../shared/face';
import { cellCount, neighbours } from '../shared/grid';
import type { Loss } from '../shared/review';
import type { Effort } from '../solver/budget';
import { Prover } from '../solver/explain/proof';
import { FOR_ODDS } from '../solver/hint';
import type { Position } from '../solver/position';
import { oddsWithin } from '../solver/probability';
import { withWorkspace, type Workspace } from '../solver/workspace';
import { positionAt } from './review';

/** Risks that differ by less are equal, but for rounding. */
const ROUNDING = 1e-9;

/** Why the game was lost. Throws `not-lost` for any other game. */
export function explainLoss(recording: Recording, effort?: Effort): Loss {
  const game = gameAtStart(recording);
  const { faces, size } = game;
  const { start } = recording;
  for (const [index, move] of recording.moves.entries()) {
    const isFirstOpen = game.start === undefined;
    const cell = game.play(move).changed.find((changed) => faces[changed] === EXPLODED);
    if (cell === undefined) continue;
    if (start !== undefined && start !== cell && !isOpen(faces[start]))
      return { kind: 'missed-start', cell, start };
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
  const { complete, chances } = oddsWithin(position, work, FOR_ODDS);
  const risk = chances[cell];
  const prover = new Prover(position, chances, work);
  if (risk === 1) return { kind: 'known-mine', cell, proof: prover.proveAny([cell], cell) };

  const safe = [...chances.keys()].filter((other) => chances[other] === 0);
  if (safe.length > 0) {
    const unflagged = safe.filter((other) => position.faces[other] !== FLAG);
    const proof = prover.proveAny(unflagged.length > 0 ? unflagged : safe, cell);
    return { kind: 'safe-available', cell, ...(complete ? { risk } : {}), proof };
  }
  if (!complete) return { kind: 'too-tangled', cell };

  // Among equals the player's own cell is the best, so that bad luck never looks like a bad choice.
  let best = { cell, risk };
  chances.forEach((chance, other) => {
    if (chance < best.risk - ROUNDING) best = { cell: other, risk: chance };
  });
  return { kind: 'forced', cell, risk, best };
}
