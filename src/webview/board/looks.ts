import { COVERED, FLAG, WRONG_FLAG, isOpen, type Face } from '../../engine/core/face';
import { neighbours, type Grid } from '../../engine/core/grid';
import { UNKNOWN_ODDS } from '../../engine/protocol/panelState';
import type { CellLook, Lights, NumberState } from './cell';
import { showsChance } from './odds';

/** All that decides how a board's cells look. Only the view changes it. */
export class Scene {
  grid: Grid = { width: 0, height: 0 };
  faceAt: (cell: number) => Face = () => COVERED;
  lights: Lights = new Map();
  /** In thousandths, by cell. */
  chances: readonly number[] | undefined;
  dimsFinished = false;
  cursor = 0;
  pressed: ReadonlySet<number> = new Set();
}

/** How a cell is drawn. It depends on the cell's neighbours too. */
export function drawnLook(scene: Scene, cell: number): CellLook {
  const face = scene.faceAt(cell);
  const known = chanceAt(scene, cell, face);
  const isShown = known !== undefined && showsChance(scene.grid, scene.faceAt, cell, known);
  const look = { face, chance: isShown ? known : undefined, number: numberState(scene, cell, face) };
  const lit = scene.lights.get(cell);
  return lit ? { ...look, ...lit, number: undefined } : look;
}

/** The look that a screen reader gets. It includes the chance of a mine even where no figure is drawn. */
export function spokenLook(scene: Scene, cell: number): CellLook {
  const look = drawnLook(scene, cell);
  return { ...look, chance: chanceAt(scene, cell, look.face) };
}

function chanceAt({ chances }: Scene, cell: number, face: Face): number | undefined {
  return isOpen(face) || chances?.[cell] === UNKNOWN_ODDS ? undefined : chances?.[cell];
}

function numberState(scene: Scene, cell: number, face: Face): NumberState | undefined {
  if (face === 0 || !isOpen(face)) return undefined;
  let flags = 0;
  let undecided = 0;
  for (const other of neighbours(scene.grid, cell)) {
    const otherFace = scene.faceAt(other);
    if (otherFace === FLAG || otherFace === WRONG_FLAG) flags++;
    else if (!isOpen(otherFace)) undecided++;
  }
  if (flags > face) return 'overflagged';
  return scene.dimsFinished && undecided === 0 ? 'finished' : undefined;
}
