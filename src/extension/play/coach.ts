import { FLAG } from '../../engine/core/face';
import type { PanelState, ShownOdds } from '../../engine/protocol/panelState';
import type { Position } from '../../engine/solver/position';
import type { JobRunner } from '../worker/jobRunner';
import type { ActiveGame } from './activeGame';

/** One game's hint and odds, always for the position that is on the board now. */
export class Coach {
  hint: PanelState['hint'] = null;
  oddsOn = false;
  odds: ShownOdds | null = null;
  private hintRequests = 0;

  constructor(
    private readonly game: Pick<ActiveGame, 'board' | 'setup' | 'moves' | 'notify' | 'markAssisted'>,
    private readonly jobs: JobRunner,
    private readonly onChange: () => void,
  ) {}

  /** The first request shows where to look, and the second the cell with its proof. */
  async giveHint(): Promise<void> {
    const { game } = this;
    const { board, setup } = game;
    if (board.start === undefined && setup.start !== undefined) return game.notify({ kind: 'start-marked' });
    if (!board.layout && (setup.noGuess || setup.firstClick !== 'random'))
      return game.notify({ kind: 'first-click-safe' });
    const request = ++this.hintRequests;
    const hint = await this.jobs.run('hint', this.position, game.moves.at(-1)?.cell);
    if (!hint) return;
    game.markAssisted(true);
    // A guess has no proof to look for.
    this.hint = { stage: request === 1 && hint.kind === 'safe' ? 'area' : 'answer', hint, request };
    game.notify(null);
  }

  toggleOdds(): Promise<void> {
    this.oddsOn = !this.oddsOn;
    const refreshing = this.refreshOdds(true);
    this.onChange();
    return refreshing;
  }

  /** Call when cells have been opened. Marks change nothing that the solver knows. */
  follow(): Promise<void> {
    this.hint = null;
    this.hintRequests = 0;
    this.jobs.cancel('hint');
    return this.refreshOdds(false);
  }

  /** Call when a mark has changed. A wrong flag needs no more mention once the player has lifted it. */
  followMark(): void {
    const shown = this.hint;
    const wrongFlags = shown?.hint.wrongFlags.filter((cell) => this.game.board.faces[cell] === FLAG);
    if (shown && wrongFlags && wrongFlags.length < shown.hint.wrongFlags.length)
      this.hint = { ...shown, hint: { ...shown.hint, wrongFlags } };
  }

  clear(): void {
    this.oddsOn = false;
    void this.follow();
  }

  /** What the player sees, which is all that the solver may. */
  private get position(): Position {
    return { ...this.game.setup.size, faces: this.game.board.faces.slice(), start: this.game.setup.start };
  }

  private async refreshOdds(wasAsked: boolean): Promise<void> {
    this.jobs.cancel('odds');
    this.odds = null;
    if (!this.oddsOn || this.game.board.start === undefined) return;
    this.odds = (await this.jobs.run('odds', this.position)) ?? this.odds;
    if (this.odds) this.game.markAssisted(wasAsked);
    this.onChange();
  }
}
