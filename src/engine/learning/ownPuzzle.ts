/** Makes a puzzle of a move that the player got wrong, or was slow to find. */
import { gameAtStart, type Recording } from '../rules/recording';
import type { Proof, Step } from '../protocol/analysis';
import { COVERED, FLAG, isOpen } from '../core/face';
import { distance, neighbours } from '../core/grid';
import type { Skill } from '../protocol/learning';
import type { Effort } from '../solver/budget';
import { hint, prove } from '../solver/hint';
import type { Position } from '../solver/position';
import { odds } from '../solver/probability';
import { withWorkspace } from '../solver/workspace';
import { Ladder } from './ladder';
import { shapeOf, type Puzzle } from './puzzles';
import { partAround, type Spot } from './spot';

const RULES_BY_DIFFICULTY: readonly Step['rule'][] = ['single', 'pair', 'group', 'count'];
/** A guess with at most this much more risk than the safest cell is never a poor one. */
const NEARLY_SAFEST = 0.05;

/** The position before a move, without the flags that can't be proved, and the spot in it that mattered. */
export function ownPuzzle(recording: Recording, move: number, effort?: Effort): Puzzle {
  const game = gameAtStart(recording);
  for (const earlier of recording.moves.slice(0, move)) game.play(earlier);
  const { cell } = recording.moves[move];
  const played = isOpen(game.faces[cell]) ? game.targetsOf(recording.moves[move]) : [cell];
  const { chances } = odds({ ...game.size, faces: game.faces }, effort);
  const faces = game.faces.map((face, at) =>
    isOpen(face) || (face === FLAG && chances[at] === 1) ? face : COVERED,
  );
  const position = { ...game.size, faces };

  // What mattered is a mine that the move touched, or else the move itself if it was safe, or else the simplest safe cell.
  const target =
    played.find((other) => chances[other] === 1) ??
    (played.every((other) => chances[other] === 0) ? played.at(0) : undefined) ??
    (chances.includes(0) ? hint(position, { ...effort, near: cell }).cell : undefined);
  const proof = target === undefined ? undefined : prove(position, target, effort);
  const { skill, spot } = proof ? provedSpot(position, proof, effort) : guessedSpot(position, chances, cell);
  const shown = Uint8Array.from(spot.cells, (other) => faces[other]);
  return { skill, position, spot, shape: shapeOf({ ...spot, faces: shown }) };
}

/** It also flags the position's obvious mines, except those that are the point. */
function provedSpot(position: Position, unflagged: Proof, effort?: Effort): { skill: Skill; spot: Spot } {
  const onLadder = <Result>(ask: (ladder: Ladder) => Result): Result =>
    withWorkspace(effort, (work) => ask(new Ladder(work).load(position)));
  const point = keySteps(unflagged).flatMap(({ mines }) => mines);
  for (const mine of onLadder((ladder) => ladder.singles().mines))
    if (!point.includes(mine)) position.faces[mine] = FLAG;

  const proof = prove(position, unflagged.cell, effort) ?? unflagged;
  const steps = keySteps(proof);
  const clues = steps.flatMap((step) => step.clues);
  const earlier = proof.steps.slice(0, -steps.length).flatMap(settledBy);
  const around = clues.flatMap((clue) => neighbours(position, clue));
  const answers = [...steps.flatMap(settledBy), ...around].filter((cell) => !earlier.includes(cell));
  const part = partAround(position, [...proof.clues, ...(proof.usesMineCount ? coveredIn(position) : [])]);
  const solution = { kind: point.includes(proof.cell) ? 'flag' : 'open', cell: proof.cell } as const;
  const skill = onLadder((ladder) => skillOf(steps[0], ladder));
  return { skill, spot: { ...part, solution, clues, answers } };
}

/** Holds the cell that was played and the nearest good guess. It also flags every provable mine. */
function guessedSpot(
  position: Position,
  chances: Float64Array,
  played: number,
): { skill: Skill; spot: Spot } {
  for (const cell of coveredIn(position)) if (chances[cell] === 1) position.faces[cell] = FLAG;
  const lowest = Math.min(...coveredIn(position).map((cell) => chances[cell]));
  const [cell = played] = coveredIn(position)
    .filter((other) => chances[other] <= lowest + NEARLY_SAFEST)
    .sort((a, b) => distance(position, a, played) - distance(position, b, played));
  const part = partAround(position, [...neighbours(position, played), ...neighbours(position, cell)]);
  const solution = { kind: 'open', cell } as const;
  return { skill: 'guess', spot: { ...part, solution, clues: [], answers: part.cells } };
}

function coveredIn({ faces }: Position): number[] {
  return [...faces.keys()].filter((cell) => faces[cell] === COVERED);
}

/** The hardest step of a proof and those after it. The steps before it only prepare the idea. */
function keySteps({ steps }: Proof): Step[] {
  const difficulties = steps.map(({ rule }) => RULES_BY_DIFFICULTY.indexOf(rule));
  return steps.slice(difficulties.indexOf(Math.max(...difficulties)));
}

function settledBy({ safe, mines }: Step): number[] {
  return [...safe, ...mines];
}

function skillOf({ rule, clues, mines }: Step, ladder: Ladder): Skill {
  if (rule === 'single') return mines.length > 0 ? 'all-mines' : 'all-safe';
  if (rule !== 'pair') return rule;
  const pair = ladder.pairs().find(({ light, heavy }) => clues.includes(light) && clues.includes(heavy));
  // A pair that shows only after earlier steps is not on the ladder yet.
  return pair?.skill ?? 'reduction';
}
