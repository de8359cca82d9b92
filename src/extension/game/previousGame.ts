import type { SavedGame } from '../../engine/rules/recording';
import type { PanelLink } from '../panel/panelLink';
import type { Storage } from '../storage/storage';
import { ActiveGame } from './activeGame';
import type { Time } from './gameClock';

/** The unfinished game that a fresh board offers to resume, until that board's first click. */
export class PreviousGame {
  private offer: { readonly game: SavedGame; readonly isOurs: boolean } | undefined;

  constructor(
    private readonly link: PanelLink,
    private readonly storage: Storage,
    private readonly time: Time,
  ) {}

  get game(): SavedGame | undefined {
    return this.offer?.game;
  }

  keep(game: SavedGame): void {
    this.setOffer({ game, isOurs: true });
  }

  /** Looks for a game whose window has gone. That takes a moment, in which the first click may come. */
  async lookForOrphan(currentGame: () => ActiveGame | undefined): Promise<void> {
    const fresh = currentGame();
    if (this.offer || fresh?.board.status !== 'ready') return;
    const game = await this.storage.savedGames.findOrphan();
    if (!game || this.offer || currentGame() !== fresh) return;
    this.offer = { game, isOurs: false };
    if (fresh.lastCell === undefined) this.setOffer(this.offer);
    else await this.abandon();
  }

  /** Ends the offer. Gives undefined if there was none, or if another window took the game first. */
  async take(): Promise<SavedGame | undefined> {
    const offer = this.offer;
    this.setOffer(undefined);
    return !offer || offer.isOurs ? offer?.game : this.storage.savedGames.claim(offer.game.id);
  }

  async abandon(): Promise<void> {
    const saved = await this.take();
    if (saved)
      await this.storage.records.add({
        ...new ActiveGame(saved, this.time).toRecord(),
        endedAt: saved.savedAt,
      });
  }

  private setOffer(offer: typeof this.offer): void {
    this.offer = offer;
    this.link.update({ previous: offer ? { size: offer.game.size, duration: offer.game.duration } : null });
  }
}
