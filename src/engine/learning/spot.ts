/** The part of a board where the player missed something. Answers are marked on the whole board, and shown on this part. */
import { columnOf, rowOf, type Grid } from '../core/grid';
import type { Feedback, Side } from '../protocol/learning';
import type { Answer } from './answers';

interface Part extends Grid {
  /** For each of its cells, that cell's number on the whole board. */
  readonly cells: readonly number[];
  /** The sides beyond which the board goes on. */
  readonly cutSides: readonly Side[];
}

/** Its cells are numbered as on the whole board. */
export interface Spot extends Part {
  readonly solution: Answer;
  /** The numbers that lead to the solution. */
  readonly clues: readonly number[];
  /** The cells where a right move settles the spot. */
  readonly answers: readonly number[];
}

/** One ring for a number's neighbours, and one that fades out to show that the board goes on. */
const MARGIN = 2;

export function partAround(grid: Grid, needed: readonly number[]): Part {
  const span = (lineOf: typeof rowOf, length: number): number[] => {
    const lines = needed.map((cell) => lineOf(grid, cell));
    const [first, last] = [Math.min(...lines) - MARGIN, Math.max(...lines) + MARGIN];
    return [...Array(length).keys()].filter((line) => line >= first && line <= last);
  };
  const [columns, rows] = [span(columnOf, grid.width), span(rowOf, grid.height)];
  const cutSides: (Side | false)[] = [
    !rows.includes(0) && 'top',
    !columns.includes(grid.width - 1) && 'right',
    !rows.includes(grid.height - 1) && 'bottom',
    !columns.includes(0) && 'left',
  ];
  return {
    width: columns.length,
    height: rows.length,
    cells: rows.flatMap((y) => columns.map((x) => y * grid.width + x)),
    cutSides: cutSides.filter((side) => side !== false),
  };
}

/** Renumbers the cells of some feedback for the part that is shown. A right move that leaves the spot unsettled is only an aside. */
export function feedbackAt({ cells, clues, answers }: Spot, feedback: Feedback): Feedback {
  if (feedback.kind === 'aside') return feedback;
  const { kind, finding } = feedback;
  const renumber = (some: readonly number[]): number[] => some.map((cell) => cells.indexOf(cell));
  const cell = cells.indexOf(finding.cell);
  if (cell < 0 || (kind === 'right' && !answers.includes(finding.cell)))
    return { kind: 'aside', clues: renumber(clues) };
  if (!('proof' in finding)) return { kind, finding: { ...finding, cell } };

  const steps = finding.proof.steps.map((step) => ({
    ...step,
    clues: renumber(step.clues),
    safe: renumber(step.safe),
    mines: renumber(step.mines),
  }));
  const flags = renumber(finding.proof.flags);
  const used = [...flags, ...steps.flatMap(({ clues, safe, mines }) => [...clues, ...safe, ...mines])];
  // A proof that reaches out of sight can't be told, so only its conclusion is.
  const told = used.includes(-1) ? { steps: [], flags: [] } : { steps, flags };
  const proof = { ...finding.proof, ...told, cell, clues: told.steps.flatMap((step) => step.clues) };
  return { kind, finding: { ...finding, cell, proof } };
}
