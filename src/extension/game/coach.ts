import type { Recording } from '../../engine/rules/recording';
import type { PanelLink } from '../panel/panelLink';
import type { Work } from '../worker/work';
import type { ActiveGame } from './activeGame';

/** Hints, odds and the reason for a loss, always for the position that is on the board now. */
export class Coach {
  constructor(
    private readonly link: PanelLink,
    private readonly work: Work,
    private readonly onAssist: () => void,
  ) {}

  private hintRequests = 0;

  /** The first request shows where to look, and the second the cell with its proof. */
  async hint(game: ActiveGame): Promise<void> {
    if (game.isOver) return;
    if (game.board.start === undefined && game.deal.start !== undefined) {
      return this.link.update({ notice: { kind: 'start-marked' } });
    }
    if (!game.board.layout && (game.deal.noGuess || game.deal.firstClick !== 'random')) {
      return this.link.update({ notice: { kind: 'first-click-safe' } });
    }
    const isFirstRequest = ++this.hintRequests === 1;
    const hint = await this.work.run('hint', 'hint', game.position, game.lastCell);
    if (!hint) return;
    this.onAssist();
    // A guess has no proof to look for.
    const stage = isFirstRequest && hint.kind === 'safe' ? 'area' : 'answer';
    this.link.update({ notice: null, hint: { stage, hint } });
  }

  async toggleOdds(game: ActiveGame): Promise<void> {
    if (game.isOver) return;
    this.link.update({ oddsOn: !this.link.state.oddsOn });
    await this.refreshOdds(game);
  }

  /** Call when cells have been opened. Marks change nothing that the solver knows. */
  async follow(game: ActiveGame): Promise<void> {
    this.dropHint();
    await this.refreshOdds(game);
  }

  async explain(lost: Recording): Promise<void> {
    const loss = await this.work.run('loss', 'loss', lost);
    if (loss) this.link.update({ loss });
  }

  /** The overlay goes too, so that it never unranks a game in which it was not asked for. */
  clear(): void {
    this.dropHint();
    this.work.cancel('odds', 'loss');
    this.link.update({ oddsOn: false, odds: null, loss: null });
  }

  private dropHint(): void {
    this.hintRequests = 0;
    this.work.cancel('hint');
    this.link.update({ hint: null });
  }

  private async refreshOdds(game: ActiveGame): Promise<void> {
    this.work.cancel('odds');
    this.link.update({ odds: null });
    if (!this.link.state.oddsOn || game.board.start === undefined) return;
    const odds = await this.work.run('odds', 'odds', game.position);
    if (!odds) return;
    this.onAssist();
    this.link.update({ odds });
  }
}
