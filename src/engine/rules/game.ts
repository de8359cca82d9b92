import { HAS_MINE, numbersOf, type Layout } from './layout';
import type { BoardSize } from '../core/boardSize';
import { GameError } from '../core/error';
import {
  COVERED,
  EXPLODED,
  FLAG,
  MINE,
  WRONG_FLAG,
  isOpen,
  isOver,
  type Face,
  type Status,
} from '../core/face';
import { cellCount, isCell, neighbours } from '../core/grid';
import type { Click } from '../core/move';
import { counterAfter, isGuarded, markAfter, type Rules } from '../core/rules';

export interface Outcome {
  /** The cells whose face changed. */
  readonly changed: readonly number[];
  /** How many safe cells were opened. */
  readonly opened: number;
}

/** The rules of play on one board. It knows no clock, and a move costs only what it changes. */
export class Game {
  readonly faces: Uint8Array;
  status: Status = 'ready';
  counter: number;
  layout: Layout | undefined;
  /** The first cell that was opened. */
  start: number | undefined;
  private numbers: Uint8Array = new Uint8Array();
  private safeLeft: number;
  private changed: number[] = [];

  constructor(
    readonly size: BoardSize,
    readonly rules: Rules,
    layout?: Layout,
  ) {
    this.faces = new Uint8Array(cellCount(size)).fill(COVERED);
    this.counter = size.mines;
    this.safeLeft = cellCount(size) - size.mines;
    if (layout) this.layMines(layout);
  }

  /** Whether this is the first open, before which `layMines` must be called. */
  needsMines({ kind, cell }: Click): boolean {
    return !this.layout && kind === 'open' && this.canOpen(cell);
  }

  layMines(layout: Layout): void {
    this.layout = layout;
    this.numbers = numbersOf(layout);
  }

  play(action: Click): Outcome {
    const { kind, cell } = action;
    if (!isCell(this.size, cell)) throw new GameError('bad-move', 'Cell {0} is not on the board.', cell);
    if (this.needsMines(action))
      throw new GameError('bad-move', 'A cell was opened before the mines were laid.');
    this.changed = [];
    if (isOver(this.status)) return { changed: this.changed, opened: 0 };
    this.status = 'playing';

    const safeBefore = this.safeLeft;
    const mark = markAfter(kind, this.faces[cell], this.counter, this.rules);
    if (typeof mark === 'number') this.show(cell, mark);
    else this.open(this.targetsOf(action));
    return { changed: this.changed, opened: safeBefore - this.safeLeft };
  }

  /** The covered cells that an action would open directly, before any flood. */
  targetsOf({ kind, cell }: Click): number[] {
    const face = this.faces[cell];
    if (!isOpen(face)) return kind === 'open' && this.canOpen(cell) ? [cell] : [];
    if (kind !== 'chord' && (kind !== 'open' || this.rules.community)) return [];
    const around = neighbours(this.size, cell);
    const flags = around.filter((other) => this.faces[other] === FLAG).length;
    return flags === face ? around.filter((other) => this.canOpen(other)) : [];
  }

  /** Loses on time. The mines must have been laid. */
  timeOut(): Outcome {
    this.changed = [];
    if (!isOver(this.status)) this.lose();
    return { changed: this.changed, opened: 0 };
  }

  private canOpen(cell: number): boolean {
    return !isOpen(this.faces[cell]) && !isGuarded(this.faces[cell], this.rules);
  }

  private open(targets: readonly number[]): void {
    let hitMine = false;
    for (const cell of targets) {
      this.start ??= cell;
      if (this.numbers[cell] === HAS_MINE) {
        hitMine = true;
        this.show(cell, EXPLODED);
      } else if (this.canOpen(cell)) {
        this.flood(cell);
      }
    }
    if (hitMine) this.lose();
    else if (this.safeLeft === 0) this.win();
  }

  private flood(from: number): void {
    // The list of changed cells is also the queue.
    let next = this.changed.length;
    this.uncover(from);
    while (next < this.changed.length) {
      const cell = this.changed[next++];
      if (this.numbers[cell] !== 0) continue;
      for (const other of neighbours(this.size, cell)) if (this.canOpen(other)) this.uncover(other);
    }
  }

  private uncover(cell: number): void {
    this.safeLeft--;
    this.show(cell, this.numbers[cell]);
  }

  private win(): void {
    this.status = 'won';
    for (const mine of this.layout?.minesAt ?? []) if (this.faces[mine] !== FLAG) this.show(mine, FLAG);
  }

  private lose(): void {
    this.status = 'lost';
    const counter = this.counter;
    this.faces.forEach((face, cell) => {
      const isMine = this.numbers[cell] === HAS_MINE;
      if (face === FLAG && !isMine) this.show(cell, WRONG_FLAG);
      else if (isMine && face !== FLAG && face !== EXPLODED) this.show(cell, MINE);
    });
    // The counter does not change when the mines are shown.
    this.counter = counter;
  }

  private show(cell: number, face: Face): void {
    this.counter = counterAfter(this.counter, this.faces[cell], face, this.rules);
    this.faces[cell] = face;
    this.changed.push(cell);
  }
}
