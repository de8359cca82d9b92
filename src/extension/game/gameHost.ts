import { isOutOfTime, type GameRecord, type SavedGame } from '../../engine/rules/recording';
import type { NumberedMove, Patch, PauseReason } from '../../engine/shared/protocol';
import type { PanelLink } from '../panel/panelLink';
import type { Storage } from '../storage/storage';
import type { Work } from '../worker/work';
import { ActiveGame } from './activeGame';
import { Coach } from './coach';
import type { Deal } from './deal';
import type { Time } from './gameClock';
import { MoveQueue } from './moveQueue';
import { PreviousGame } from './previousGame';

export interface GameListener {
  /** The game, its status, its counter or its clock has changed. */
  onChange(): void;
  onEnd(record: GameRecord): Promise<void>;
}

/** This window's game: it starts, pauses, saves and ends it, and keeps the panel in step. */
export class GameHost {
  readonly coach: Coach;
  readonly previous: PreviousGame;
  game: ActiveGame | undefined;
  private moves: MoveQueue | undefined;
  private ticker: ReturnType<typeof setTimeout> | undefined;
  /** A pause that was asked for while the first move waited for its board. */
  private pauseOwed: PauseReason | undefined;

  constructor(
    private readonly link: PanelLink,
    private readonly work: Work,
    private readonly storage: Storage,
    private readonly time: Time,
    private readonly listener: GameListener,
  ) {
    this.previous = new PreviousGame(link, storage, time);
    this.coach = new Coach(link, work, () => {
      this.game?.markAssisted();
      link.update({ assisted: true });
      this.save();
    });
  }

  /** A game in progress is not destroyed: the new board offers it until its own first click. */
  start(deal: Deal): void {
    this.pause('player');
    if (this.game?.isPlaying) this.previous.keep(this.game.toSaved());
    const game = new ActiveGame(deal, this.time);
    if (game.isPlaying) game.resume();
    this.show(game);
    if (deal.noGuess && !deal.layout) this.work.warmUp();
    void this.link.report(this.previous.lookForOrphan(() => this.game));
  }

  /** Puts a saved game on the table, paused. */
  restore(saved: SavedGame): void {
    const game = new ActiveGame(saved, this.time);
    game.pause('player');
    this.show(game);
  }

  sendSnapshot(): void {
    if (this.game) this.link.post({ type: 'snapshot', snapshot: this.game.snapshot() });
  }

  async move(move: NumberedMove): Promise<void> {
    if (move.game !== this.game?.deal.id) return;
    this.hearPlayer();
    this.link.update({ notice: null });
    await this.moves?.add(move);
  }

  hearPlayer(): void {
    if (this.game?.clock.playerIsGone) this.pause('player');
    this.game?.clock.hearPlayer();
  }

  pause(reason: PauseReason): void {
    if (!this.game?.isPlaying && this.moves?.isDrawingBoard) this.pauseOwed = reason;
    if (!this.game?.isPlaying || this.game.pauseReason) return;
    this.game.pause(reason);
    this.link.post({ type: 'clock', clock: this.game.clockState });
    this.save();
    this.changed();
  }

  resume(): void {
    if (!this.game?.pauseReason) return;
    this.game.resume();
    this.link.post({ type: 'clock', clock: this.game.clockState });
    this.changed();
  }

  private show(game: ActiveGame): void {
    this.work.cancel('board');
    this.coach.clear();
    this.game = game;
    this.pauseOwed = undefined;
    this.moves = new MoveQueue(game, this.link, this.work, (patch) => this.played(game, patch));
    this.link.update({ assisted: game.deal.assisted, ending: null, notice: null });
    this.sendSnapshot();
    this.changed();
  }

  private played(game: ActiveGame, patch: Patch): void {
    void this.link.report(this.previous.abandon());
    if (game.isOver) {
      const record = game.toRecord();
      this.coach.clear();
      if (patch.status === 'lost') void this.link.report(this.coach.explain(record));
      void this.link.report(this.listener.onEnd(record));
    } else {
      if (patch.opened > 0) void this.link.report(this.coach.follow(game));
      if (this.pauseOwed) this.pause(this.pauseOwed);
      this.pauseOwed = undefined;
      // Between these the tick saves, which keeps the disk out of a move's way.
      if (this.ticker === undefined) this.save();
    }
    this.changed();
  }

  private save(): void {
    if (this.game?.isPlaying) this.storage.savedGames.save(this.game.toSaved());
  }

  private changed(): void {
    clearTimeout(this.ticker);
    const game = this.game;
    const isTicking = game?.isPlaying && !game.pauseReason;
    this.ticker = isTicking
      ? setTimeout(() => this.tick(game), 1000 - (game.clock.elapsed % 1000))
      : undefined;
    this.listener.onChange();
  }

  private tick(game: ActiveGame): void {
    if (game.clock.playerIsGone) return this.pause('player');
    if (isOutOfTime(game.deal.rules, game.clock.elapsed)) {
      const patch = game.timeOut();
      this.link.post({ type: 'patch', patch });
      return this.played(game, patch);
    }
    this.save();
    this.changed();
  }
}
