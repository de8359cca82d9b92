import { recordOf, type GameRecord, type SavedGame } from '../../engine/rules/recording';
import type { BoardSize } from '../../engine/core/boardSize';
import { GameError } from '../../engine/core/error';
import { EXPLODED } from '../../engine/core/face';
import type { PauseReason } from '../../engine/protocol/messages';
import type { Offer } from '../../engine/protocol/panelState';
import type { Settings } from '../workbench/settings';
import { ActiveGame, type GameServices } from './activeGame';
import { localDay } from './daily';
import { dailySetup, randomSetup, undoSetup, type GameSetup } from './gameSetup';

const RULE_SETTINGS = [
  'firstClick',
  'noGuess',
  'noGuessLevel',
  'questionMarks',
  'leftClickOnMark',
  'timeLimit',
] as const;

/** After this many wins, the result line gives 3BV and its kin. */
const WINS_BEFORE_MEASURES = 3;

/**
 * Which game this window is playing, and how one game follows another. The rule that keeps games
 * safe is here: a new board's first click ends only the game that this panel was just playing.
 */
export class Session {
  game: ActiveGame | undefined;
  /** What the fresh board offers, until its first click. */
  offer: Offer | null = null;
  /** The page's, in minutes behind UTC. */
  timezoneOffset: number | undefined;
  /** The game that the fresh board's first click will end. */
  private previous: SavedGame | undefined;
  /** The game that was under way when the tab was closed. */
  private closedId: string | undefined;
  private lastFinishedId: string | undefined;
  private restoring: Promise<void> | undefined;

  constructor(
    private readonly services: GameServices,
    public settings: Settings,
  ) {}

  /** The size that the toolbar names. A daily or shared board's is not the player's choice. */
  get size(): BoardSize {
    const setup = this.game?.setup;
    const isChosen = setup && setup.origin !== 'daily' && setup.origin !== 'shared';
    return isChosen ? setup.size : this.services.preferences.lastSize;
  }

  get today(): string {
    return localDay(new Date(this.services.time.wall()), this.timezoneOffset);
  }

  /** The id of the last game that was finished in this window. */
  get newestId(): string | undefined {
    return this.game?.finished?.ending.summary.id ?? this.lastFinishedId;
  }

  newGame(size = this.size, changes: Partial<Settings> = {}): void {
    this.start(randomSetup(size, { ...this.settings, ...changes }));
    this.services.preferences.lastSize = size;
  }

  start(setup: GameSetup): void {
    const before = this.game;
    const game = this.show(setup);
    if (before?.isUnderWay) this.previous = before.wasPlayedInThisWindow ? before.toSaved() : undefined;
    game.resume();
    if (setup.noGuess && !setup.layout) this.services.jobs.warmUp();
    void game.report(this.makeOffer(game));
    void game.report(this.countWins());
  }

  /** An attempt that is under way, here or anywhere, is resumed: starting again would spoil the one that counts. */
  async startDaily(): Promise<void> {
    const { today, game } = this;
    if (game?.setup.day === today && game.isUnderWay) return;
    const attempts = (await this.services.storage.saves.list()).filter(({ day }) => day === today);
    const first = attempts.sort((a, b) => a.startedAt - b.startedAt).at(0);
    if (this.game !== game) return;
    if (first) return this.resume(first.id);
    const board = await this.services.jobs.run('daily', today);
    if (board) this.start(dailySetup(board, today, this.settings));
  }

  undo(): void {
    const { game } = this;
    if (game?.finished && game.board.faces.includes(EXPLODED))
      this.start(undoSetup(game.finished.record, this.settings));
  }

  /** The saved games but the one in play, this window's own first. */
  async savedGames(): Promise<SavedGame[]> {
    return (await this.services.storage.saves.list()).filter(({ id }) => id !== this.game?.setup.id);
  }

  /** The game that it replaces stays saved. */
  async resume(id: string): Promise<void> {
    const { game } = this;
    // A click that lands while the game is being read must not give it up.
    if (this.previous?.id === id) this.previous = undefined;
    const saved = await this.services.storage.saves.resume(id);
    if (this.game !== game) return;
    if (!saved) {
      await this.refreshOffer();
      throw new GameError('game-gone', 'That game has been finished or discarded in another window.');
    }
    this.show({ ...saved, paused: true }).resume();
  }

  async discard(id: string): Promise<void> {
    if (this.previous?.id === id) this.previous = undefined;
    await this.services.storage.saves.discard(id);
    await this.refreshOffer();
  }

  /**
   * Gives a window with no game a saved one, paused, or else a fresh board.
   * `ownId` is the game that a restored panel held; without it, any saved game will do.
   */
  async restore(ownId = this.closedId): Promise<void> {
    if (this.game) return;
    await (this.restoring ??= this.restoreOrDeal(ownId).finally(() => (this.restoring = undefined)));
  }

  /** Takes the offer off the board. A saved game stays saved. */
  dropOffer(): void {
    if (this.offer?.kind === 'lesson') this.services.preferences.set('wasOfferedLesson');
    this.offer = null;
    this.services.onChange();
  }

  /** A name that was being typed is stored too, as the player may not come back. */
  pause(reason: PauseReason): void {
    this.game?.pause(reason);
    this.game?.finished?.saveName();
  }

  /** The tab was closed. A game under way is now a saved game like any other. */
  close(): void {
    this.pause('away');
    this.previous = undefined;
    if (!this.game?.isUnderWay) return void this.game?.report(this.refreshOffer());
    this.closedId = this.game.setup.id;
    this.game.dispose();
    this.game = undefined;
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
    if (rulesDiffer && this.game?.board.status === 'ready' && this.game.setup.origin === 'random')
      this.start(randomSetup(this.size, settings));
    this.services.onChange();
  }

  private show(setup: GameSetup): ActiveGame {
    this.lastFinishedId = this.newestId;
    this.game?.dispose();
    this.services.jobs.cancel('daily');
    const game: ActiveGame = new ActiveGame(setup, this.services, () => this.beginGame(game));
    this.game = game;
    this.closedId = undefined;
    if (game.isUnderWay) [this.previous, this.offer] = [undefined, null];
    this.services.post({ type: 'snapshot', snapshot: game.snapshot() });
    this.services.onChange();
    return game;
  }

  private beginGame(game: ActiveGame): void {
    const { previous } = this;
    this.previous = undefined;
    if (previous) void game.report(this.services.storage.records.add(recordOf(previous)));
    this.dropOffer();
  }

  private async restoreOrDeal(ownId: string | undefined): Promise<void> {
    const id = ownId ?? (await this.savedGames()).at(0)?.id;
    const saved = id === undefined || this.game ? undefined : await this.services.storage.saves.resume(id);
    // The player may have asked for a new game in the meantime.
    if (this.game) return;
    if (saved) this.show({ ...saved, paused: true }).wasPlayedInThisWindow = id === ownId;
    else this.start(randomSetup(this.size, this.settings));
  }

  private async refreshOffer(): Promise<void> {
    if (this.game) await this.makeOffer(this.game);
  }

  private async makeOffer(game: ActiveGame): Promise<void> {
    if (game.moves.length > 0) return;
    const saves = await this.savedGames();
    if (game !== this.game || game.moves.length > 0) return;
    const saved = saves.find(({ id }) => id === this.previous?.id) ?? saves.at(0);
    const { preferences, onChange } = this.services;
    const isNewcomer = !preferences.has('hasPlayed') && !preferences.has('wasOfferedLesson');
    if (saved) {
      const { id, size, duration, savedAt, origin, day, noGuess, level } = saved;
      const facts = { id, size, duration, savedAt, origin, day, noGuess, level };
      this.offer = {
        kind: 'saved',
        ...facts,
        isPrevious: id === this.previous?.id,
        others: saves.length - 1,
      };
    } else {
      this.offer = isNewcomer ? { kind: 'lesson' } : null;
    }
    onChange();
  }

  /** Done as a game begins, so that no result line changes while it is being read. */
  private async countWins(): Promise<void> {
    const { preferences, storage, onChange } = this.services;
    if (preferences.has('knowsMeasures') || !preferences.has('hasPlayed')) return;
    const { won } = await storage.records.statistics({ page: 0 });
    if (won >= WINS_BEFORE_MEASURES) preferences.set('knowsMeasures');
    onChange();
  }
}
