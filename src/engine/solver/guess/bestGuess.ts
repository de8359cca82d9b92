import { countLayouts } from '../count/counter';
import type { Knowledge } from '../deduce/knowledge';
import { chancesOf } from '../probability';
import type { Workspace } from '../workspace';
import { Endgame } from './endgame';
import { ROUNDING, fiftyFiftyAt } from './fiftyFifty';
import { Lookahead } from './lookahead';

/**
 * The best cell to guess, or all the cells of a 50/50. Every certain cell must be settled, and none safe.
 * The answer depends on the numbers alone, so this throws where a lack of budget would change it.
 */
export function bestGuesses(knowledge: Knowledge, work: Workspace): number[] {
  const clues = knowledge.liveClues().sort((a, b) => a - b);
  const count = countLayouts(knowledge, clues, work);
  const chances = chancesOf(knowledge, count);
  const perfect = Endgame.ask(knowledge, count, work.budget, (endgame) => endgame.bestCell(chances));

  // Short of perfect play, a risk that must be taken anyway comes first: what it shows may spare another.
  for (const cell of perfect === undefined ? count.cells : [perfect]) {
    const tied = Math.abs(chances[cell] - 0.5) < ROUNDING && fiftyFiftyAt(knowledge, cell, work);
    if (tied) return tied;
  }
  return [perfect ?? new Lookahead(knowledge, count, chances, work).bestCell()];
}
