/** Deals fresh positions to practise on, for one skill or for a sprint. */
import { Game } from '../rules/game';
import { drawLayout } from '../rules/layout';
import type { BoardSize } from '../core/boardSize';
import { GameError } from '../core/error';
import { FLAG, isOpen } from '../core/face';
import { cellCount, neighbours } from '../core/grid';
import { SKILLS, type Skill } from '../protocol/learning';
import { seededRandom, type Random } from '../core/random';
import { DEFAULT_RULES } from '../core/rules';
import { UNKNOWN } from '../solver/deduce/knowledge';
import { hint } from '../solver/hint';
import type { Position } from '../solver/position';
import { mineProbabilities } from '../solver/probability';
import { withWorkspace } from '../solver/workspace';
import { Ladder, type Pair, type Rung } from './ladder';
import type { Spot } from './spot';

/** Each flag in it is a proven mine. */
export interface Puzzle {
  readonly skill: Skill;
  readonly position: Position;
  /** The same for positions that are turned or mirrored copies of each other. */
  readonly shape: string;
  /** Only a position from the player's own game has one. */
  readonly spot?: Spot;
}

export interface SprintPuzzle extends Puzzle {
  /** The chance of a mine in each cell, so that marking an answer never waits for the worker. */
  readonly chances: Float64Array;
}

/** The board is small enough to take in at a glance, and to fit a narrow side bar. */
const SIZE: BoardSize = { width: 7, height: 6, mines: 8 };
/** Smaller openings come in so few forms that they would keep repeating. */
const FEWEST_OPEN = 15;
/** With fewer cells to choose from, or more right answers, a random click would too often be right. */
const FEWEST_CHOICES = 6;
const MOST_ANSWERS = 4;
/** A person can keep about this many numbers of a group, or cells of a count, in mind. */
const MOST_GROUPED = 4;
const MOST_COUNTED = 12;
/** In a guessing puzzle the safest cell has at most this risk, and many have this much more. */
const GOOD_RISK = 0.25;
const CLEARLY_WORSE = 0.2;

/** A sprint deals three puzzles from each stage, and then stays on the last. It never asks for a guess. */
const PUZZLES_IN_STAGE = 3;
const SPRINT_STAGES: readonly (readonly Skill[])[] = [
  ['all-mines', 'all-safe'],
  ['one-one', 'one-two'],
  ['one-two', 'reduction'],
  ['reduction', 'group', 'count'],
];

/** A whole small board, in the rows of `parsePosition`, whose easiest step needs `skill`. */
export function dealPuzzle(skill: Skill, seed: number): { rows: readonly string[]; mines: number } {
  const { width, height, mines, faces } = freshPuzzle(skill, seed).position;
  const symbols = Array.from(faces, (face) => (isOpen(face) ? face : face === FLAG ? 'F' : '#')).join('');
  return { rows: Array.from({ length: height }, (_, y) => symbols.slice(y * width, (y + 1) * width)), mines };
}

/** Plays random boards by the ladder until one comes to a position that forces the skill, in none of the `seen` shapes. */
export function freshPuzzle(skill: Skill, seed: number, seen: readonly string[] = []): Puzzle {
  if (!SKILLS.includes(skill))
    throw new GameError('bad-skill', '"{0}" is not a skill. The skills are {1}.', skill, SKILLS.join(', '));
  const random = seededRandom(seed);
  return withWorkspace(undefined, (work) => {
    const ladder = new Ladder(work);
    for (;;) {
      const found = positionsOnOneBoard(skill, ladder, random)
        .map((position) => ({ skill, position, shape: shapeOf(position) }))
        .filter(({ shape }) => !seen.includes(shape));
      if (found.length > 0) return found[random(found.length)];
    }
  });
}

/** Deals the `count` puzzles of a sprint that follow those of the `seen` shapes. */
export function sprintPuzzles(count: number, seed: number, seen: readonly string[]): SprintPuzzle[] {
  const random = seededRandom(seed);
  const shapes = [...seen];
  return Array.from({ length: count }, () => {
    const stage = Math.min(Math.floor(shapes.length / PUZZLES_IN_STAGE), SPRINT_STAGES.length - 1);
    const skills = SPRINT_STAGES[stage];
    const puzzle = freshPuzzle(skills[random(skills.length)], random(2 ** 31), shapes);
    shapes.push(puzzle.shape);
    return { ...puzzle, chances: mineProbabilities(puzzle.position) };
  });
}

/** Writes the faces out in all eight turns and mirror images, and takes the first in alphabetical order. */
export function shapeOf({ width, height, faces }: Omit<Position, 'mines'>): string {
  const rows = Array.from({ length: height }, (_, y) => [...faces.subarray(y * width, (y + 1) * width)]);
  const columns = rows[0].map((_, x) => rows.map((row) => row[x]));
  return [rows, columns]
    .flatMap((lines) => [lines, lines.toReversed()])
    .flatMap((lines) => [lines, lines.map((line) => line.toReversed())])
    .map((lines) => lines.join(' '))
    .sort()[0];
}

function positionsOnOneBoard(skill: Skill, ladder: Ladder, random: Random): Position[] {
  const start = random(cellCount(SIZE));
  const layout = drawLayout(SIZE, start, 'opening', random(2 ** 31));
  const game = new Game(SIZE, DEFAULT_RULES, layout);
  const position = { ...SIZE, faces: game.faces };
  const found: Position[] = [];
  game.play({ kind: 'open', cell: start });
  while (game.status === 'playing') {
    const rung = ladder.load(position).lowestRung();
    if (rung.skill === skill && forces(rung, ladder, position))
      found.push({ ...SIZE, faces: game.faces.slice() });
    // Only what one number proves is flagged, so that a player can check each flag at a glance.
    if (rung.skill === 'all-mines') {
      for (const cell of rung.mines) game.play({ kind: 'flag', cell });
      continue;
    }
    const { safe } = ladder.wayForward();
    if (safe.length === 0) break;
    for (const cell of safe) if (!isOpen(game.faces[cell])) game.play({ kind: 'open', cell });
  }
  return found;
}

/** Whether the position makes a good puzzle: the skill is the one idea in it, and a person can find it. */
function forces({ skill, safe, mines }: Rung, ladder: Ladder, position: Position): boolean {
  const { minesLeft, unknownLeft } = ladder.knowledge;
  if (minesLeft === 0 || minesLeft === unknownLeft) return false;
  if (unknownLeft < FEWEST_CHOICES || safe.length + mines.length > MOST_ANSWERS) return false;
  if (position.faces.filter(isOpen).length < FEWEST_OPEN) return false;
  switch (skill) {
    case 'all-mines':
      return ladder.singles().safe.length === 0;
    case 'all-safe':
      return true;
    case 'one-one':
    case 'one-two':
    case 'reduction':
      return ladder.pairs().every((pair) => isClearCase(pair, skill, position));
    case 'group':
      return safe.length > 0 && hint(position).steps.every(({ clues }) => clues.length <= MOST_GROUPED);
    case 'count':
      return safe.length > 0 && unknownLeft <= MOST_COUNTED;
    case 'guess':
      return hasClearlyBetterGuess(position, ladder.knowledge.cellsWith(UNKNOWN));
  }
}

/** A plain pair has no flag near it. In a reduction, the flags leave no other way to read the numbers. */
function isClearCase(pair: Pair, skill: Skill, position: Position): boolean {
  const { faces } = position;
  const flagsAround = (clue: number): number[] =>
    neighbours(position, clue).filter((cell) => faces[cell] === FLAG);
  const [lightFlags, heavyFlags] = [flagsAround(pair.light), flagsAround(pair.heavy)];
  if (pair.skill !== skill) return false;
  if (skill === 'reduction') return lightFlags.some((flag) => !heavyFlags.includes(flag));
  return faces[pair.light] === 1 && faces[pair.heavy] <= 2 && lightFlags.length + heavyFlags.length === 0;
}

function hasClearlyBetterGuess(position: Position, cells: readonly number[]): boolean {
  const chances = mineProbabilities(position);
  const lowest = Math.min(...cells.map((cell) => chances[cell]));
  const worse = cells.filter((cell) => chances[cell] >= lowest + CLEARLY_WORSE);
  return lowest <= GOOD_RISK && 3 * worse.length >= cells.length;
}
