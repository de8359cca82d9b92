import type { Hint, Proof } from '../protocol/analysis';
import { GameError } from '../core/error';
import { FLAG } from '../core/face';
import { tooTangled, type Effort } from './budget';
import { Prover } from './explain/proof';
import { bestGuesses } from './guess/bestGuess';
import { checkCell, type Position } from './position';
import { FOR_ODDS, oddsWithin, settleCertain } from './probability';
import { withWorkspace, type Workspace } from './workspace';

const NO_PROOF = { steps: [], flags: [], clues: [], usesMineCount: false };

/** A safe cell with its simplest proof, or else the best guess. `near` is the cell of the last move. */
export function hint(position: Position, options: Effort & { readonly near?: number } = {}): Hint {
  if (options.near !== undefined) checkCell(position, options.near);
  return withWorkspace(options, (work) => findHint(position, options.near, work));
}

function findHint(position: Position, near: number | undefined, work: Workspace): Hint {
  const { complete, chances } = oddsWithin(position, work, FOR_ODDS);
  const safe: number[] = [];
  const wrongFlags: number[] = [];
  for (let cell = 0; cell < chances.length; cell++)
    if (chances[cell] === 0) (position.faces[cell] === FLAG ? wrongFlags : safe).push(cell);

  const { start } = position;
  if (start !== undefined && chances[start] === 0)
    return { ...NO_PROOF, kind: 'safe', cell: start, risk: 0, wrongFlags };
  const goals = safe.length > 0 ? safe : wrongFlags;
  if (goals.length > 0) {
    const proof = new Prover(position, chances, work).proveAny(goals, near);
    return { ...proof, kind: 'safe', risk: 0, wrongFlags };
  }
  if (!complete) throw tooTangled();
  if (!chances.some((chance) => chance < 1))
    throw new GameError('nothing-to-open', 'There is nothing left to open: every covered cell is a mine.');
  const cell = chooseGuess(position, chances, work);
  return { ...NO_PROOF, kind: 'guess', cell, risk: chances[cell], wrongFlags };
}

/** Marks only choose between the cells of a 50/50, so that a verdict can work out later what the hint was. */
function chooseGuess({ faces }: Position, chances: Float64Array, work: Workspace): number {
  settleCertain(work.deducer, chances);
  const best = work.budget.attempt(1, () => bestGuesses(work.deducer.knowledge, work));
  if (best) return best.find((cell) => faces[cell] !== FLAG) ?? best[0];
  return chances.indexOf(chances.reduce((lowest, chance) => (chance < lowest ? chance : lowest), 1));
}

/**
 * The simplest proof that a cell is safe, or that it is a mine. Undefined where it is open or could
 * be either, and where the position is too tangled to tell.
 */
export function prove(position: Position, cell: number, effort?: Effort): Proof | undefined {
  checkCell(position, cell);
  return withWorkspace(effort, (work) => {
    const { chances } = oddsWithin({ ...position, start: undefined }, work, FOR_ODDS);
    if (chances[cell] !== 0 && chances[cell] !== 1) return undefined;
    return new Prover(position, chances, work).proveAny([cell], undefined);
  });
}
