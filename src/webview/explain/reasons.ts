/** Breaks a solver's proof into reasons that are each small enough for a sentence or two. */
import type { Proof, Step } from '../../engine/protocol/analysis';
import { readClues, shapeAmong, type Known, type ClueConstraint, type SeenBoard } from '../board/lights';

/** At most this many numbers are added up in an explanation, since a longer sum is too hard to follow. */
const MOST_ADDED = 6;

/**
 * - `take-off`: known mines are taken off the numbers.
 * - `add-up`: numbers that share no cell are read as one.
 * - `complete`, `fills`: a number has all its mines, or needs all its cells.
 * - `at-least`, `at-most`: what the first number says of the cells that it shares with the second.
 * - `shared-suffice`, `shared-fall-short`: what follows for the second number's other cells.
 * - `every-way`: nothing simpler holds than to try each placing of the mines.
 * - `plain-mines`: before a count, all the mines that single numbers give.
 * - `none-to-spare`, `all-to-spare`: the total leaves no mine for the cells away from the numbers, or one for each.
 * - `total`: any other use of the total.
 */
export interface Reason {
  readonly kind:
    | 'take-off'
    | 'add-up'
    | 'complete'
    | 'fills'
    | 'at-least'
    | 'at-most'
    | 'shared-suffice'
    | 'shared-fall-short'
    | 'every-way'
    | 'plain-mines'
    | 'none-to-spare'
    | 'all-to-spare'
    | 'total';
  /** The numbers that it speaks of, in the order in which it does. */
  readonly constraints: readonly ClueConstraint[];
  /** What it proves, if it ends a step. */
  readonly found?: Known;
  readonly pattern?: string;
}

export function cluesOf({ steps }: Proof): number[] {
  return [...new Set(steps.flatMap(({ clues }) => clues))];
}

export function reasonsOf(board: SeenBoard, proof: Proof): Reason[] {
  const known = { mines: [...proof.flags], safe: [] as number[] };
  const named = cluesOf(proof);
  // In a proof of two numbers, each keeps its shape from step to step.
  const read = (clues: readonly number[], isSecond = false): ClueConstraint => {
    const shape = named.length === 2 ? shapeAmong(named, clues[0]) : isSecond ? 'square' : 'circle';
    return readClues(board, clues, shape, known);
  };
  return proof.steps.flatMap((step, index) => {
    const wanted = index === proof.steps.length - 1 ? [proof.cell] : [...step.mines, ...step.safe];
    const reasons: Reason[] = [];
    if (step.rule === 'count' && step.clues.length > MOST_ADDED) {
      const mines = plainMines(step.clues, read).filter((cell) => cell !== proof.cell);
      if (mines.length > 1) {
        reasons.push({ kind: 'plain-mines', constraints: [], found: { mines, safe: [] } });
        known.mines.push(...mines);
      }
    }
    reasons.push(...retell(step, wanted, read));
    known.mines.push(...step.mines);
    known.safe.push(...step.safe);
    return reasons;
  });
}

/** The cells of one constraint that another does not touch. */
export function ownCells({ cells }: ClueConstraint, other: ClueConstraint): number[] {
  return cells.filter((cell) => !other.cells.includes(cell));
}

type Read = (clues: readonly number[], isSecond?: boolean) => ClueConstraint;

/** The mines that single numbers prove. Showing them in one step keeps a proof by counting short. */
function plainMines(clues: readonly number[], read: Read): number[] {
  const filled = clues.map((clue) => read([clue])).filter(({ needs, cells }) => needs === cells.length);
  return [...new Set(filled.flatMap(({ cells }) => cells))];
}

/** `wanted` are the cells that the rest of the proof relies on. */
function retell(step: Step, wanted: readonly number[], read: Read): Reason[] {
  const constraints = step.clues.map((clue) => read([clue]));
  const circled = constraints.map((constraint): ClueConstraint => ({ ...constraint, shape: 'circle' }));
  if (step.rule === 'count') return [byTotal(step, wanted, circled)];
  if (step.rule === 'single' && step.mines.length === 0)
    return [{ kind: 'complete', constraints, found: step }];

  const reasons: Reason[] =
    step.rule === 'single'
      ? [{ kind: 'fills', constraints, found: step }]
      : (byComparing(step, wanted, read) ?? [{ kind: 'every-way', constraints: circled, found: step }]);
  const opening = { constraints: reasons[0].constraints };
  if (opening.constraints.some(({ clues }) => clues.length > 1))
    reasons.unshift({ kind: 'add-up', ...opening });
  if (constraints.some(({ mines }) => mines.length > 0)) reasons.unshift({ kind: 'take-off', ...opening });
  return reasons;
}

function byTotal(step: Step, wanted: readonly number[], all: readonly ClueConstraint[]): Reason {
  const constraints = all.filter(({ cells }) => cells.length > 0);
  const isAway = (cell: number): boolean => constraints.every(({ cells }) => !cells.includes(cell));
  if (!wanted.every(isAway)) return { kind: 'total', constraints, found: step };
  // No number tells such cells apart, so they are all safe or all mines.
  const found = { mines: step.mines.filter(isAway), safe: step.safe.filter(isAway) };
  return { kind: found.safe.length > 0 ? 'none-to-spare' : 'all-to-spare', constraints, found };
}

/**
 * Where one side needs as many more mines than the other as it has cells of its own, those are mines
 * and the other's own cells are safe. That is the rule of every pair, and of most groups once their
 * numbers are added up into two sides.
 */
function byComparing({ clues, pattern }: Step, wanted: readonly number[], read: Read): Reason[] | undefined {
  if (clues.length > MOST_ADDED) return undefined;
  for (let choice = 1; choice < 2 ** clues.length - 1; choice++) {
    const side = (bit: number): ClueConstraint =>
      read(clues.filter((_, index) => ((choice >> index) & 1) === bit));
    const [heavy, light] = [side(1), side(0)];
    const [mines, safe] = [ownCells(heavy, light), ownCells(light, heavy)];
    const overlaps = [heavy, light].some(({ cells }) => new Set(cells).size < cells.length);
    if (overlaps || light.needs === 0 || heavy.needs - light.needs !== mines.length) continue;
    if (!wanted.every((cell) => mines.includes(cell) || safe.includes(cell))) continue;

    const isForMines = wanted.some((cell) => mines.includes(cell));
    const [first, second] = isForMines ? [light, heavy] : [heavy, light];
    const constraints = [first, read(second.clues, true)];
    const reasons: Reason[] = [];
    if (isForMines) {
      reasons.push(
        { kind: 'at-most', constraints },
        { kind: 'shared-fall-short', constraints, found: { mines, safe: [] }, pattern },
      );
    }
    if (wanted.some((cell) => safe.includes(cell))) {
      const heavyFirst = isForMines ? constraints.toReversed() : constraints;
      reasons.push(
        { kind: 'at-least', constraints: heavyFirst },
        { kind: 'shared-suffice', constraints: heavyFirst, found: { mines: [], safe }, pattern },
      );
    }
    return reasons;
  }
  return undefined;
}
