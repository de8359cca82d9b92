import { cellAt, columnOf, rowOf } from '../shared/grid';
import type { Knowledge } from './knowledge';

const LONG_PATTERNS = ['1-2-2-1', '1-2-1'];
const MOST_NAMED = 4;

/**
 * The players' name for clues that stand side by side in a line, by the mines that they still miss.
 * A 1-2 that is one end of a 1-2-1 or a 1-2-2-1 along a wall takes that name.
 */
export function patternOf(knowledge: Knowledge, clues: readonly number[]): string | undefined {
  if (clues.length < 2 || clues.length > MOST_NAMED) return undefined;
  const line = clues.toSorted((a, b) => a - b);
  if (knowledge.missing[line[0]] > knowledge.missing[line[line.length - 1]]) line.reverse();
  const across = columnOf(knowledge, line[1]) - columnOf(knowledge, line[0]);
  const down = rowOf(knowledge, line[1]) - rowOf(knowledge, line[0]);
  if (Math.abs(across) + Math.abs(down) !== 1) return undefined;

  const onward: number[] = [];
  for (let place = 0; place < MOST_NAMED; place++) {
    const x = columnOf(knowledge, line[0]) + place * across;
    const cell = cellAt(knowledge, x, rowOf(knowledge, line[0]) + place * down);
    if (cell === undefined || !knowledge.isLive(cell)) break;
    onward.push(cell);
  }
  if (line.some((clue, place) => clue !== onward[place])) return undefined;

  const nameOf = (run: number[]): string => run.map((clue) => knowledge.missing[clue]).join('-');
  const lineOf = across === 0 ? columnOf : rowOf;
  const facesWall = (run: number[]): boolean =>
    new Set(run.flatMap((clue) => knowledge.linkedTo(clue)).map((cell) => lineOf(knowledge, cell))).size ===
    1;
  const runs = [onward, onward.slice(0, 3)].filter((run) => run.length >= line.length);
  return nameOf(runs.find((run) => LONG_PATTERNS.includes(nameOf(run)) && facesWall(run)) ?? line);
}
