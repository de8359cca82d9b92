/** Ways to light cells, for hints, losses and lessons to point with. */
import { isOpen, type Face } from '../../engine/core/face';
import { neighbours, type Grid } from '../../engine/core/grid';
import type { Light, Lights, Lit, Shape } from './cell';

export type { Lights };

export interface SeenBoard {
  readonly grid: Grid;
  faceAt(cell: number): Face;
}

/** The covered cells that have been worked out. A flag alone proves nothing. */
export interface Known {
  readonly mines: readonly number[];
  readonly safe: readonly number[];
}

/** A number, or several read as one, with what is known taken off. */
export interface ClueConstraint extends Known {
  readonly clues: readonly number[];
  readonly shape: Shape;
  /** The mines still to be found, and the cells where they can be. */
  readonly needs: number;
  readonly cells: readonly number[];
}

export const NO_LIGHTS: Lights = new Map();
const NOTHING: Known = { mines: [], safe: [] };

export function lightsOf(light: Light, cells: readonly number[]): Lights {
  return new Map(cells.map((cell) => [cell, { light }]));
}

/** Merges sets of lights. Where two light one cell, the later wins, but the earlier one's stripes stay. */
export function combine(...all: Lights[]): Lights {
  const combined = new Map<number, Lit>();
  for (const lights of all)
    for (const [cell, lit] of lights) combined.set(cell, { ...combined.get(cell), ...lit });
  return combined;
}

export function readClues(
  board: SeenBoard,
  clues: readonly number[],
  shape: Shape,
  known: Known,
): ClueConstraint {
  const covered = clues
    .flatMap((clue) => neighbours(board.grid, clue))
    .filter((cell) => !isOpen(board.faceAt(cell)));
  const mines = covered.filter((cell) => known.mines.includes(cell));
  const safe = covered.filter((cell) => known.safe.includes(cell));
  const cells = covered.filter((cell) => !mines.includes(cell) && !safe.includes(cell));
  const needs = clues.reduce((sum, clue) => sum + board.faceAt(clue), 0) - mines.length;
  return { clues, shape, needs, cells, mines, safe };
}

/** Gives the numbers their shapes and what they still need, and stripes the cells of each. */
export function constraintLights(board: SeenBoard, ...constraints: ClueConstraint[]): Lights {
  const lights = new Map<number, Lit>();
  for (const constraint of constraints) {
    const { clues, shape, cells, mines, safe } = constraint;
    for (const clue of clues)
      lights.set(clue, { light: 'clue', shape, lacks: readClues(board, [clue], shape, constraint).needs });
    for (const cell of cells)
      lights.set(cell, { shade: (lights.get(cell)?.shade ?? shape) === shape ? shape : 'both' });
    for (const cell of mines) lights.set(cell, { light: 'deduced' });
    for (const cell of safe) lights.set(cell, { light: 'safe' });
  }
  return lights;
}

/** Lights the clues without giving the answer. If there are exactly two, the second is boxed. */
export function clueLights(board: SeenBoard, clues: readonly number[], known = NOTHING): Lights {
  return constraintLights(
    board,
    ...clues.map((clue) => readClues(board, [clue], shapeAmong(clues, clue), known)),
  );
}

export function shapeAmong(clues: readonly number[], clue: number): Shape {
  return clues.length === 2 && clue === clues[1] ? 'square' : 'circle';
}
