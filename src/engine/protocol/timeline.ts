import type { BoardSize } from '../core/boardSize';
import { COVERED, type Face, type Status } from '../core/face';
import { cellCount, type Grid } from '../core/grid';
import type { Move } from '../core/move';

/** A finished game as plain data, so that the webview can show it without knowing the rules. */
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

/** How fast a game's 3BV was solved. */
export interface Pace {
  readonly threeBV: number;
  /** In rising order, the milliseconds on the clock when each unit of 3BV was solved. */
  readonly solvedAt: readonly number[];
}

/** The share of the 3BV, from 0 to 1, that had been solved when the clock read `ms`. */
export function shareSolvedBy({ threeBV, solvedAt }: Pace, ms: number): number {
  return countUpTo(solvedAt, ms) / threeBV;
}

/**
 * How many milliseconds sooner than `won` a game reached the share that it had solved by `ms`.
 * It is negative for a game that is behind. `won` must be the pace of a won game.
 */
export function leadAt({ threeBV, solvedAt }: Pace, won: Pace, ms: number): number {
  const solved = countUpTo(solvedAt, ms);
  return solved === 0
    ? 0
    : won.solvedAt[Math.ceil((solved * won.threeBV) / threeBV) - 1] - solvedAt[solved - 1];
}

/** Counts the times that are at most `ms`, by binary search. They must be in rising order. */
export function countUpTo(times: readonly number[], ms: number): number {
  let low = 0;
  let high = times.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (times[middle] <= ms) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** A replay's board at any move. */
export class ReplayBoard {
  readonly grid: Grid;
  readonly faces: Uint8Array;
  private movesMade = 0;

  constructor(private readonly timeline: Timeline) {
    this.grid = timeline.size;
    this.faces = new Uint8Array(cellCount(timeline.size)).fill(COVERED);
  }

  get counter(): number {
    return this.timeline.counters[this.movesMade];
  }

  /** A loss on time shows together with the last move. */
  get status(): Status {
    const { movesMade, timeline } = this;
    return movesMade >= timeline.endsAfter ? timeline.result : movesMade === 0 ? 'ready' : 'playing';
  }

  readonly faceAt = (cell: number): Face => this.faces[cell];

  /** Gives the cells that may look different now. */
  seek(movesMade: number): readonly number[] {
    const { changedCells, changedFaces, changeCounts } = this.timeline;
    const [from, to] = [changeCounts[this.movesMade], changeCounts[movesMade]];
    this.faces.fill(COVERED);
    for (let change = 0; change < to; change++) this.faces[changedCells[change]] = changedFaces[change];
    this.movesMade = movesMade;
    return changedCells.slice(Math.min(from, to), Math.max(from, to));
  }
}
