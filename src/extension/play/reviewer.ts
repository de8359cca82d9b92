import { sizeOf } from '../../engine/rules/layout';
import type { Recording } from '../../engine/rules/recording';
import { toProblem } from '../../engine/core/error';
import type { Notice, PanelState, Screen } from '../../engine/protocol/panelState';
import type { Replay, Review } from '../../engine/protocol/review';
import type { Records } from '../storage/records';
import type { JobRunner } from '../worker/jobRunner';

export type ReviewedGame = Recording & Pick<Replay, 'player' | 'endedAt' | 'format' | 'path' | 'opensAt'>;

/** The review of one game, in the game's own panel or in a replay file's. */
export class Reviewer {
  review: Review | null = null;
  position: PanelState['position'] = null;
  /** Why a job failed, if one did. */
  notice: Notice | null = null;
  readonly recording: Recording;
  /** The number of moves at which `load` opens it. It is set when the player leaves to play on. */
  opensAt: number | undefined;
  private replay: Replay | undefined;
  private cancellations = 0;

  constructor(
    readonly game: ReviewedGame,
    private readonly jobs: JobRunner,
    private readonly onChange: () => void,
    private readonly records: Pick<Records, 'fastestWin'>,
  ) {
    const { layout, rules, moves, duration, start } = game;
    this.recording = { layout, rules, moves, duration, start };
    this.opensAt = game.opensAt;
  }

  /**
   * Gives the screen as soon as the replay can be watched, or undefined if the player cancels. The
   * solver's verdicts follow. A later call, on the way back to this review, repeats no finished work.
   */
  async load(): Promise<Screen | undefined> {
    const { player, endedAt, format, path } = this.game;
    this.replay ??= await this.makeReplay();
    if (!this.replay) return undefined;
    if (!this.review)
      this.whenDone(this.jobs.run('review', this.recording), (review) => (this.review = review));
    const replay: Replay = { ...this.replay, player, endedAt, format, path, opensAt: this.opensAt };
    return { name: 'review', replay };
  }

  analyse(movesMade: number): void {
    if (movesMade > this.game.moves.length) return;
    const job = this.jobs.run('position', this.recording, movesMade);
    this.whenDone(job, (position) => (this.position = { ...position, movesMade }));
  }

  dispose(): void {
    this.cancellations++;
    this.jobs.cancel('replay', 'review', 'position');
  }

  private async makeReplay(): Promise<Replay | undefined> {
    const { recording, cancellations } = this;
    // A file's review needs no history, so it still opens when the history can't be read.
    const best = await this.records.fastestWin(sizeOf(recording.layout)).catch(() => undefined);
    // A late job would cancel that of the review which has taken this one's place.
    if (cancellations !== this.cancellations) return undefined;
    const isTheBest = best?.duration === recording.duration && best.moves.length === recording.moves.length;
    return this.jobs.run('replay', recording, isTheBest ? undefined : best);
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
