import { GameError } from '../../engine/shared/error';
import { isCell } from '../../engine/shared/grid';
import type { NumberedMove, Patch } from '../../engine/shared/protocol';
import type { PanelLink } from '../panel/panelLink';
import type { Work } from '../worker/work';
import type { ActiveGame } from './activeGame';

/** The share of the mines to offer when no no-guess board is found. */
const FEWER_MINES = 0.8;

/** Plays one game's moves in order and answers each, holding them back while a no-guess board is drawn. */
export class MoveQueue {
  private held: NumberedMove[] | undefined;

  constructor(
    private readonly game: ActiveGame,
    private readonly link: PanelLink,
    private readonly work: Work,
    private readonly onPlayed: (patch: Patch) => void,
  ) {}

  get isDrawingBoard(): boolean {
    return this.held !== undefined;
  }

  async add(move: NumberedMove): Promise<void> {
    const { game } = this;
    if (!isCell(game.deal.size, move.cell))
      throw new GameError('bad-move', 'Cell {0} is not on the board.', move.cell);
    if (this.held) this.held.push(move);
    else if (game.isOver || game.pauseReason === 'task') this.turnAway(move);
    else if (game.deal.noGuess && game.board.needsMines(move)) await this.drawBoard(move);
    else this.answer(move, game.play(move));
  }

  private async drawBoard(first: NumberedMove): Promise<void> {
    const { game } = this;
    const { size, seed } = game.deal;
    const held = (this.held = [first]);
    // The wait is not the player's time.
    const at = game.isPlaying ? game.clock.stamp(first.at) : 0;
    game.clock.stopAt(at);
    try {
      const layout = await this.work.run('board', 'noGuess', size, first.cell, seed);
      if (layout) game.board.layMines(layout);
    } catch (error) {
      if (!(error instanceof GameError) || error.code !== 'no-guess-not-found') throw error;
      this.link.update({ notice: { kind: 'no-board', fewerMines: Math.floor(size.mines * FEWER_MINES) } });
    } finally {
      this.held = undefined;
      if (game.isPlaying && !game.pauseReason) game.clock.start();
      for (const move of held) {
        if (game.board.layout && !game.isOver)
          this.answer(move, { ...game.play({ ...move, at }), clock: game.clockState });
        else this.turnAway(move);
      }
    }
  }

  private answer(move: NumberedMove, patch: Patch): void {
    this.link.post({ type: 'patch', patch: { ...patch, ack: move.number } });
    this.onPlayed(patch);
  }

  private turnAway(move: NumberedMove): void {
    const patch = { ...this.game.patch({ changed: [], opened: 0 }), clock: this.game.clockState };
    this.link.post({ type: 'patch', patch: { ...patch, ack: move.number } });
  }
}
