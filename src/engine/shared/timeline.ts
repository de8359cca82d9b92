import type { BoardSize } from './boardSize';
import { COVERED, type Face, type Status } from './face';
import { cellCount } from './grid';
import type { Move } from './move';

/** A finished game as plain data, so that it can be watched where the rules are unknown. */
export interface Timeline {
  readonly size: BoardSize;
  readonly duration: number;
  /** `ready` or `playing` for a game that was left unfinished. */
  readonly result: Status;
  readonly moves: readonly Move[];
  /** Every change of a face, in order: `changedCells[i]` came to show `changedFaces[i]`. */
  readonly changedCells: readonly number[];
  readonly changedFaces: readonly Face[];
  /** By the number of moves made, from 0: how many changes there had been, and the mine counter. */
  readonly changeCounts: readonly number[];
  readonly counters: readonly number[];
  /** The number of moves after which the status is `result`. */
  readonly endsAfter: number;
}

export interface Frame {
  readonly faces: Uint8Array;
  readonly counter: number;
  readonly status: Status;
}

/** How many moves had been made when the clock read `ms`, those at `ms` included. */
export function movesMadeBy({ moves }: Timeline, ms: number): number {
  let low = 0;
  let high = moves.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (moves[middle].at <= ms) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The board after some of the moves. A loss on time shows together with the last move. */
export function frameAt(timeline: Timeline, movesMade: number): Frame {
  const { size, moves, changedCells, changedFaces, changeCounts, counters, endsAfter, result } = timeline;
  const made = Math.max(0, Math.min(Math.floor(movesMade), moves.length));
  const faces = new Uint8Array(cellCount(size)).fill(COVERED);
  const changes = changeCounts[made];
  for (let change = 0; change < changes; change++) faces[changedCells[change]] = changedFaces[change];
  const status = made >= endsAfter ? result : made === 0 ? 'ready' : 'playing';
  return { faces, counter: counters[made], status };
}
