import { COVERED, type Face, type Status } from '../../engine/shared/face';
import { cellCount, type Grid } from '../../engine/shared/grid';
import type { Timeline } from '../../engine/shared/timeline';

/** A replay's board at any move. A seek costs only the changes that it passes, forwards or back. */
export class ReplayBoard {
  readonly grid: Grid;
  private readonly faces: Uint8Array;
  /** For each change that has been applied, the face that it replaced. */
  private readonly replaced: Uint8Array;
  private applied = 0;
  private movesMade = 0;

  constructor(private readonly timeline: Timeline) {
    this.grid = timeline.size;
    this.faces = new Uint8Array(cellCount(timeline.size)).fill(COVERED);
    this.replaced = new Uint8Array(timeline.changedCells.length);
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
    const { faces, replaced, applied: from } = this;
    const to = changeCounts[movesMade];
    for (let change = from; change < to; change++) {
      replaced[change] = faces[changedCells[change]];
      faces[changedCells[change]] = changedFaces[change];
    }
    for (let change = from - 1; change >= to; change--) faces[changedCells[change]] = replaced[change];
    this.applied = to;
    this.movesMade = movesMade;
    return changedCells.slice(Math.min(from, to), Math.max(from, to));
  }
}
