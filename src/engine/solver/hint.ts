import type { Hint, Proof } from '../shared/analysis';
import { GameError } from '../shared/error';
import { FLAG } from '../shared/face';
import { isCell } from '../shared/grid';
import { Budget, tooTangled, type Effort } from './budget';
import { bestGuess } from './guess';
import type { Position } from './position';
import { oddsWithin } from './probability';
import { Prover } from './proof';

/** The share of the budget for the odds. The rest is for the proof or the guess. */
const FOR_ODDS = 0.8;

/** A safe cell with its simplest proof, or else the best guess. `near` is the cell of the last move. */
export function hint(position: Position, options: Effort & { readonly near?: number } = {}): Hint {
  if (options.near !== undefined) checkCell(position, options.near);
  const budget = new Budget(options);
  const { complete, chances } = oddsWithin(position, budget, FOR_ODDS);
  const safe: number[] = [];
  const wrongFlags: number[] = [];
  for (let cell = 0; cell < chances.length; cell++)
    if (chances[cell] === 0) (position.faces[cell] === FLAG ? wrongFlags : safe).push(cell);

  const goals = safe.length > 0 ? safe : wrongFlags;
  if (goals.length > 0) {
    const proof = new Prover(position, chances, budget).proveAny(goals, options.near);
    return { ...proof, kind: 'safe', risk: 0, wrongFlags };
  }
  if (!complete) throw tooTangled();
  if (!chances.some((chance) => chance < 1))
    throw new GameError('nothing-to-open', 'There is nothing left to open: every covered cell is a mine.');
  const cell = bestGuess(position, chances, budget);
  const noProof = { steps: [], flags: [], clues: [], usesMineCount: false };
  return { ...noProof, kind: 'guess', cell, risk: chances[cell], wrongFlags };
}

/**
 * The simplest proof that a cell is safe, or that it is a mine. Undefined where it is open or could
 * be either, and where the position is too tangled to tell.
 */
export function prove(position: Position, cell: number, effort?: Effort): Proof | undefined {
  checkCell(position, cell);
  const budget = new Budget(effort);
  const { chances } = oddsWithin(position, budget, FOR_ODDS);
  if (chances[cell] !== 0 && chances[cell] !== 1) return undefined;
  return new Prover(position, chances, budget).proveAny([cell], undefined);
}

function checkCell(position: Position, cell: number): void {
  if (!isCell(position, cell)) throw new GameError('bad-cell', 'Cell {0} is not on the board.', cell);
}
