import * as v from 'valibot';
import type { Recording } from '../../engine/rules/recording';
import { isCell } from '../../engine/core/grid';
import {
  LESSON_IDS,
  PRACTICE_SIGNALS,
  ROUND_LENGTH,
  SPRINT_MS,
  type LessonId,
  type MenuView,
  type PracticeInput,
  type PracticeProgress,
  type PracticeResult,
  type PracticeView,
  type PuzzleOutcome,
  type RoundView,
  type Skill,
} from '../../engine/protocol/learning';
import type { SkillReport } from '../../engine/protocol/skills';
import { MOVE_KINDS } from '../../engine/core/move';
import { randomSeed } from '../play/gameSetup';
import type { PauseReason } from '../../engine/protocol/messages';
import type { Filter } from '../../engine/records/statistics';
import type { JobRunner } from '../worker/jobRunner';
import type { Time } from '../play/clock';
import { Queue } from '../queue';
import type { Storage } from '../storage/storage';
import { LessonExercise, PlayOnExercise, PuzzleExercise } from './exercises';
import { progressIn, unsolved, weakestFirst } from './progress';
import { RecentPlay, type MissedPosition } from './recentPlay';
import { Sprint } from './sprint';

export const PRACTICE_INPUT: v.GenericSchema<PracticeInput> = v.variant('kind', [
  v.object({
    kind: v.literal('move'),
    board: v.number(),
    click: v.object({ kind: v.picklist(MOVE_KINDS), cell: v.number() }),
  }),
  v.object({ kind: v.picklist(PRACTICE_SIGNALS), board: v.number() }),
]);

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
  /** The skills of the fresh puzzles. They depend on many more games, so the round starts without waiting for them. */
  readonly fresh: Promise<Skill[]>;
  /** The shapes of the puzzles dealt so far. */
  readonly seen: string[];
  readonly outcomes: PuzzleOutcome[];
}

type Phase =
  | MenuView
  | RoundView
  | { readonly name: 'dealing' }
  | { readonly name: 'lesson'; readonly exercise: LessonExercise }
  | { readonly name: 'play-on'; readonly exercise: PlayOnExercise }
  | { readonly name: 'sprint'; readonly sprint: Sprint }
  | PuzzlePhase;

interface PuzzlePhase {
  readonly name: 'puzzle';
  readonly exercise: PuzzleExercise;
  readonly round: Round;
  readonly source: string | undefined;
}

const EMPTY_MENU: MenuView = { name: 'menu', ...progressIn([]), waiting: 0 };

/** The Learn menu and all that it leads to. The last request wins, however long an earlier one takes. */
export class Practice {
  private phase: Phase | undefined;
  private shown: PracticeView | null = null;
  /** The menu as the player left it, if it led to what is on screen. */
  private lastMenu: MenuView | undefined;
  private enteredAt = 0;
  private boards = 0;
  private readonly inputs = new Queue();
  private readonly recentPlay: RecentPlay;

  constructor(private readonly services: Services) {
    this.recentPlay = new RecentPlay(services.jobs, services.storage.records);
  }

  /** The same object until something changes. */
  get view(): PracticeView | null {
    return this.shown;
  }

  /** Whether a sprint is under way, paused or not. */
  get isSprinting(): boolean {
    return this.shown?.name === 'sprint' && !this.shown.end;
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
    this.enter({
      name: 'lesson',
      exercise: new LessonExercise(++this.boards, lesson, page, this.services.jobs),
    });
  }

  playOn(recording: Recording, movesMade: number): void {
    const exercise = new PlayOnExercise(++this.boards, recording, movesMade, this.services.jobs);
    this.enter({ name: 'play-on', exercise });
  }

  /** Starts a round. */
  async start(skill?: Skill): Promise<void> {
    const dealing = this.enter({ name: 'dealing' });
    const reading = Promise.all([this.services.storage.practice.results(), this.recentPlay.missed()]);
    const [results, missed = []] = await this.orMenu(reading);
    if (this.phase !== dealing) return;
    const own = unsolved(missed, results).filter(({ turn }) => !skill || turn.skill === skill);
    await this.deal({ skill, own, fresh: this.freshSkills(skill, results), seen: [], outcomes: [] });
  }

  async sprint(): Promise<void> {
    const dealing = this.enter({ name: 'dealing' });
    const sprint = new Sprint({
      ...this.services,
      newBoardId: () => ++this.boards,
      record: (score) => this.recordSprint(score),
    });
    const isDealt = await this.orMenu(sprint.deal());
    if (this.phase !== dealing) return;
    if (isDealt) this.enter({ name: 'sprint', sprint });
    else await this.menu();
  }

  /** Nothing but a sprint has a clock to stop. */
  pause(reason: PauseReason): void {
    if (this.phase?.name !== 'sprint') return;
    this.phase.sprint.pause(reason);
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

  /** Undefined if the player cancelled it. */
  skillReport(filter?: Filter): Promise<SkillReport | undefined> {
    return this.recentPlay.report(filter);
  }

  /** Returns to the menu from what was opened in it. False if there is no menu to return to. */
  back(): boolean {
    if (!this.lastMenu || this.phase === this.lastMenu) return false;
    this.menu().catch(() => undefined);
    return true;
  }

  close(): void {
    if (this.phase) this.enter(undefined);
  }

  private async handle(input: PracticeInput): Promise<void> {
    const { phase } = this;
    if (phase?.name === 'sprint') return phase.sprint.input(input).then(() => this.publish());
    if (!phase || !('exercise' in phase) || phase.exercise.id !== input.board) return;
    switch (input.kind) {
      case 'pause':
      case 'resume':
      case 'tick':
        return;
      case 'next':
        return this.next(phase);
      case 'again':
        if (phase.name === 'play-on') this.playOn(phase.exercise.recording, phase.exercise.movesMade);
        return;
      case 'solution':
        await phase.exercise.showSolution();
        break;
      case 'move': {
        if (this.shown && 'board' in this.shown && !isCell(this.shown.board.size, input.click.cell)) return;
        const wasSolved = phase.name === 'play-on' || phase.exercise.isSolved;
        await phase.exercise.move(input.click);
        if (wasSolved || !phase.exercise.isSolved || this.phase !== phase) break;
        if (phase.name === 'puzzle') this.finishPuzzle(phase);
        else if (phase.exercise.isLastPage)
          this.record({ kind: 'lesson', subject: phase.exercise.lesson, solved: true });
      }
    }
    this.publish();
  }

  private async next(phase: Phase): Promise<void> {
    if (phase.name === 'puzzle') {
      if (!phase.exercise.isSolved) this.finishPuzzle(phase);
      return this.deal(phase.round);
    }
    if (phase.name !== 'lesson') return;
    const { lesson, page, isLastPage } = phase.exercise;
    if (!isLastPage) return this.lesson(lesson, page + 1);
    const following = LESSON_IDS.at(LESSON_IDS.indexOf(lesson) + 1);
    return following ? this.lesson(following) : this.menu();
  }

  /** Without a report, the puzzles solved so far still give an order. */
  private async freshSkills(chosen: Skill | undefined, results: readonly PracticeResult[]): Promise<Skill[]> {
    if (chosen) return Array<Skill>(ROUND_LENGTH).fill(chosen);
    return weakestFirst(await this.recentPlay.report().catch(() => undefined), results);
  }

  /** The old screen stays until the puzzle is ready. The wait is so short that a loading screen would only flash. */
  private async deal(round: Round): Promise<void> {
    const { phase } = this;
    const { jobs } = this.services;
    const { skill, own, fresh, seen, outcomes } = round;
    if (outcomes.length === ROUND_LENGTH) return void this.enter({ name: 'round', skill, outcomes });
    const planned = own.shift() ?? (await fresh).shift();
    if (this.phase !== phase || !planned) return;
    const isFresh = typeof planned === 'string';
    const puzzle = await this.orMenu(
      isFresh
        ? jobs.run('freshPuzzle', planned, randomSeed(), seen)
        : jobs.run('ownPuzzle', planned.game, planned.turn.move),
    );
    if (this.phase !== phase) return;
    if (!puzzle) return this.menu();
    // Two misses may come to the same position, and a miss may turn out to need another skill than the chosen one.
    if (seen.includes(puzzle.shape) || (skill && puzzle.skill !== skill)) return this.deal(round);
    seen.push(puzzle.shape);
    const exercise = new PuzzleExercise(++this.boards, puzzle, jobs);
    this.enter({ name: 'puzzle', exercise, round, source: isFresh ? undefined : planned.source });
  }

  /** Shows the menu if the work fails, so that the player is not left on a loading screen. */
  private async orMenu<Result>(work: Promise<Result>): Promise<Result> {
    const { phase } = this;
    try {
      return await work;
    } catch (error) {
      if (this.phase === phase) this.menu().catch(() => undefined);
      throw error;
    }
  }

  private finishPuzzle({ exercise, round, source }: PuzzlePhase): void {
    const { result, puzzle } = exercise;
    const solved = result === 'first-try' || result === 'solved';
    const { duration } = this.record({ kind: 'puzzle', subject: puzzle.skill, solved, source });
    round.outcomes.push({ skill: puzzle.skill, result, duration });
  }

  /** Gives the best score before this one. */
  private async recordSprint(score: number): Promise<number> {
    const { id } = this.record({ kind: 'sprint', subject: 'mixed', solved: true, score });
    const results = await this.services.storage.practice.results();
    return progressIn(results.filter((result) => result.id !== id)).bestSprint;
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
    else if (!phase || phase.name === 'play-on') this.lastMenu = undefined;
    this.enteredAt = time.steady();
    this.publish();
    return phase;
  }

  private publish(): void {
    this.shown = this.phase ? viewOf(this.phase) : null;
    this.services.onChange();
  }
}

function viewOf(phase: Phase): PracticeView {
  if (phase.name === 'sprint') return phase.sprint.view;
  if (phase.name !== 'puzzle') return 'exercise' in phase ? phase.exercise.view : phase;
  const { puzzle, board, isSolved, feedback } = phase.exercise;
  const isOwn = phase.source !== undefined;
  const outcomes = [...phase.round.outcomes];
  return { name: 'puzzle', skill: puzzle.skill, isOwn, board, outcomes, isSolved, feedback };
}
