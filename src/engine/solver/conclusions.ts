import { GameError } from '../shared/error';
import type { Budget } from './budget';
import { census } from './census';
import { UNKNOWN, type Knowledge } from './knowledge';

export interface Conclusions {
  readonly safe: number[];
  readonly mines: number[];
}

function impossibleNumbers(): GameError {
  return new GameError('impossible-position', 'This position is impossible: no layout fits its numbers.');
}

export function impossibleTotal(): GameError {
  return new GameError(
    'impossible-position',
    'This position is impossible: no layout fits both its numbers and its mine total.',
  );
}

/** The unknown cells that these clues settle between them. */
export function concludeFromClues(
  knowledge: Knowledge,
  clues: readonly number[],
  budget: Budget,
): Conclusions {
  const { diagram } = census;
  if (!diagram.build(knowledge, clues, budget)) throw impossibleNumbers();
  const { frontier, choices } = diagram;
  const found: Conclusions = { safe: [], mines: [] };
  for (let box = 0; box < frontier.boxes; box++) {
    if (choices[box] === 1) addBox(found.safe, box);
    else if (choices[box] === 1 << frontier.sizeOfBox(box)) addBox(found.mines, box);
  }
  return found;
}

/** The unknown cells that these clues settle with the help of the mine total. */
export function concludeFromTotal(
  knowledge: Knowledge,
  clues: readonly number[],
  budget: Budget,
): Conclusions {
  if (!census.take(knowledge, clues, budget)) throw impossibleTotal();
  const { boxChances, outsideChance } = census;
  const { boxes, cells, cellCount } = census.diagram.frontier;
  const found: Conclusions = { safe: [], mines: [] };
  for (let box = 0; box < boxes; box++) {
    if (boxChances[box] === 0) addBox(found.safe, box);
    else if (boxChances[box] === 1) addBox(found.mines, box);
  }
  if (knowledge.unknownLeft > cellCount && (outsideChance === 0 || outsideChance === 1)) {
    budget.spend(knowledge.cells);
    const boxed = new Set(cells.subarray(0, cellCount));
    const list = outsideChance === 0 ? found.safe : found.mines;
    for (const cell of knowledge.cellsWith(UNKNOWN)) if (!boxed.has(cell)) list.push(cell);
  }
  return found;
}

/** The live clues joined to the seeds through unknown cells, nearest first, up to about `most`. */
export function cluesJoinedTo(knowledge: Knowledge, seeds: readonly number[], most = Infinity): number[] {
  const joined = new Set(seeds);
  const crossed = new Set<number>();
  for (const clue of joined) {
    if (joined.size >= most) break;
    for (const cell of knowledge.linkedTo(clue)) {
      if (crossed.has(cell)) continue;
      crossed.add(cell);
      for (const other of knowledge.linkedTo(cell)) joined.add(other);
    }
  }
  return [...joined];
}

function addBox(list: number[], box: number): void {
  const { cells, firstCell } = census.diagram.frontier;
  for (let place = firstCell[box]; place < firstCell[box + 1]; place++) list.push(cells[place]);
}
