/** Makes a puzzle of a move that the player got wrong, or was slow to find. */
import { gameAfter, type Recording } from '../rules/recording';
import type { Proof, Step } from '../protocol/analysis';
import { COVERED, FLAG, isOpen } from '../core/face';
import { distance, neighbours } from '../core/grid';
import type { Skill } from '../protocol/learning';
import { hint, prove } from '../solver/hint';
import type { Position } from '../solver/position';
import { odds } from '../solver/probability';
import { cellsShowing, onLadder } from './ladder';
import { shapeOf, type Puzzle } from './puzzles';
import { partAround } from './spot';

type Found = Required<Pick<Puzzle, 'skill' | 'spot'>>;

const RULES_BY_DIFFICULTY: readonly Step['rule'][] = ['single', 'pair', 'group', 'count'];
/** A guess with at most this much more risk than the safest cell is never a poor one. */
const NEARLY_SAFEST = 0.05;

/** The position before a move, without the flags that can't be proved, and the spot in it that mattered. */
export function ownPuzzle(recording: Recording, move: number): Puzzle {
  const game = gameAfter(recording, move);
  const { cell } = recording.moves[move];
  const played = isOpen(game.faces[cell]) ? game.targetsOf(recording.moves[move]) : [cell];
  const { chances } = odds({ ...game.size, faces: game.faces });
  const faces = game.faces.map((face, at) =>
    isOpen(face) || (face === FLAG && chances[at] === 1) ? face : COVERED,
  );
  const position = { ...game.size, faces };

  // What mattered is a mine that the move touched, or else the move itself if it was safe, or else the simplest safe cell.
  const target =
    played.find((other) => chances[other] === 1) ??
    (played.every((other) => chances[other] === 0) ? played.at(0) : undefined) ??
    (chances.includes(0) ? hint(position, { near: cell }).cell : undefined);
  const proof = target === undefined ? undefined : prove(position, target);
  const { skill, spot } = proof ? provedSpot(position, proof) : guessedSpot(position, chances, cell);
  const shown = Uint8Array.from(spot.cells, (other) => faces[other]);
  return { skill, position, spot, shape: shapeOf({ ...spot, faces: shown }) };
}

/** It also flags the position's obvious mines, except those that are the point. */
function provedSpot(position: Position, unflagged: Proof): Found {
  const point = keySteps(unflagged).flatMap(({ mines }) => mines);
  for (const mine of onLadder(position, (ladder) => ladder.singles().mines))
    if (!point.includes(mine)) position.faces[mine] = FLAG;

  const proof = prove(position, unflagged.cell) ?? unflagged;
  const steps = keySteps(proof);
  const clues = steps.flatMap((step) => step.clues);
  const earlier = proof.steps.slice(0, -steps.length).flatMap(settledBy);
  const around = clues.flatMap((clue) => neighbours(position, clue));
  const answers = [...steps.flatMap(settledBy), ...around].filter((cell) => !earlier.includes(cell));
  const counted = proof.usesMineCount ? cellsShowing(position, COVERED) : [];
  const part = partAround(position, [...proof.clues, ...counted]);
  const solution = { kind: point.includes(proof.cell) ? 'flag' : 'open', cell: proof.cell } as const;
  return { skill: skillOf(steps[0], position), spot: { ...part, solution, clues, answers } };
}

/** Holds the cell that was played and the nearest good guess. It also flags every provable mine. */
function guessedSpot(position: Position, chances: Float64Array, played: number): Found {
  for (const [cell, chance] of chances.entries()) if (chance === 1) position.faces[cell] = FLAG;
  const covered = cellsShowing(position, COVERED);
  const lowest = Math.min(...covered.map((cell) => chances[cell]));
  const [cell = played] = covered
    .filter((other) => chances[other] <= lowest + NEARLY_SAFEST)
    .sort((a, b) => distance(position, a, played) - distance(position, b, played));
  const part = partAround(position, [...neighbours(position, played), ...neighbours(position, cell)]);
  const solution = { kind: 'open', cell } as const;
  return { skill: 'guess', spot: { ...part, solution, clues: [], answers: part.cells } };
}

/** The hardest step of a proof and those after it. The steps before it only prepare the idea. */
function keySteps({ steps }: Proof): Step[] {
  const difficulties = steps.map(({ rule }) => RULES_BY_DIFFICULTY.indexOf(rule));
  return steps.slice(difficulties.indexOf(Math.max(...difficulties)));
}

function settledBy({ safe, mines }: Step): number[] {
  return [...safe, ...mines];
}

function skillOf({ rule, clues, mines }: Step, position: Position): Skill {
  if (rule === 'single') return mines.length > 0 ? 'all-mines' : 'all-safe';
  if (rule !== 'pair') return rule;
  const pairs = onLadder(position, (ladder) => ladder.pairs());
  const pair = pairs.find(({ light, heavy }) => clues.includes(light) && clues.includes(heavy));
  // A pair that shows only after earlier steps is not on the ladder yet.
  return pair?.skill ?? 'reduction';
}
