/** The three things that can be played in Practice: a lesson, a puzzle, and a past game played on. */
import type { Answer } from '../../engine/learning/answers';
import { LESSONS, setUp } from '../../engine/learning/lessons';
import type { Puzzle } from '../../engine/learning/puzzles';
import { feedbackAt } from '../../engine/learning/spot';
import type { Game } from '../../engine/rules/game';
import { gameAfter, type Recording } from '../../engine/rules/recording';
import type { Hint } from '../../engine/protocol/analysis';
import { COVERED, FLAG, isOpen, isOver } from '../../engine/core/face';
import { neighbours } from '../../engine/core/grid';
import type {
  Feedback,
  LessonId,
  LessonView,
  PlayOnView,
  PracticeBoard,
  PuzzleOutcome,
  PuzzleView,
  Task,
} from '../../engine/protocol/learning';
import type { Click, Move } from '../../engine/core/move';
import type { Loss } from '../../engine/protocol/review';
import type { Position } from '../../engine/solver/position';
import { boardOf } from '../play/gameSetup';
import type { JobRunner } from '../worker/jobRunner';

type Jobs = Pick<JobRunner, 'run'>;

/** One board of a lesson. A wrong move is explained and never played, so a lesson can't be lost. */
export class LessonExercise {
  private readonly game: Game;
  private readonly tasks: readonly Task[];
  private done = 0;
  private feedback: Feedback | undefined;
  private near: number;
  /** The cells that an explanation on this board has called safe, or a mine. */
  private readonly explained = new Set<number>();

  constructor(
    readonly id: number,
    private readonly lesson: LessonId,
    /** The place of the board in its lesson. */
    private readonly page: number,
    private readonly jobs: Jobs,
  ) {
    this.game = setUp(LESSONS[lesson][page]);
    this.tasks = LESSONS[lesson][page].tasks;
    this.near = this.task.circled?.[0] ?? this.task.cells?.[0] ?? 0;
  }

  get isSolved(): boolean {
    return this.done === this.tasks.length;
  }

  get view(): LessonView {
    const { lesson, task, tasks, isSolved, feedback } = this;
    const before = LESSONS[lesson].slice(0, this.page).flatMap((board) => board.tasks).length;
    const steps = LESSONS[lesson].flatMap((board) => board.tasks).length;
    const step = before + Math.min(this.done, tasks.length - 1);
    const board = gameBoard(this.id, this.game, this.near);
    return { name: 'lesson', lesson, board, task, step, steps, isSolved, feedback };
  }

  async move(click: Click): Promise<void> {
    const { game, task } = this;
    if (this.isSolved) return;
    const removesFlag = game.faces[click.cell] === FLAG && click.kind !== 'chord';
    if (removesFlag && task.goal === 'clear') return this.play({ kind: 'flag', cell: click.cell });
    const position = positionOf(game);
    const answer = answerOf(position, click);
    if (!answer) return;
    this.near = click.cell;
    const kind = isOpen(game.faces[click.cell]) ? 'chord' : answer.kind;
    if (kind === task.goal && task.cells?.includes(click.cell)) return this.play({ kind, cell: click.cell });
    if (game.start === undefined) return void (this.feedback = { kind: 'aside' });

    const feedback = await this.jobs.run('mark', position, answer);
    const wasPointedOut = this.explained.has(answer.cell) || this.cellsLeft.includes(answer.cell);
    if (feedback?.kind !== 'right') this.explain(feedback);
    else if (task.goal === 'clear' || wasPointedOut) this.play({ kind, cell: click.cell });
    else if (task.goal !== 'guess') this.feedback = { kind: 'aside' };
    // A good guess is not played, since it may still be a mine.
    else [this.feedback, this.done] = [feedback, this.done + 1];
  }

  async showSolution(): Promise<void> {
    if (this.isSolved || this.game.start === undefined) return;
    const near = this.task.cells?.[0] ?? this.near;
    const finding = await this.jobs.run('solution', positionOf(this.game), near);
    this.explain(finding && { kind: 'solution', finding });
  }

  private get task(): Task {
    return this.tasks[Math.min(this.done, this.tasks.length - 1)];
  }

  /** The cells that a guided task has yet to open or flag. A chord's cells may be opened one by one too. */
  private get cellsLeft(): number[] {
    const { goal, cells = [] } = this.task;
    const targets = goal === 'chord' ? cells.flatMap((cell) => neighbours(this.game.size, cell)) : cells;
    return targets.filter((cell) => this.game.faces[cell] === COVERED);
  }

  private explain(feedback: Feedback | undefined): void {
    this.feedback = feedback;
    if (!feedback || !('finding' in feedback) || !('proof' in feedback.finding)) return;
    for (const { safe, mines } of feedback.finding.proof.steps)
      for (const cell of [...safe, ...mines]) this.explained.add(cell);
  }

  private play(click: Click): void {
    const { game } = this;
    game.play(click);
    this.feedback = undefined;
    if (game.status === 'won') this.done = this.tasks.length;
    while (!this.isSolved && this.task.cells && this.cellsLeft.length === 0) this.done++;
  }
}

/** A position that one right move solves. It has no layout, so there is no mine's place to give away. */
export class PuzzleExercise {
  private feedback: Feedback | undefined;
  private wrongTries = 0;
  private wasShown = false;

  constructor(
    readonly id: number,
    private readonly puzzle: Puzzle,
    private readonly outcomes: readonly PuzzleOutcome[],
    private readonly jobs: Jobs,
  ) {}

  get isSolved(): boolean {
    return this.feedback?.kind === 'right';
  }

  get result(): PuzzleOutcome['result'] {
    if (this.wasShown) return 'shown';
    return !this.isSolved ? 'skipped' : this.wrongTries === 0 ? 'first-try' : 'solved';
  }

  get view(): PuzzleView {
    const { id, puzzle, isSolved, feedback } = this;
    const [board, outcomes] = [puzzleBoard(id, puzzle), [...this.outcomes]];
    return { name: 'puzzle', skill: puzzle.skill, isOwn: !!puzzle.spot, board, outcomes, isSolved, feedback };
  }

  async move({ kind, cell }: Click): Promise<void> {
    const { position, spot } = this.puzzle;
    const answer = answerOf(position, { kind, cell: spot?.cells[cell] ?? cell });
    if (!answer || this.isSolved) return;
    this.feedback = await this.mark(answer);
    if (this.feedback?.kind === 'wrong') this.wrongTries++;
  }

  async showSolution(): Promise<void> {
    if (this.isSolved) return;
    const { position, spot } = this.puzzle;
    const marked = spot && (await this.mark(spot.solution));
    const finding = spot
      ? marked?.kind === 'right' && marked.finding
      : await this.jobs.run('solution', position, this.view.board.focus);
    if (finding) [this.feedback, this.wasShown] = [{ kind: 'solution', finding }, true];
  }

  private async mark(answer: Answer): Promise<Feedback | undefined> {
    const { position, spot } = this.puzzle;
    const feedback = await this.jobs.run('mark', position, answer);
    return spot && feedback ? feedbackAt(spot, feedback) : feedback;
  }
}

/** A copy of a past game, played on by its own rules and with no clock. */
export class PlayOnExercise {
  readonly isSolved = false;
  private readonly game: Game;
  private readonly moves: Move[];
  private readonly start: number | undefined;
  private hint: Hint | undefined;
  private loss: Loss | undefined;

  /** If `movesMade` is at the end of the game, play begins just before the move that ended it. */
  constructor(
    readonly id: number,
    private readonly recording: Recording,
    movesMade: number,
    private readonly jobs: Jobs,
  ) {
    const whole = gameAfter(recording, 0);
    const ending = recording.moves.findIndex((move) => (whole.play(move), isOver(whole.status)));
    this.moves = recording.moves.slice(0, ending < 0 ? movesMade : Math.min(movesMade, ending));
    this.game = gameAfter(recording, this.moves.length);
    this.start = boardOf(recording).start;
  }

  get view(): PlayOnView {
    const { game, hint, loss } = this;
    const start = game.start === undefined && !isOver(game.status) ? this.start : undefined;
    const board = gameBoard(this.id, game, start ?? this.moves.at(-1)?.cell ?? 0);
    return { name: 'play-on', board, start, hint, loss };
  }

  async move(click: Click): Promise<void> {
    const { game, moves, start } = this;
    if (game.play(click).changed.length === 0) return;
    const at = moves.at(-1)?.at ?? 0;
    moves.push({ ...click, at });
    this.hint = undefined;
    if (game.status === 'lost')
      this.loss = await this.jobs.run('playOnLoss', { ...this.recording, moves, duration: at, start });
  }

  async showSolution(): Promise<void> {
    if (isOver(this.game.status)) return;
    const { start, board } = this.view;
    this.hint = await this.jobs.run('playOnHint', { ...positionOf(this.game), start }, board.focus);
  }
}

function positionOf({ size, faces }: Game): Position {
  return { ...size, faces };
}

function gameBoard(id: number, { size, faces, counter, status }: Game, focus: number): PracticeBoard {
  return { id, size, faces: [...faces], counter, status, focus };
}

/** The cursor begins in the middle, where it says nothing of the answer. */
export function puzzleBoard(id: number, { position, spot }: Puzzle): PracticeBoard {
  const { width, height } = spot ?? position;
  return {
    id,
    size: { width, height, mines: position.mines },
    faces: spot?.cells.map((cell) => position.faces[cell]) ?? [...position.faces],
    counter: position.mines - position.faces.filter((face) => face === FLAG).length,
    status: 'playing',
    focus: Math.floor((height - 1) / 2) * width + Math.floor(width / 2),
    cutSides: spot?.cutSides,
  };
}

/** Reads a click as an answer. Every flag here is a proven mine, so a chord is as right as opening any one of its cells. */
export function answerOf(position: Position, { kind, cell }: Click): Answer | undefined {
  const { faces } = position;
  const isMarking = kind === 'mark' || kind === 'flag';
  if (faces[cell] === COVERED)
    return kind === 'chord' ? undefined : { kind: isMarking ? 'flag' : 'open', cell };
  const around = neighbours(position, cell);
  const target = around.find((other) => faces[other] === COVERED);
  const hasItsFlags = around.filter((other) => faces[other] === FLAG).length === faces[cell];
  return hasItsFlags && !isMarking && target !== undefined ? { kind: 'open', cell: target } : undefined;
}
