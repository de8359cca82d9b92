import { countLayouts } from '../count/counter';
import { UNKNOWN, type Knowledge } from '../deduce/knowledge';
import { chancesOf } from '../probability';
import type { Workspace } from '../workspace';
import { solveEndgame } from './endgame';
import { ROUNDING, fiftyFiftyAt, findThreats } from './fiftyFifty';
import { bestByLookahead } from './lookahead';

/** Larger endgames cost many times as much, and win hardly any more games. */
const ENDGAME_LAYOUTS = 1000;
const ENDGAME_CELLS = 64;
const ENDGAME_STEPS = 10_000_000;

/**
 * The cell to open where every certain cell is settled and none is safe, or all the cells of a 50/50.
 * The answer depends on the numbers alone: it throws where the budget would change it.
 */
export function bestGuesses(knowledge: Knowledge, work: Workspace): number[] {
  const { budget } = work;
  const clues = knowledge.liveClues().sort((a, b) => a - b);
  const count = countLayouts(knowledge, clues, work);
  const { logLayouts } = count;
  const chances = chancesOf(knowledge, count);
  const unknown = knowledge.cellsWith(UNKNOWN);

  // A risk that must be taken anyway comes first, since what it shows may spare another.
  for (const cell of count.cells) {
    const tied = Math.abs(chances[cell] - 0.5) < ROUNDING && fiftyFiftyAt(knowledge, cell, work);
    if (tied) return tied;
  }

  const layouts = Math.round(Math.exp(logLayouts));
  if (layouts <= ENDGAME_LAYOUTS && unknown.length <= ENDGAME_CELLS) {
    const cells = [...new Set([...count.cells, ...unknown])];
    const perfect = budget.attemptWithin(ENDGAME_STEPS, () =>
      solveEndgame(knowledge, cells, layouts, budget),
    );
    if (perfect) return [perfect.cell];
  }

  const threats = findThreats(knowledge, chances, logLayouts, work);
  return [bestByLookahead({ knowledge, clues, chances, logLayouts, threats }, work)];
}
