import type { GameRecord, SavedGame } from '../../engine/rules/recording';
import type { BoardSize } from '../../engine/shared/boardSize';
import { GameError } from '../../engine/shared/error';
import { EXPLODED } from '../../engine/shared/face';
import type { Preferences, Settings } from '../settings';
import { ActiveGame, type GameServices } from './activeGame';
import { dailyDeal, randomDeal, recordOf, undoDeal, type Deal } from './deal';

const RULE_SETTINGS = ['firstClick', 'noGuess', 'questionMarks', 'leftClickOnMark', 'timeLimit'] as const;

/** Which game this window is playing, and how one game follows another. */
export class Session {
  game: ActiveGame | undefined;
  /** The unfinished game that a fresh board offers to resume, until that board's first click. */
  previous: { readonly game: SavedGame; readonly isOurs: boolean } | undefined;
  private lastFinishedId: string | undefined;
  private restoring: Promise<void> | undefined;

  constructor(
    private readonly services: GameServices,
    private readonly preferences: Preferences,
    public settings: Settings,
  ) {}

  /** The size that the toolbar names. A daily or shared board's is not the player's choice. */
  get size(): BoardSize {
    const deal = this.game?.deal;
    return deal && deal.origin !== 'daily' && deal.origin !== 'shared'
      ? deal.size
      : this.preferences.lastSize;
  }

  /** The id of the last game that was finished in this window. */
  get newestId(): string | undefined {
    return this.game?.finished?.ending.summary.id ?? this.lastFinishedId;
  }

  newGame(size = this.size, settings = this.settings): void {
    this.start(randomDeal(size, settings));
    this.preferences.lastSize = size;
  }

  /** A game under way is not destroyed: the new board offers it until its own first click. */
  start(deal: Deal): void {
    const before = this.game;
    const game = this.show(deal);
    if (before?.isUnderWay) this.setPrevious({ game: before.toSaved(), isOurs: true });
    game.resume();
    if (deal.noGuess && !deal.layout) this.services.jobs.warmUp();
    void game.report(this.lookForOrphan(game));
  }

  /** Says whether the day's board is now the game. */
  async startDaily(day: string): Promise<boolean> {
    // Starting again would throw away the attempt that counts.
    if (this.game?.deal.day === day && !this.game.finished) return true;
    const board = await this.services.jobs.run('daily', day);
    if (board) this.start(dailyDeal(board, day, this.settings));
    if (board && this.previous?.game.day === day) await this.resumePrevious();
    return board !== undefined;
  }

  undo(): void {
    const { game } = this;
    if (game?.finished && game.board.faces.includes(EXPLODED))
      this.start(undoDeal(game.finished.record, this.settings));
  }

  async resumePrevious(): Promise<void> {
    if (!this.previous) return;
    const saved = await this.takePrevious();
    if (!saved) throw new GameError('game-taken', 'That game has been picked up in another window.');
    this.show({ ...saved, paused: true }).resume();
  }

  /** Gives a window with no game a saved one, paused, or else a fresh board. */
  async restore(id?: string): Promise<void> {
    // One at a time: the loser of two claims would deal a fresh board over the game.
    if (!this.game)
      await (this.restoring ??= this.restoreOrDeal(id).finally(() => (this.restoring = undefined)));
  }

  async lastGame(): Promise<GameRecord> {
    const game = this.game?.finished?.record ?? (await this.services.storage.records.lastGame());
    if (!game) throw new GameError('no-game', 'No game has been finished yet. Play one first.');
    return game;
  }

  /** Rules apply from the next game, and an untouched board is still the next game. */
  applySettings(settings: Settings): void {
    const rulesDiffer = RULE_SETTINGS.some((name) => settings[name] !== this.settings[name]);
    this.settings = settings;
    if (rulesDiffer && this.game?.board.status === 'ready' && this.game.deal.origin === 'random')
      this.start(randomDeal(this.size, settings));
    this.services.onChange();
  }

  private show(deal: Deal): ActiveGame {
    this.lastFinishedId = this.newestId;
    this.game?.dispose();
    this.services.jobs.cancel('daily');
    const game: ActiveGame = new ActiveGame(deal, this.services, () => {
      if (game.board.status !== 'playing') this.preferences.hasPlayed = true;
      if (this.previous) void game.report(this.abandonPrevious());
    });
    this.game = game;
    this.services.onChange();
    this.services.post({ type: 'snapshot', snapshot: game.snapshot() });
    return game;
  }

  private async restoreOrDeal(id: string | undefined): Promise<void> {
    const { savedGames } = this.services.storage;
    // Even the tab's own game may have been picked up by another window since.
    const orphan = await savedGames.findOrphan(id);
    const saved = orphan && !this.game ? await savedGames.claim(orphan.id) : undefined;
    if (!this.game && saved) this.show({ ...saved, paused: true });
    else if (!this.game) this.start(randomDeal(this.size, this.settings));
    // The player has asked for a new game in the meantime.
    else if (saved) this.setPrevious({ game: saved, isOurs: true });
  }

  /** Looks for a game whose window has gone. That takes a moment, in which the first click may come. */
  private async lookForOrphan(fresh: ActiveGame): Promise<void> {
    if (this.previous || fresh.isUnderWay) return;
    const game = await this.services.storage.savedGames.findOrphan();
    if (!game || this.previous || this.game !== fresh) return;
    this.setPrevious({ game, isOurs: false });
    if (fresh.moves.length > 0) await this.abandonPrevious();
  }

  /** Ends the offer. Gives undefined if there was none, or if another window took the game first. */
  private async takePrevious(): Promise<SavedGame | undefined> {
    const { previous } = this;
    this.setPrevious(undefined);
    return !previous || previous.isOurs
      ? previous?.game
      : this.services.storage.savedGames.claim(previous.game.id);
  }

  private async abandonPrevious(): Promise<void> {
    const saved = await this.takePrevious();
    if (saved) await this.services.storage.records.add(recordOf(saved));
  }

  private setPrevious(previous: typeof this.previous): void {
    this.previous = previous;
    this.services.onChange();
  }
}
