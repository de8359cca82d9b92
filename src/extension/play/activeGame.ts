import { Game, type Outcome } from '../../engine/rules/game';
import { drawLayout, type Layout } from '../../engine/rules/layout';
import { isOutOfTime, recordOf, type SavedGame } from '../../engine/rules/recording';
import { GameError, toProblem } from '../../engine/core/error';
import { isOver } from '../../engine/core/face';
import { isCell } from '../../engine/core/grid';
import type { Move } from '../../engine/core/move';
import type { Daily, Notice } from '../../engine/protocol/panelState';
import type { ClockState, PauseReason, Snapshot, ToPanel } from '../../engine/protocol/messages';
import type { NumberedMove } from '../../engine/protocol/toHost';
import type { Rival } from '../../engine/protocol/race';
import type { Preferences } from '../workbench/settings';
import type { Standing } from '../storage/finisher';
import type { Storage } from '../storage/storage';
import type { JobRunner } from '../worker/jobRunner';
import { GameClock, type Time } from './clock';
import { Coach } from './coach';
import { dailyOf } from './daily';
import { fewerMines, withoutTimeLimit, type GameSetup } from './gameSetup';
import { FinishedGame } from './finishedGame';
import { RaceTracker } from './race';

type Phase =
  | { readonly name: 'ready' | 'playing' }
  /** The worker is drawing a no-guess board. The moves, and any pause, wait for it. */
  | { readonly name: 'dealing'; readonly moves: NumberedMove[]; pause?: PauseReason }
  | { readonly name: 'paused'; readonly reason: PauseReason }
  | { readonly name: 'over'; readonly finished: FinishedGame };

export interface GameServices {
  readonly time: Time;
  readonly jobs: JobRunner;
  readonly storage: Storage;
  readonly preferences: Preferences;
  readonly post: (message: ToPanel) => void;
  /** Something that the panel or the status bar shows may have changed. */
  readonly onChange: () => void;
}

const NO_CHANGE: Outcome = { changed: [], opened: 0 };

/** The game in play: its board, clock, moves and phase. All that belongs to one game is in here, and ends with it. */
export class ActiveGame {
  readonly board: Game;
  readonly clock: GameClock;
  readonly coach: Coach;
  readonly moves: Move[];
  phase: Phase = { name: 'ready' };
  /** Stays until the next move. */
  notice: Notice | null = null;
  race: RaceTracker | undefined;
  private standing: Standing | undefined;
  private stopTicking: (() => void) | undefined;

  constructor(
    public setup: GameSetup,
    private readonly services: GameServices,
    private readonly onFirstMove: () => void,
  ) {
    this.board = new Game(setup.size, setup.rules, setup.layout);
    this.clock = new GameClock(services.time, setup.duration);
    this.coach = new Coach(this, services.jobs, services.onChange);
    this.moves = [...setup.moves];
    for (const move of this.moves) this.board.play(move);
    if (this.isUnderWay) this.phase = { name: 'paused', reason: 'away' };
    if (setup.forked) this.notice = { kind: 'forked' };
    this.trackRace();
    void this.report(this.loadDaily());
  }

  /** It has had a move, and is not over. */
  get isUnderWay(): boolean {
    return this.board.status === 'playing';
  }

  get finished(): FinishedGame | undefined {
    return this.phase.name === 'over' ? this.phase.finished : undefined;
  }

  get daily(): Daily | null {
    const { setup, standing, finished } = this;
    return setup.day && standing ? dailyOf(setup.day, standing, finished?.ending.summary ?? setup) : null;
  }

  /** Plays a move from the panel, and answers it. */
  move(move: NumberedMove): void {
    if (move.game !== this.setup.id) return;
    if (!isCell(this.setup.size, move.cell))
      throw new GameError('bad-move', 'Cell {0} is not on the board.', move.cell);
    this.recordHeartbeat();
    this.notice = null;
    const { phase } = this;
    if (phase.name === 'dealing') phase.moves.push(move);
    else if (phase.name === 'over' || this.clockState.pause === 'task') this.answer(NO_CHANGE, move, true);
    else if (this.setup.noGuess && this.board.needsMines(move)) void this.report(this.drawBoard(move));
    else this.play(move, false);
    this.services.onChange();
  }

  recordHeartbeat(): void {
    if (this.clock.playerIsGone) this.pause('away');
    this.clock.recordHeartbeat();
  }

  pause(reason: PauseReason): void {
    if (this.phase.name === 'dealing') this.phase.pause = reason;
    if (this.phase.name !== 'playing') return;
    this.enter({ name: 'paused', reason });
    this.sendClock();
    this.save();
  }

  resume(): void {
    if (this.phase.name === 'dealing') this.phase.pause = undefined;
    if (this.phase.name !== 'paused') return;
    this.enter({ name: 'playing' });
    this.sendClock();
  }

  sendClock(): void {
    this.services.post({ type: 'clock', clock: this.clockState });
  }

  /** `wasAsked` is false when the odds were only updated after a move. */
  markAssisted(wasAsked: boolean): void {
    const { hints = [] } = this.setup;
    const asked = wasAsked && { hints: [...new Set([...hints, this.moves.length])] };
    this.setup = withoutTimeLimit({ ...this.setup, assisted: true, ...asked });
    this.save();
  }

  /** Call when another window has made other moves in this game. */
  markForked(): void {
    this.setup = { ...this.setup, forked: true };
    this.notify({ kind: 'forked' });
  }

  /** Call when the records have changed. */
  async loadDaily(): Promise<void> {
    if (this.setup.day === undefined) return;
    this.standing = await this.services.storage.records.daily(this.setup.day);
    this.services.onChange();
  }

  /** Makes the game a race, even if it is under way. */
  setRival(rival: Rival): void {
    this.setup = { ...this.setup, rival };
    this.trackRace();
    this.save();
    this.services.onChange();
  }

  notify(notice: Notice | null): void {
    this.notice = notice;
    this.services.onChange();
  }

  /** Waits for work done in the background, and shows its failure beside the board. */
  report(work: Promise<unknown>): Promise<unknown> {
    return work.catch((error: unknown) => this.notify({ kind: 'problem', problem: toProblem(error) }));
  }

  /** Call when another game takes its place. */
  dispose(): void {
    if (this.phase.name === 'dealing') this.stopDealing('away');
    this.pause('away');
    this.finished?.closeNamePrompt();
    this.coach.clear();
    this.services.jobs.cancel('noGuess', 'loss');
  }

  snapshot(): Snapshot {
    const { id, size, rules, origin, noGuess, level, start } = this.setup;
    const { faces, counter, status } = this.board;
    const board = { faces: Array.from(faces), counter, status, lastCell: this.moves.at(-1)?.cell };
    return { id, size, rules, origin, noGuess, level, start, ...board, clock: this.clockState };
  }

  toSaved(): SavedGame {
    const progress = { layout: this.board.layout, moves: [...this.moves], duration: this.clock.elapsed };
    return { ...this.setup, ...progress, savedAt: this.services.time.wall() };
  }

  private get clockState(): ClockState {
    const pause = this.phase.name === 'paused' ? this.phase.reason : undefined;
    return { elapsed: this.clock.elapsed, running: this.clock.running, pause };
  }

  /** Changes the phase. The clock runs only while the phase is `playing`. */
  private enter(phase: Phase): void {
    this.phase = phase;
    this.stopTicking?.();
    this.clock.stopAt(this.clock.elapsed);
    if (phase.name === 'paused') this.setup = { ...this.setup, paused: true };
    if (phase.name === 'playing') {
      this.clock.start();
      this.scheduleTick();
      // The player may have had a hint on this board in another window meanwhile.
      void this.report(this.loadDaily());
    }
    this.services.onChange();
  }

  private play(move: NumberedMove, setsClock: boolean): void {
    const { board, setup } = this;
    const isFirst = board.status === 'ready';
    const at = isFirst ? 0 : this.clock.stamp(move.at);
    if (isOutOfTime(setup.rules, at)) return this.timeOut(move);
    if (board.needsMines(move)) board.layMines(this.randomLayout(move.cell));
    const outcome = board.play(move);
    this.moves.push({ kind: move.kind, cell: move.cell, at });
    if (isFirst) {
      this.setup = { ...setup, startedAt: this.services.time.wall() };
      this.onFirstMove();
    }
    if (isOver(board.status)) return this.end(outcome, at, move);
    if (isFirst) this.enter({ name: 'playing' });
    if (outcome.opened > 0) void this.report(this.coach.follow());
    else this.coach.followMark();
    this.answer(outcome, move, setsClock);
    this.save();
  }

  private async drawBoard(first: NumberedMove): Promise<void> {
    const { size, seed, level } = this.setup;
    const dealing: Phase = { name: 'dealing', moves: [first], pause: this.clockState.pause };
    // The wait for the board does not count on the clock.
    const at = this.isUnderWay ? this.clock.stamp(first.at) : 0;
    this.clock.stopAt(at);
    this.enter(dealing);
    let layout: Layout | undefined;
    try {
      layout = await this.services.jobs.run('noGuess', size, first.cell, seed, level);
    } catch (error) {
      const code = error instanceof GameError ? error.code : undefined;
      if (code === 'level-not-found') this.notice = { kind: 'no-board', level };
      else if (code === 'no-guess-not-found')
        this.notice = { kind: 'no-board', fewerMines: fewerMines(size) };
      else throw error;
    } finally {
      if (this.phase === dealing) {
        this.stopDealing(dealing.pause);
        if (layout) this.board.layMines(layout);
        for (const move of dealing.moves) {
          if (layout && !this.finished) this.play({ ...move, at }, true);
          else this.answer(NO_CHANGE, move, true);
        }
        if (dealing.pause) this.pause(dealing.pause);
        this.services.onChange();
      }
    }
  }

  private stopDealing(pause: PauseReason | undefined): void {
    if (!this.isUnderWay) this.enter({ name: 'ready' });
    else this.enter(pause ? { name: 'paused', reason: pause } : { name: 'playing' });
  }

  private scheduleTick(): void {
    this.stopTicking = this.services.time.after(1000 - (this.clock.elapsed % 1000), () => {
      if (this.clock.playerIsGone) return this.pause('away');
      if (isOutOfTime(this.setup.rules, this.clock.elapsed)) return this.timeOut();
      this.scheduleTick();
      this.save();
      this.services.onChange();
    });
  }

  private timeOut(move?: NumberedMove): void {
    // A game can end with marks alone, before any mine was laid.
    if (!this.board.layout) this.board.layMines(this.randomLayout(0));
    this.end(this.board.timeOut(), this.setup.rules.timeLimit * 1000, move);
  }

  private end(outcome: Outcome, duration: number, move?: NumberedMove): void {
    this.clock.stopAt(duration);
    this.coach.clear();
    const finished = new FinishedGame(recordOf(this.toSaved()), this.services);
    // The write starts before the panel hears of the end.
    void this.report(finished.store(this.race?.isWithPerson).then(() => this.loadDaily()));
    this.answer(outcome, move, true);
    this.enter({ name: 'over', finished });
    if (this.board.status === 'lost') void this.report(finished.explainLoss());
  }

  /** Sends a patch. With `setsClock` it also corrects or stops the panel's own clock. */
  private answer({ changed, opened }: Outcome, move: NumberedMove | undefined, setsClock: boolean): void {
    const { faces, counter, status } = this.board;
    const clock = isOver(status) ? { elapsed: this.clock.elapsed, running: false } : this.clockState;
    const change = { cells: changed, faces: changed.map((cell) => faces[cell]), opened, counter, status };
    const patch = { game: this.setup.id, ack: move?.number, ...change, clock: setsClock ? clock : undefined };
    this.services.post({ type: 'patch', patch });
  }

  private trackRace(): void {
    const { layout, rival } = this.setup;
    if (!layout || !rival) return;
    this.race = new RaceTracker(this, layout, rival);
    void this.report(this.race.load(this.services.storage.records).then(this.services.onChange));
  }

  private save(): void {
    if (this.isUnderWay) this.services.storage.saves.save(this.toSaved());
  }

  private randomLayout(start: number): Layout {
    return drawLayout(this.setup.size, start, this.setup.firstClick, this.setup.seed);
  }
}
