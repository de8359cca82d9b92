import { Clock, wholeSeconds } from '../../engine/core/clock';
import { COVERED, isOpen, isOver, type Face, type Status } from '../../engine/core/face';
import type { Click } from '../../engine/core/move';
import type { ClockState, Patch, PauseReason, Snapshot } from '../../engine/protocol/messages';
import type { NumberedMove, ToHost } from '../../engine/protocol/toHost';
import { counterAfter, markAfter } from '../../engine/core/rules';
import type { GameReadings } from '../store';

export interface Change {
  /** The cells to draw again; undefined means all of them. */
  readonly cells: readonly number[] | undefined;
  readonly answer?: { readonly patch: Patch; readonly move: Click | undefined };
}

const LONGEST_ANSWER_MS = 1500;

/** The panel's picture of the game: what the host has confirmed, with the marks still on their way laid over it. */
export class LiveGame {
  counter: number;
  pause: PauseReason | undefined;
  /** Moves that the host has yet to answer. */
  pending: NumberedMove[] = [];
  private readonly faces: Uint8Array;
  private confirmed: Pick<Patch, 'counter' | 'status'>;
  private marks = new Map<number, Face>();
  private movesMade = 0;
  private readonly clock = new Clock();
  private ticker: ReturnType<typeof setTimeout> | undefined;
  private isUnopened: boolean;

  constructor(
    readonly snapshot: Snapshot,
    private readonly post: (message: ToHost) => void,
    private readonly onChange: (change: Change) => void,
  ) {
    this.faces = Uint8Array.from(snapshot.faces);
    this.counter = snapshot.counter;
    this.confirmed = snapshot;
    this.isUnopened = !snapshot.faces.some(isOpen);
    this.pause = snapshot.clock.pause;
    this.runClock(snapshot.clock);
  }

  get status(): Status {
    return this.confirmed.status === 'ready' && this.pending.length > 0 ? 'playing' : this.confirmed.status;
  }

  get readings(): GameReadings {
    const { snapshot, counter, status, pause, pending } = this;
    const elapsed = this.clock.read(performance.now());
    return {
      game: snapshot,
      counter,
      seconds: wholeSeconds(elapsed),
      status,
      pause,
      start: this.isUnopened && !isOver(status) ? snapshot.start : undefined,
      isUnanswered: pending.length > 0 && elapsed - pending[0].at > LONGEST_ANSWER_MS,
    };
  }

  /** A paused board is hidden, from screen readers too. */
  faceAt(cell: number): Face {
    return this.pause ? COVERED : (this.marks.get(cell) ?? this.faces[cell]);
  }

  /** Sends a move, and gives the mark that it leaves, if any. */
  play(action: Click): Face | 'refused' | undefined {
    const { status } = this;
    if (isOver(status) || this.pause || (status === 'ready' && action.kind === 'chord')) return undefined;
    const mark = markAfter(action.kind, this.faceAt(action.cell), this.counter, this.snapshot.rules);
    const move = {
      ...action,
      game: this.snapshot.id,
      number: ++this.movesMade,
      at: this.clock.read(performance.now()),
    };
    this.post({ type: 'move', move });
    this.pending.push(move);
    if (status === 'ready') this.runClock({ elapsed: 0, running: true });
    this.reconcile([]);
    return mark;
  }

  apply(patch: Patch): void {
    if (patch.game !== this.snapshot.id) return;
    const move = this.pending.find(({ number }) => number === patch.ack);
    this.pending = isOver(patch.status) ? [] : this.pending.filter(({ number }) => number > (patch.ack ?? 0));
    patch.cells.forEach((cell, index) => (this.faces[cell] = patch.faces[index]));
    this.confirmed = patch;
    if (patch.opened > 0) this.isUnopened = false;
    if (patch.clock) this.setClock(patch.clock);
    this.reconcile(patch.cells, { patch, move });
  }

  /** The board comes back at once. Any moves that follow reach the host after this request. */
  resume(): void {
    this.post({ type: 'action', name: 'resumePlay' });
    this.setClock({ elapsed: this.clock.read(performance.now()), running: true });
  }

  /** Takes a pause or a resume from the host. The echo of our own resume is ignored, as it would set the clock back. */
  hearClock(state: ClockState): void {
    if (!state.running || !this.clock.running) this.setClock(state);
  }

  private setClock(state: ClockState): void {
    const wasPaused = this.pause !== undefined;
    this.pause = state.pause;
    this.runClock(state);
    this.onChange({ cells: wasPaused === (this.pause !== undefined) ? [] : undefined });
  }

  dispose(): void {
    clearTimeout(this.ticker);
  }

  private reconcile(changed: readonly number[], answer?: Change['answer']): void {
    const { rules } = this.snapshot;
    const before = this.marks;
    this.marks = new Map();
    this.counter = this.confirmed.counter;
    for (const { kind, cell } of this.pending) {
      const face = this.marks.get(cell) ?? this.faces[cell];
      const mark = markAfter(kind, face, this.counter, rules);
      if (typeof mark !== 'number') continue;
      this.marks.set(cell, mark);
      this.counter = counterAfter(this.counter, face, mark, rules);
    }
    this.onChange({ cells: [...changed, ...before.keys(), ...this.marks.keys()], answer });
  }

  private runClock({ elapsed, running }: ClockState): void {
    clearTimeout(this.ticker);
    this.clock.stopAt(elapsed);
    if (!running) return;
    this.clock.start(performance.now());
    this.scheduleTick();
  }

  private scheduleTick(): void {
    this.ticker = setTimeout(
      () => {
        this.post({ type: 'tick' });
        this.onChange({ cells: [] });
        this.scheduleTick();
      },
      1001 - (this.clock.read(performance.now()) % 1000),
    );
  }
}
