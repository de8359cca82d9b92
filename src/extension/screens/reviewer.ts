import type { Recording } from '../../engine/rules/recording';
import type { Replay } from '../../engine/shared/panelState';
import type { PanelLink } from '../panel/panelLink';
import type { Work } from '../worker/work';

export type ReviewedGame = Recording & Pick<Replay, 'player' | 'endedAt' | 'format' | 'path'>;

/** The review screen's side in the host, for the game tab and for a replay file alike. */
export class Reviewer {
  game: ReviewedGame | undefined;

  constructor(
    private readonly link: PanelLink,
    private readonly work: Work,
  ) {}

  /** The replay can be watched at once; the solver's verdicts follow. */
  async show(game: ReviewedGame): Promise<void> {
    this.close();
    this.game = game;
    const { player, endedAt, format, path, ...recording } = game;
    const replay = await this.work.run('review', 'replay', recording);
    if (!replay) return;
    this.link.update({ screen: { name: 'review', replay: { ...replay, player, endedAt, format, path } } });
    void this.link.report(this.judge(recording));
  }

  async analyse(movesMade: number): Promise<void> {
    if (!this.game || movesMade > this.game.moves.length) return;
    const position = await this.work.run('position', 'position', this.game, movesMade);
    if (position) this.link.update({ position: { ...position, movesMade } });
  }

  close(): void {
    this.game = undefined;
    this.work.cancel('review', 'position');
    this.link.update({ review: null, position: null });
  }

  private async judge(recording: Recording): Promise<void> {
    const review = await this.work.run('review', 'review', recording);
    if (review) this.link.update({ review });
  }
}
