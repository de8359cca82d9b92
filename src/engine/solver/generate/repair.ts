import type { Budget } from '../budget';
import type { Deducer } from '../deduce/deducer';
import { MINED, UNKNOWN } from '../deduce/knowledge';
import type { Minefield } from './minefield';
import type { Playthrough } from './playthrough';

const STEPS_PER_MOVE = 1000;
/** How many random cells are looked at to find an unexplored one for a mine. */
const LOOKS = 50;

/**
 * Plays the field once, moving a mine out of the way wherever logic is stuck. True if none had to move.
 * A move changes numbers that earlier deductions used, so only such a clean run proves the board.
 */
export function repairOnce(field: Minefield, play: Playthrough, budget: Budget): boolean {
  let isClean = true;
  let unplaced = 0;
  play.begin();
  for (;;) {
    budget.attempt(0.1, () => play.followNumbers());
    if (play.isWon) break;
    budget.spend(STEPS_PER_MOVE);
    isClean = false;
    if (!removeBesideClue(field, play.deducer)) breachWall(field, play.deducer, budget);
    if (!layUnexplored(field, play.deducer)) unplaced++;
  }
  for (; unplaced > 0; budget.spend(1)) {
    const cell = field.pick(field.free);
    if (field.isMine[cell]) continue;
    field.flip(cell);
    unplaced--;
  }
  return isClean;
}

/** False if no number touches an unknown cell. */
function removeBesideClue(field: Minefield, deducer: Deducer): boolean {
  const { knowledge } = deducer;
  knowledge.dropFinishedClues();
  const { cells, length } = knowledge.clues;
  if (length === 0) return false;
  const mine = field.pick(
    knowledge.linkedTo(cells[field.random(length)]).filter((cell) => field.isMine[cell]),
  );
  field.flip(mine);
  knowledge.minesLeft--;
  for (const clue of knowledge.linkedTo(mine)) {
    knowledge.missing[clue]--;
    deducer.notice(clue);
  }
  return true;
}

/** Takes away one of the known mines that wall in the unknown cells. */
function breachWall(field: Minefield, deducer: Deducer, budget: Budget): void {
  const { knowledge } = deducer;
  const { states, cells } = knowledge;
  budget.spend(cells);
  const isUnknown = (cell: number): boolean => states[cell] === UNKNOWN;
  let gate = field.random(cells);
  while (states[gate] !== MINED || !knowledge.coveredAround(gate).some(isUnknown)) gate = (gate + 1) % cells;
  field.flip(gate);
  deducer.open(gate, field.numbers[gate]);
}

/** Lays a mine where it changes no number that has been seen. False if no such place turns up. */
function layUnexplored(field: Minefield, { knowledge }: Deducer): boolean {
  for (let look = 0; look < LOOKS; look++) {
    const cell = field.pick(field.free);
    if (field.isMine[cell] || knowledge.states[cell] !== UNKNOWN || knowledge.links[cell] !== 0) continue;
    field.flip(cell);
    knowledge.minesLeft++;
    return true;
  }
  return false;
}
