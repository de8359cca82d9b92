import { Game, type Outcome } from '../../engine/rules/game';
import { drawLayout, type Layout } from '../../engine/rules/layout';
import { isOutOfTime, type GameRecord, type SavedGame } from '../../engine/rules/recording';
import { isOver } from '../../engine/shared/face';
import type { Move } from '../../engine/shared/move';
import type { ClockState, Patch, PauseReason, Snapshot } from '../../engine/shared/protocol';
import type { Position } from '../../engine/solver/position';
import type { Deal } from './deal';
import { GameClock, type Time } from './gameClock';

/** One game as it is played: its board, its clock and its record. It does no input or output. */
export class ActiveGame {
  readonly board: Game;
  readonly clock: GameClock;
  pauseReason: PauseReason | undefined;
  private readonly moves: Move[];

  constructor(
    public deal: Deal,
    private readonly time: Time,
  ) {
    this.board = new Game(deal.size, deal.rules, deal.layout);
    this.clock = new GameClock(time, deal.duration);
    this.moves = [...deal.moves];
    for (const move of this.moves) this.board.play(move);
  }

  get isPlaying(): boolean {
    return this.board.status === 'playing';
  }

  get isOver(): boolean {
    return isOver(this.board.status);
  }

  get lastCell(): number | undefined {
    return this.moves.at(-1)?.cell;
  }

  /** What the player sees, which is all that the solver may. */
  get position(): Position {
    return { ...this.deal.size, faces: this.board.faces.slice() };
  }

  get clockState(): ClockState {
    return { elapsed: this.clock.elapsed, running: this.clock.running, pause: this.pauseReason };
  }

  play(move: Move): Patch {
    if (this.isOver) return this.patch({ changed: [], opened: 0 });
    const isFirst = this.board.status === 'ready';
    const at = isFirst ? 0 : this.clock.stamp(move.at);
    if (isOutOfTime(this.deal.rules, at)) return this.timeOut();
    if (this.board.needsMines(move)) this.board.layMines(this.randomLayout(move.cell));

    const outcome = this.board.play(move);
    this.moves.push({ kind: move.kind, cell: move.cell, at });
    if (isFirst) this.deal = { ...this.deal, startedAt: this.time.wall() };
    if (this.isOver) this.end(at);
    else if (!this.clock.running && !this.pauseReason) this.clock.start();
    return this.patch(outcome);
  }

  timeOut(): Patch {
    this.ensureLayout();
    const outcome = this.board.timeOut();
    this.end(this.deal.rules.timeLimit * 1000);
    return this.patch(outcome);
  }

  pause(reason: PauseReason): void {
    this.clock.stopAt(this.clock.elapsed);
    this.pauseReason = reason;
    this.deal = { ...this.deal, paused: true };
  }

  resume(): void {
    this.pauseReason = undefined;
    this.clock.start();
  }

  markAssisted(): void {
    this.deal = { ...this.deal, assisted: true };
  }

  patch({ changed, opened }: Outcome): Patch {
    const { faces, counter, status } = this.board;
    const clock = this.isOver ? this.clockState : undefined;
    return {
      game: this.deal.id,
      cells: changed,
      faces: changed.map((cell) => faces[cell]),
      opened,
      counter,
      status,
      clock,
    };
  }

  snapshot(): Snapshot {
    const { id, size, rules, origin, noGuess, start } = this.deal;
    const { faces, counter, status } = this.board;
    return {
      id,
      size,
      rules,
      origin,
      noGuess,
      start,
      faces: Array.from(faces),
      counter,
      status,
      clock: this.clockState,
    };
  }

  toSaved(): SavedGame {
    const progress = { layout: this.board.layout, moves: [...this.moves], duration: this.clock.elapsed };
    return { ...this.deal, ...progress, savedAt: this.time.wall() };
  }

  /** The game as it stands, for the history. */
  toRecord(): GameRecord {
    const { id, startedAt, origin, day, noGuess, assisted, paused, rules } = this.deal;
    const facts = { id, startedAt, origin, day, noGuess, assisted, paused, endedAt: this.time.wall() };
    return {
      ...facts,
      rules,
      layout: this.ensureLayout(),
      moves: [...this.moves],
      duration: this.clock.elapsed,
    };
  }

  private end(duration: number): void {
    this.clock.stopAt(duration);
    this.pauseReason = undefined;
  }

  /** A game can end with marks alone, before any mine was laid. */
  private ensureLayout(): Layout {
    const layout = this.board.layout ?? this.randomLayout(0);
    if (!this.board.layout) this.board.layMines(layout);
    return layout;
  }

  private randomLayout(start: number): Layout {
    return drawLayout(this.deal.size, start, this.deal.firstClick, this.deal.seed);
  }
}
