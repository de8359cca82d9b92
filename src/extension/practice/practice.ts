import { LESSONS } from '../../engine/learning/lessons';
import type { Recording } from '../../engine/rules/recording';
import { isCell } from '../../engine/core/grid';
import {
  LESSON_IDS,
  ROUND_LENGTH,
  SPRINT_MS,
  type LessonId,
  type MenuView,
  type PracticeProgress,
  type PracticeView,
  type PuzzleOutcome,
  type RoundView,
  type Skill,
} from '../../engine/protocol/learning';
import type { PracticeInput } from '../../engine/protocol/toHost';
import { randomSeed } from '../play/gameSetup';
import type { PauseReason } from '../../engine/protocol/messages';
import type { JobRunner } from '../worker/jobRunner';
import type { Time } from '../play/clock';
import { Queue } from '../queue';
import type { PracticeResult } from '../storage/practice';
import type { Storage } from '../storage/storage';
import { LessonExercise, PlayOnExercise, PuzzleExercise } from './exercises';
import { progressIn, unsolved, weakestFirst } from './progress';
import { RecentPlay, type MissedPosition } from './recentPlay';
import { Sprint } from './sprint';

/** Practice may read past games and write its own progress. It gets nothing else of the storage. */
interface Services {
  readonly jobs: Pick<JobRunner, 'run' | 'cancel'>;
  readonly time: Time;
  readonly storage: {
    readonly records: Pick<Storage['records'], 'recentGames'>;
    readonly practice: Storage['practice'];
  };
  readonly onChange: () => void;
}

interface Round {
  readonly skill: Skill | undefined;
  /** The player's own positions that have yet to be dealt. */
  readonly own: MissedPosition[];
  /** Where no skill was chosen, those of the fresh puzzles. They are slow to find, so the round does not wait. */
  readonly fresh: Promise<Skill[]> | undefined;
  /** The shapes of the puzzles dealt so far. */
  readonly seen: string[];
  readonly outcomes: PuzzleOutcome[];
}

interface ExercisePhase {
  readonly name: 'exercise';
  readonly exercise: LessonExercise | PuzzleExercise | PlayOnExercise;
  readonly next: () => void | Promise<void>;
  readonly onSolved?: () => void;
}

type Phase = MenuView | RoundView | { readonly name: 'dealing' } | ExercisePhase | Sprint;

const EMPTY_MENU: MenuView = { name: 'menu', ...progressIn([]), waiting: 0 };

/** The Learn menu and all that it leads to. The last request wins, however long an earlier one takes. */
export class Practice {
  /** The same object until something changes. */
  view: PracticeView | null = null;
  private phase: Phase | undefined;
  /** The menu as the player left it, if it led to what is on screen. */
  private lastMenu: MenuView | undefined;
  private enteredAt = 0;
  private boards = 0;
  private readonly inputs = new Queue();
  readonly recentPlay: RecentPlay;

  constructor(private readonly services: Services) {
    this.recentPlay = new RecentPlay(services.jobs, services.storage.records);
  }

  /** Whether a sprint is under way, paused or not. */
  get isSprinting(): boolean {
    return this.view?.name === 'sprint' && !this.view.end;
  }

  /** The menu is there at once, and fills in as the progress and the games are read. */
  async menu(): Promise<void> {
    let menu = this.enter({ ...(this.lastMenu ?? EMPTY_MENU) });
    const results = await this.services.storage.practice.results();
    if (this.phase !== menu) return;
    menu = this.enter({ ...menu, ...progressIn(results) });
    const missed = await this.recentPlay.missed();
    if (this.phase !== menu || !missed) return;
    menu = this.enter({ ...menu, waiting: unsolved(missed, results).length });
    const report = await this.recentPlay.report();
    if (this.phase === menu) this.enter({ ...menu, weakest: report?.weaknesses.at(0)?.skill });
  }

  lesson(lesson: LessonId = 'start', page = 0): void {
    const exercise = new LessonExercise(++this.boards, lesson, page, this.services.jobs);
    if (page + 1 < LESSONS[lesson].length)
      return void this.enter({ name: 'exercise', exercise, next: () => this.lesson(lesson, page + 1) });
    const following = LESSON_IDS.at(LESSON_IDS.indexOf(lesson) + 1);
    this.enter({
      name: 'exercise',
      exercise,
      next: () => (following ? this.lesson(following) : this.menu()),
      onSolved: () => this.record({ kind: 'lesson', subject: lesson, solved: true }),
    });
  }

  playOn(recording: Recording, movesMade: number): void {
    const exercise = new PlayOnExercise(++this.boards, recording, movesMade, this.services.jobs);
    this.lastMenu = undefined;
    this.enter({ name: 'exercise', exercise, next: () => this.playOn(recording, movesMade) });
  }

  /** Starts a round. */
  async start(skill?: Skill): Promise<void> {
    this.enter({ name: 'dealing' });
    const reading = Promise.all([this.services.storage.practice.results(), this.recentPlay.missed()]);
    const read = await this.waitFor(reading);
    if (!read) return;
    const [results, missed = []] = read;
    const own = unsolved(missed, results).filter(({ turn }) => !skill || turn.skill === skill);
    // Without a report, the puzzles solved so far still give an order.
    const reporting = skill ? undefined : this.recentPlay.report().catch(() => undefined);
    const fresh = reporting?.then((report) => weakestFirst(report, results));
    await this.deal({ skill, own, fresh, seen: [], outcomes: [] });
  }

  async sprint(): Promise<void> {
    this.enter({ name: 'dealing' });
    const progress = await this.waitFor(this.progress());
    if (!progress) return;
    const sprint = new Sprint({
      ...this.services,
      newBoardId: () => ++this.boards,
      best: progress.bestSprint,
      record: (score) => this.record({ kind: 'sprint', subject: 'mixed', solved: true, score }),
    });
    if (await this.waitFor(sprint.deal())) this.enter(sprint);
  }

  /** Nothing but a sprint has a clock to stop. */
  pause(reason: PauseReason): void {
    if (this.phase?.name !== 'sprint') return;
    this.phase.pause(reason);
    this.publish();
  }

  /** Inputs take turns, since a quick second click must be marked on the board that the first one leaves. */
  input(input: PracticeInput): Promise<void> {
    return this.inputs.run(() => this.handle(input));
  }

  /** The Hint command, which here shows the solution. */
  hint(): Promise<void> {
    return this.input({ kind: 'solution', board: this.boards });
  }

  async progress(): Promise<PracticeProgress> {
    return progressIn(await this.services.storage.practice.results());
  }

  /** Returns to the menu from what was opened in it. False if there is no menu to return to. */
  back(): boolean {
    if (!this.lastMenu || this.phase === this.lastMenu) return false;
    this.menu().catch(() => undefined);
    return true;
  }

  close(): void {
    this.lastMenu = undefined;
    if (this.phase) this.enter(undefined);
  }

  private async handle(input: PracticeInput): Promise<void> {
    const { phase } = this;
    if (phase?.name === 'sprint') return phase.input(input).then(() => this.publish());
    if (phase?.name !== 'exercise' || phase.exercise.id !== input.board) return;
    if (input.kind === 'next') return phase.next();
    const { exercise, onSolved } = phase;
    const wasSolved = exercise.isSolved;
    if (input.kind === 'solution') await exercise.showSolution();
    if (input.kind === 'move' && isCell(exercise.view.board.size, input.click.cell))
      await exercise.move(input.click);
    if (exercise.isSolved && !wasSolved && this.phase === phase) onSolved?.();
    this.publish();
  }

  /** The old screen stays until the puzzle is ready. The wait is so short that a loading screen would only flash. */
  private async deal(round: Round): Promise<void> {
    const { phase } = this;
    const { jobs } = this.services;
    const { skill, own, fresh, seen, outcomes } = round;
    if (outcomes.length === ROUND_LENGTH) return void this.enter({ name: 'round', skill, outcomes });
    const planned = own.shift() ?? skill ?? (await fresh)?.shift();
    if (this.phase !== phase || !planned) return;
    const isFresh = typeof planned === 'string';
    const puzzle = await this.waitFor(
      isFresh
        ? jobs.run('freshPuzzle', planned, randomSeed(), seen)
        : jobs.run('ownPuzzle', planned.game, planned.turn.move),
    );
    if (!puzzle) return;
    // Two misses may come to the same position, and a miss may turn out to need another skill than the chosen one.
    if (seen.includes(puzzle.shape) || (skill && puzzle.skill !== skill)) return this.deal(round);
    seen.push(puzzle.shape);
    const exercise = new PuzzleExercise(++this.boards, puzzle, outcomes, jobs);
    const finish = (): void => {
      const { result } = exercise;
      const solved = result === 'first-try' || result === 'solved';
      const source = isFresh ? undefined : planned.source;
      const { duration } = this.record({ kind: 'puzzle', subject: puzzle.skill, solved, source });
      outcomes.push({ skill: puzzle.skill, result, duration });
    };
    const next = (): Promise<void> => {
      if (!exercise.isSolved) finish();
      return this.deal(round);
    };
    this.enter({ name: 'exercise', exercise, next, onSolved: finish });
  }

  /** Gives undefined if the player has gone elsewhere meanwhile. Work that fails or is cancelled leads to the menu. */
  private async waitFor<Result>(work: Promise<Result>): Promise<Result | undefined> {
    const { phase } = this;
    let result: Result | undefined;
    try {
      result = await work;
      return this.phase === phase ? result : undefined;
    } finally {
      if (this.phase === phase && !result) this.menu().catch(() => undefined);
    }
  }

  private record(facts: Omit<PracticeResult, 'id' | 'at' | 'duration'>): PracticeResult {
    const { storage, time } = this.services;
    const duration = facts.kind === 'sprint' ? SPRINT_MS : Math.round(time.steady() - this.enteredAt);
    const result = { ...facts, id: crypto.randomUUID(), at: time.wall(), duration };
    void storage.practice.add(result);
    return result;
  }

  private enter<Entered extends Phase | undefined>(phase: Entered): Entered {
    const { jobs, time } = this.services;
    jobs.cancel('freshPuzzle', 'ownPuzzle', 'sprintPuzzles', 'mark', 'solution', 'playOnHint', 'playOnLoss');
    this.phase = phase;
    if (phase?.name === 'menu') this.lastMenu = phase;
    this.enteredAt = time.steady();
    this.publish();
    return phase;
  }

  private publish(): void {
    const { phase } = this;
    if (phase?.name === 'exercise') this.view = phase.exercise.view;
    else this.view = phase?.name === 'sprint' ? phase.view : (phase ?? null);
    this.services.onChange();
  }
}
