import type { Recording } from '../../engine/rules/recording';
import { toProblem } from '../../engine/core/error';
import type { Notice, PanelState, Replay, Screen } from '../../engine/protocol/panelState';
import type { Review } from '../../engine/protocol/review';
import type { JobRunner } from '../worker/jobRunner';

export type ReviewedGame = Recording & Pick<Replay, 'player' | 'endedAt' | 'format' | 'path'>;

/** The review of one game, in the game's own panel or in a replay file's. */
export class Reviewer {
  review: Review | null = null;
  position: PanelState['position'] = null;
  /** Why a job failed, if one did. */
  notice: Notice | null = null;
  readonly recording: Recording;

  constructor(
    readonly game: ReviewedGame,
    private readonly jobs: JobRunner,
    private readonly onChange: () => void,
  ) {
    const { layout, rules, moves, duration, start } = game;
    this.recording = { layout, rules, moves, duration, start };
  }

  /** The replay can be watched at once, and the solver's verdicts follow. Undefined if it was cancelled. */
  async load(): Promise<Screen | undefined> {
    const { player, endedAt, format, path } = this.game;
    const replay = await this.jobs.run('replay', this.recording);
    if (!replay) return undefined;
    this.whenDone(this.jobs.run('review', this.recording), (review) => (this.review = review));
    return { name: 'review', replay: { ...replay, player, endedAt, format, path } };
  }

  analyse(movesMade: number): void {
    if (movesMade > this.game.moves.length) return;
    const job = this.jobs.run('position', this.recording, movesMade);
    this.whenDone(job, (position) => (this.position = { ...position, movesMade }));
  }

  dispose(): void {
    this.jobs.cancel('replay', 'review', 'position');
  }

  private whenDone<Result>(job: Promise<Result | undefined>, keep: (result: Result) => void): void {
    void job
      .then(
        (result) => result && keep(result),
        (error: unknown) => (this.notice = { kind: 'problem', problem: toProblem(error) }),
      )
      .then(this.onChange);
  }
}
