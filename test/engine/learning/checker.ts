// The ladder and the levels once more, straight from their definitions and with none of the engine's solving code.
import type { Layout } from '../../../src/engine/core/boardSize';
import { follows, needsNoGuess } from '../solver/checker';

/** `seen` has a digit for an open cell, `F` for a known mine and `#` for any other. */
interface Board {
  width: number;
  height: number;
  mines: number;
  seen: string[];
}

/** These cells hold this many mines. */
interface Sum {
  cells: number[];
  mines: number;
}

/** A cell, and 1 if it is a mine or 0 if it is safe. */
type Fact = [number, number];

export const boardOf = (rows: readonly string[], mines: number): Board => ({
  width: rows[0].length,
  height: rows.length,
  mines,
  seen: [...rows.join('')],
});

function around({ width, height }: Pick<Board, 'width' | 'height'>, cell: number) {
  const [x, y] = [cell % width, Math.floor(cell / width)];
  return [-1, 0, 1]
    .flatMap((down) => [-1, 0, 1].map((across) => [x + across, y + down]))
    .filter(([u, v]) => u >= 0 && u < width && v >= 0 && v < height && (u !== x || v !== y))
    .map(([u, v]) => v * width + u);
}

const where = ({ seen }: Board, symbols: string) =>
  [...seen.keys()].filter((cell) => symbols.includes(seen[cell]));
const DIGITS = '012345678';

/** What each number says, as it stands or with the known mines taken off. */
function sumsOf(board: Board, isReduced: boolean): Sum[] {
  return where(board, DIGITS).flatMap((clue) => {
    const near = around(board, clue);
    const [unknown, flags] = ['#', 'F'].map((symbol) => near.filter((cell) => board.seen[cell] === symbol));
    const mines = Number(board.seen[clue]);
    if (unknown.length === 0) return [];
    return isReduced
      ? { cells: unknown, mines: mines - flags.length }
      : { cells: [...unknown, ...flags], mines };
  });
}

const settledBy = ({ cells, mines }: Sum): Fact[] =>
  mines === 0 || mines === cells.length ? cells.map((cell) => [cell, Math.sign(mines)]) : [];

function bySingles(board: Board) {
  const total = { cells: where(board, '#'), mines: board.mines - where(board, 'F').length };
  return [...sumsOf(board, true), total].flatMap(settledBy);
}

/** Tries each number of mines in the shared cells. Where only one fits, each number's own cells may be settled. */
function byPairs(board: Board, isReduced: boolean) {
  const sums = sumsOf(board, isReduced);
  return sums.flatMap((a) =>
    sums.flatMap((b) => {
      const shared = a.cells.filter((cell) => b.cells.includes(cell));
      if (a === b || shared.length === 0) return [];
      const fits = (count: number, sum: Sum) =>
        count <= sum.mines && sum.mines - count <= sum.cells.length - shared.length;
      const counts = [...Array(shared.length + 1).keys()].filter((count) => fits(count, a) && fits(count, b));
      if (counts.length !== 1) return [];
      const own = { cells: b.cells.filter((cell) => !shared.includes(cell)), mines: b.mines - counts[0] };
      const facts = settledBy(own).filter(([cell]) => board.seen[cell] === '#');
      return facts.map((fact) => ({ fact, isInside: shared.length === a.cells.length && fact[1] === 0 }));
    }),
  );
}

/** Searches for a counterexample, from the numbers alone: a flag counts as any covered cell. */
function isProven(board: Board, fact: Fact, usesMineCount: boolean) {
  const faces = Uint8Array.from(board.seen, (symbol) => (DIGITS.includes(symbol) ? Number(symbol) : 9));
  return follows({ ...board, faces }, { clues: where(board, DIGITS), usesMineCount }, fact);
}

const settlesAny = (board: Board, usesMineCount: boolean) =>
  where(board, '#').some((cell) => [0, 1].some((value) => isProven(board, [cell, value], usesMineCount)));

export const hasProvenFlags = (board: Board) =>
  where(board, 'F').every((flag) => isProven(board, [flag, 1], true));

/** An impossible position proves everything. */
export const isPossible = (board: Board) => {
  const [cell] = where(board, '#');
  return !(isProven(board, [cell, 0], true) && isProven(board, [cell, 1], true));
};

export function skillOf(board: Board) {
  const singles = bySingles(board);
  if (singles.length > 0) return singles.some(([, value]) => value === 1) ? 'all-mines' : 'all-safe';
  const plain = byPairs(board, false);
  if (plain.some(({ isInside }) => isInside)) return 'one-one';
  if (plain.some(({ fact }) => fact[1] === 1)) return 'one-two';
  if (byPairs(board, true).length > 0) return 'reduction';
  if (settlesAny(board, false)) return 'group';
  return settlesAny(board, true) ? 'count' : 'guess';
}

/** Undefined for a board that has no level, or that needs a guess. */
export function levelOf(layout: Layout, start: number) {
  const { width, height, minesAt } = layout;
  const board = { width, height, mines: minesAt.length, seen: Array<string>(width * height).fill('#') };
  const isFinishedBy = (rule: () => Fact[]) => {
    for (let facts = rule(); facts.length > 0; facts = rule()) facts.forEach(learn);
    return !board.seen.includes('#');
  };
  const learn = ([cell, value]: Fact) => {
    if (minesAt.includes(cell) !== (value === 1)) throw new Error(`The checker is wrong about cell ${cell}.`);
    board.seen[cell] =
      value === 1 ? 'F' : String(around(board, cell).filter((other) => minesAt.includes(other)).length);
  };
  learn([start, 0]);
  if (isFinishedBy(() => bySingles(board))) return 'simple';
  const singlesOrPairs = () => {
    const singles = bySingles(board);
    return singles.length > 0 ? singles : byPairs(board, true).map(({ fact }) => fact);
  };
  if (isFinishedBy(singlesOrPairs)) return 'patterns';
  const frontier = new Set(sumsOf(board, true).flatMap(({ cells }) => cells));
  const groupGoesOn = [...frontier].some((cell) =>
    isProven(board, [cell, Number(minesAt.includes(cell))], false),
  );
  return groupGoesOn && needsNoGuess(layout, start) ? 'deep' : undefined;
}

/** One text for a position and all its turned and mirrored copies. */
export function sameForTurnsAndMirrors(rows: readonly string[]) {
  const turn = (lines: readonly string[]) =>
    [...lines[0]].map((_, x) => lines.reduce((text, line) => line[x] + text, ''));
  const turns = [rows, turn(rows), turn(turn(rows)), turn(turn(turn(rows)))];
  return turns.flatMap((lines) => [lines.join(), lines.toReversed().join()]).sort()[0];
}

/** How many different positions there are, and how often the commonest comes. */
export function varietyOf(puzzles: readonly { rows: readonly string[] }[]) {
  const shapes = puzzles.map(({ rows }) => sameForTurnsAndMirrors(rows));
  const counts = [...new Set(shapes)].map((shape) => shapes.filter((other) => other === shape).length);
  return { different: counts.length, commonest: Math.max(...counts) };
}
