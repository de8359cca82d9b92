/** Positions to practise on: fresh ones for a skill, and those from the player's own games. */
import { positionAt } from '../review/review';
import { Game } from '../rules/game';
import { drawLayout } from '../rules/layout';
import type { Recording } from '../rules/recording';
import type { BoardSize } from '../core/boardSize';
import { GameError } from '../core/error';
import { COVERED, FLAG, isOpen } from '../core/face';
import { cellCount, neighbours } from '../core/grid';
import { SKILLS, type Skill } from '../protocol/learning';
import { seededRandom, type Random } from '../core/random';
import { DEFAULT_RULES } from '../core/rules';
import type { Effort } from '../solver/budget';
import { UNKNOWN } from '../solver/deduce/knowledge';
import { hint } from '../solver/hint';
import type { Position } from '../solver/position';
import { mineProbabilities, odds } from '../solver/probability';
import { withWorkspace } from '../solver/workspace';
import { Ladder, type Pair, type Rung } from './ladder';

/** Each flag in it is a proven mine. */
export interface Puzzle {
  readonly skill: Skill;
  readonly position: Position;
  /** Where the cursor begins. It says nothing of the answer. */
  readonly focus: number;
}

/** Small enough to take in at a glance, and to fit a narrow side bar. */
const SIZE: BoardSize = { width: 7, height: 6, mines: 8 };
const MIDDLE = 17;
/** With fewer cells to choose from, or more right answers, a click at random would do. */
const FEWEST_CHOICES = 6;
const MOST_ANSWERS = 4;
/** What a person can hold in mind. */
const MOST_GROUPED = 4;
const MOST_COUNTED = 12;
/** In a guessing puzzle the safest cell has at most this risk, and many have this much more. */
const GOOD_RISK = 0.25;
const CLEARLY_WORSE = 0.2;

/** A whole small board, in the rows of `parsePosition`, whose easiest step needs `skill`. */
export function dealPuzzle(skill: Skill, seed: number): { rows: readonly string[]; mines: number } {
  const { width, height, mines, faces } = freshPuzzle(skill, seed).position;
  const symbols = Array.from(faces, (face) => (isOpen(face) ? face : face === FLAG ? 'F' : '#')).join('');
  return { rows: Array.from({ length: height }, (_, y) => symbols.slice(y * width, (y + 1) * width)), mines };
}

/** Plays random boards by the ladder until one comes to a position that forces the skill. */
export function freshPuzzle(skill: Skill, seed: number): Puzzle {
  if (!SKILLS.includes(skill))
    throw new GameError('bad-skill', '"{0}" is not a skill. The skills are {1}.', skill, SKILLS.join(', '));
  if (!Number.isSafeInteger(seed))
    throw new GameError('bad-seed', 'A seed is a whole number, not {0}.', seed);
  const random = seededRandom(seed);
  return withWorkspace(undefined, (work) => {
    const ladder = new Ladder(work);
    for (;;) {
      const found = positionsOnOneBoard(skill, ladder, random);
      if (found.length > 0) return { skill, position: found[random(found.length)], focus: MIDDLE };
    }
  });
}

/**
 * The position before one of a game's moves. Flags that can't be proved are taken away, and mines
 * that are easier to see than the missed skill are flagged, so that they are no cheap answer.
 */
export function ownPuzzle(recording: Recording, move: number, missed: Skill, effort?: Effort): Puzzle {
  const played = { ...positionAt(recording, move), start: undefined };
  const { chances } = odds(played, effort);
  const isFlagged = (cell: number): boolean =>
    chances[cell] === 1 && (played.faces[cell] === FLAG || missed === 'guess');
  const faces = played.faces.map((face, cell) => (isOpen(face) ? face : isFlagged(cell) ? FLAG : COVERED));
  const position = { ...played, faces };
  return withWorkspace(effort, (work) => {
    const ladder = new Ladder(work).load(position);
    if (missed !== 'all-mines') for (const mine of ladder.singles().mines) faces[mine] = FLAG;
    return {
      skill: ladder.load(position).lowestRung().skill,
      position,
      focus: recording.moves[move - 1].cell,
    };
  });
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
