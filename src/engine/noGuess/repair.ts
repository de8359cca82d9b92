import type { Budget } from '../solver/budget';
import { MINED, UNKNOWN } from '../solver/knowledge';
import type { Minefield } from './minefield';
import type { Playthrough } from './playthrough';

/**
 * Plays the field once, moving a mine out of the way wherever logic is stuck. True if none had to move.
 * A move changes numbers that earlier deductions used, so only such a clean run proves the board.
 */
export function repairOnce(field: Minefield, play: Playthrough, budget: Budget): boolean {
  const { deducer } = play;
  const { knowledge } = deducer;
  const pick = (cells: readonly number[]): number => cells[field.random(cells.length)];
  const flipUnknown = (cell: number): void => {
    field.flip(cell);
    const change = field.isMine[cell] ? 1 : -1;
    knowledge.minesLeft += change;
    for (const clue of knowledge.linkedTo(cell)) {
      knowledge.missing[clue] += change;
      deducer.notice(clue);
    }
  };

  let moved = 0;
  let homeless = 0;
  play.begin();
  for (;;) {
    budget.attempt(0.1, () => play.followNumbers());
    if (play.isWon) break;
    budget.spend(knowledge.cells);
    const { states, links } = knowledge;
    const unknown = knowledge.cellsWith(UNKNOWN);
    const blocking = unknown.filter((cell) => links[cell] !== 0 && field.isMine[cell]);
    moved++;
    if (blocking.length > 0) {
      flipUnknown(pick(blocking));
    } else {
      // Known mines wall the rest in, so one of them has to go.
      const isBeside = (cell: number, state: number): boolean =>
        knowledge.linkedTo(cell, knowledge.around[cell]).some((other) => states[other] === state);
      const wall = knowledge.cellsWith(MINED).filter((cell) => isBeside(cell, UNKNOWN));
      const gate = pick(wall);
      field.flip(gate);
      deducer.open(gate, field.numbers[gate]);
    }
    const homes = unknown.filter((cell) => links[cell] === 0 && !field.isMine[cell]);
    if (homes.length > 0) flipUnknown(pick(homes));
    else homeless++;
  }
  const homes = field.free.filter((cell) => !field.isMine[cell]);
  while (homeless > 0) {
    const home = pick(homes);
    if (field.isMine[home]) continue;
    field.flip(home);
    homeless--;
  }
  return moved === 0;
}
