/** Odds show a figure on each cell of the frontier, and one figure for all the other covered cells. */
import { isOpen, type Face } from '../../engine/core/face';
import { neighbours, type Grid } from '../../engine/core/grid';
import { CERTAIN_MINE, UNKNOWN_ODDS, type ShownOdds } from '../../engine/protocol/panelState';

type FaceAt = (cell: number) => Face;

/** Whether a cell is beside an open one. */
export function isOnFrontier(grid: Grid, faceAt: FaceAt, cell: number): boolean {
  return neighbours(grid, cell).some((other) => isOpen(faceAt(other)));
}

/** In thousandths: the chance that all covered cells away from the frontier share, if there are any. */
export function restChance(grid: Grid, faceAt: FaceAt, chances: readonly number[]): number | undefined {
  return chances.find(
    (chance, cell) => chance !== UNKNOWN_ODDS && !isOpen(faceAt(cell)) && !isOnFrontier(grid, faceAt, cell),
  );
}

/** A certain cell shows its tick or its mine wherever it is. */
export function showsChance(grid: Grid, faceAt: FaceAt, cell: number, chance: number): boolean {
  return isCertain(chance) || isOnFrontier(grid, faceAt, cell);
}

export function certainOnly(odds: ShownOdds): ShownOdds {
  return { ...odds, chances: odds.chances.map((chance) => (isCertain(chance) ? chance : UNKNOWN_ODDS)) };
}

function isCertain(chance: number): boolean {
  return chance === 0 || chance === CERTAIN_MINE;
}
