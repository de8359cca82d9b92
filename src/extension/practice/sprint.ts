import type { SprintPuzzle } from '../../engine/learning/puzzles';
import type { Click } from '../../engine/core/move';
import { COVERED } from '../../engine/core/face';
import { SPRINT_MS, SPRINT_PENALTY_MS, type SprintView } from '../../engine/protocol/learning';
import type { PracticeInput } from '../../engine/protocol/toHost';
import { REACTION_MS, type PauseReason } from '../../engine/protocol/messages';
import { randomSeed } from '../play/gameSetup';
import { GameClock, type Time } from '../play/clock';
import type { JobRunner } from '../worker/jobRunner';
import { answerOf, puzzleBoard } from './exercises';

interface Services {
  readonly jobs: Pick<JobRunner, 'run'>;
  readonly time: Time;
  newBoardId(): number;
  /** The best score before this sprint. */
  readonly best: number;
  record(score: number): void;
}

/** The next batch is dealt when half of one is left, so that no puzzle is waited for. */
const BATCH = 12;

/** Thirty seconds of puzzles, with one answer for each. The panel's ticks start and end it, and a gap in them means sleep. */
export class Sprint {
  readonly name = 'sprint';
  private readonly puzzles: SprintPuzzle[] = [];
  private readonly answers: { readonly played: Click; readonly isRight: boolean }[] = [];
  private readonly clock: GameClock;
  private boardId: number;
  private paused: { readonly reason: PauseReason; readonly at: number } | undefined;
  private end: SprintView['end'];
  private miss: SprintView['miss'];

  constructor(private readonly services: Services) {
    this.clock = new GameClock(services.time, 0);
    this.boardId = services.newBoardId();
  }

  get view(): SprintView {
    const { puzzles, answers, left, paused, end, miss } = this;
    const shown = miss?.index ?? Math.min(answers.length, puzzles.length - 1);
    const board = puzzleBoard(this.boardId, puzzles[shown]);
    return {
      name: 'sprint',
      board: paused ? { ...board, faces: board.faces.map(() => COVERED) } : board,
      answers: answers.map(({ isRight }) => isRight),
      left,
      pause: paused?.reason,
      end,
      miss,
    };
  }

  /** Adds a batch of puzzles. False if the job was cancelled. */
  async deal(): Promise<boolean> {
    const seen = this.puzzles.map(({ shape }) => shape);
    const batch = await this.services.jobs.run('sprintPuzzles', BATCH, randomSeed(), seen);
    this.puzzles.push(...(batch ?? []));
    return batch !== undefined;
  }

  pause(reason: PauseReason): void {
    if (this.paused || this.left === 0) return;
    this.clock.stopAt(this.clock.elapsed);
    this.paused = { reason, at: this.services.time.steady() };
  }

  async input(input: PracticeInput): Promise<void> {
    const { clock, services } = this;
    if (this.end) return input.kind === 'next' ? this.showNextMiss() : undefined;
    if (clock.playerIsGone) this.pause('away');
    else if (input.kind === 'pause') this.pause('player');
    else if (input.kind === 'resume' && !this.wasJustInterrupted) this.paused = undefined;
    if (this.paused) return;
    if (clock.running) clock.recordHeartbeat();
    else clock.start();

    if (input.kind === 'move' && input.board === this.boardId && this.left > 0)
      await this.answer(input.click);
    if (this.left > 0 && this.answers.length < this.puzzles.length) return;
    clock.stopAt(clock.elapsed);
    this.paused = undefined;
    this.end = { best: services.best };
    services.record(this.answers.filter(({ isRight }) => isRight).length);
  }

  private get left(): number {
    const penalty = SPRINT_PENALTY_MS * this.answers.filter(({ isRight }) => !isRight).length;
    return Math.max(SPRINT_MS - penalty - this.clock.elapsed, 0);
  }

  private get wasJustInterrupted(): boolean {
    return this.paused?.reason === 'task' && this.services.time.steady() - this.paused.at <= REACTION_MS;
  }

  private async answer(click: Click): Promise<void> {
    const { position, chances } = this.puzzles[this.answers.length];
    const answer = answerOf(position, click);
    if (!answer) return;
    this.answers.push({
      played: answer,
      isRight: chances[answer.cell] === (answer.kind === 'flag' ? 1 : 0),
    });
    this.boardId = this.services.newBoardId();
    const ahead = this.puzzles.length - this.answers.length;
    // A batch that fails is asked for again when it is needed. If it fails then too, the sprint ends with its score.
    const dealing = (ahead === BATCH / 2 || ahead === 0) && this.deal().catch(() => false);
    if (ahead === 0) await dealing;
  }

  /** After the last miss comes the first again. */
  private async showNextMiss(): Promise<void> {
    const misses = [...this.answers.keys()].filter((index) => !this.answers[index].isRight);
    const index = misses.find((other) => other > (this.miss?.index ?? -1)) ?? misses.at(0);
    if (index === undefined) return;
    const [{ skill, position }, { played }] = [this.puzzles[index], this.answers[index]];
    const finding = await this.services.jobs.run('solution', position, played.cell);
    if (!finding) return;
    this.miss = { index, skill, played, finding };
    this.boardId = this.services.newBoardId();
  }
}
