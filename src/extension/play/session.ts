import { recordOf, type GameRecord, type SavedGame } from '../../engine/rules/recording';
import { difficultyOf, isSameSize, type BoardSize } from '../../engine/core/boardSize';
import { GameError } from '../../engine/core/error';
import { EXPLODED } from '../../engine/core/face';
import type { PauseReason } from '../../engine/protocol/messages';
import type { Offer } from '../../engine/protocol/panelState';
import { continues } from '../storage/games';
import type { Settings } from '../workbench/settings';
import { ActiveGame, type GameServices } from './activeGame';
import { localDay } from './daily';
import { dailySetup, randomSetup, resumedSetup, undoSetup, type GameSetup } from './gameSetup';

const RULE_SETTINGS = [
  'firstClick',
  'noGuess',
  'noGuessLevel',
  'questionMarks',
  'leftClickOnMark',
  'timeLimit',
] as const;

/**
 * Which game this window is playing, and how one game follows another. The rule that keeps games
 * safe is here: only a restart gives a game up, and only at the new board's first click.
 */
export class Session {
  game: ActiveGame | undefined;
  /** What the fresh board offers, until its first click. */
  offer: Offer | null = null;
  /** The page's time zone, in minutes behind UTC. */
  timezoneOffset: number | undefined;
  /** The game that was restarted, which the fresh board's first click will end. */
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

  /** A restart is a new board of the same size, asked for while the clock runs. Today's Board has none. */
  newGame(size = this.size, changes: Partial<Settings> = {}): void {
    const { game } = this;
    const isRunning = game?.clock.running && game.setup.origin !== 'daily';
    const restarted = isRunning ? game.toSaved() : this.previous;
    const isRestart = restarted && isSameSize(restarted.size, size);
    this.start(randomSetup(size, { ...this.settings, ...changes }), isRestart ? restarted : undefined);
    this.services.preferences.lastSize = size;
  }

  /** The game that it replaces stays saved, unless that is `restarted`. */
  start(setup: GameSetup, restarted?: SavedGame): void {
    const game = this.show(setup);
    this.previous = restarted && { ...restarted, paused: true };
    game.resume();
    if (setup.noGuess && !setup.layout) this.services.jobs.warmUp();
    void game.report(this.refreshOffer());
  }

  /** Resumes an attempt that is under way in any window, since only the first attempt counts. */
  async startDaily(setup?: GameSetup): Promise<void> {
    const { today, game } = this;
    if (game?.setup.day === today && game.isUnderWay) return;
    const attempts = (await this.services.storage.saves.list()).filter(({ day }) => day === today);
    const first = attempts.sort((a, b) => a.startedAt - b.startedAt).at(0);
    if (this.game !== game) return;
    if (first) return this.resume(first.id);
    if (setup) return this.start(setup);
    const board = await this.services.jobs.run('daily', today);
    if (board) this.start(dailySetup(board, today, this.settings));
  }

  /** Starts a board from a code or a file. Today's Board is the day's attempt, however it arrives. */
  async startKnown(setup: GameSetup): Promise<void> {
    if (setup.origin !== 'shared' || difficultyOf(setup.size) !== 'medium') return this.start(setup);
    const { today } = this;
    const board = await this.services.jobs.run('daily', today);
    if (!board) return;
    if (!board.layout.minesAt.every((cell) => setup.layout?.minesAt.includes(cell))) return this.start(setup);
    return this.startDaily({ ...setup, ...dailySetup(board, today, this.settings) });
  }

  undo(): void {
    const { game } = this;
    if (game?.finished && game.board.faces.includes(EXPLODED))
      this.start({ ...undoSetup(game.finished.record, this.settings), rival: game.setup.rival });
  }

  /** All saved games except the one in play, with this window's own first. */
  async savedGames(): Promise<SavedGame[]> {
    return (await this.services.storage.saves.list()).filter(({ id }) => id !== this.game?.setup.id);
  }

  /** The game that it replaces stays saved. */
  async resume(id: string): Promise<void> {
    const { game } = this;
    if (game?.setup.id === id && game.isUnderWay) return game.resume();
    // A click that lands while the game is being read must not give it up.
    if (this.previous?.id === id) this.previous = undefined;
    const saved = await this.services.storage.saves.resume(id);
    if (this.game !== game) return;
    if (!saved) {
      await this.refreshOffer();
      throw new GameError('game-gone', 'That game has been finished or discarded in another window.');
    }
    this.show(resumedSetup(saved)).resume();
  }

  async discard(id: string): Promise<void> {
    if (this.previous?.id === id) this.previous = undefined;
    await this.services.storage.saves.discard(id);
    await this.refreshOffer();
  }

  /**
   * Gives a window with no game its own paused one, or else a fresh board. `rememberedId` is the game
   * that a restored panel held. A window that has no such memory also takes another window's game.
   */
  async restore(rememberedId = this.closedId): Promise<void> {
    if (this.game) return;
    await (this.restoring ??= this.bringBack(rememberedId).finally(() => (this.restoring = undefined)));
  }

  /** Leaves a board that can be played: the game under way, else this window's paused one, else a fresh one. */
  async returnToPlay(): Promise<void> {
    const { game } = this;
    if (!game) return this.restore();
    const isUntouched = game.phase.name === 'ready' && game.setup.origin === 'random';
    if (game.finished || isUntouched) await this.bringBack(game.setup.id);
  }

  /** Takes over any moves that the game has had in another window, since a move on the older board would fork it. */
  async catchUp(game: ActiveGame): Promise<void> {
    const { saves } = this.services.storage;
    const newest = (await saves.list()).find(({ id }) => id === game.setup.id);
    if (this.game !== game || !newest || continues(game.toSaved(), newest)) return;
    game.pause('away');
    const saved = await saves.resume(newest.id);
    if (!saved || this.game !== game) return;
    this.show(resumedSetup(saved));
    // A click may have resumed the older board meanwhile, which then saved itself as it was replaced.
    saves.save(saved);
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
      this.start(randomSetup(this.size, settings), this.previous);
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

  private async bringBack(rememberedId: string | undefined): Promise<void> {
    const { game } = this;
    const phase = game?.phase;
    const { saves } = this.services.storage;
    const id =
      (await saves.lastPlayed(rememberedId)) ?? (rememberedId ? undefined : (await saves.list()).at(0)?.id);
    // The player may have started something in the meantime.
    const isStale = (): boolean => this.game !== game || game?.phase !== phase;
    const saved = id === undefined || isStale() ? undefined : await saves.resume(id);
    if (isStale()) return;
    if (saved) this.show(resumedSetup(saved));
    else if (!game || game.finished) this.start(randomSetup(this.size, this.settings));
  }

  private async refreshOffer(): Promise<void> {
    const { game } = this;
    if (!game || game.moves.length > 0) return;
    const saves = await this.savedGames();
    if (game !== this.game || game.moves.length > 0) return;
    const saved = saves.find(({ id }) => id === this.previous?.id) ?? saves.at(0);
    const { preferences, onChange } = this.services;
    const isNewcomer = !preferences.has('hasPlayed') && !preferences.has('wasOfferedLesson');
    if (saved) {
      const { id, size, duration, origin, day, noGuess, level } = saved;
      const isPrevious = id === this.previous?.id;
      const facts = { id, size, duration, origin, day, noGuess, level };
      this.offer = { kind: 'saved', ...facts, isPrevious, others: saves.length - 1 };
    } else {
      this.offer = isNewcomer ? { kind: 'lesson' } : null;
    }
    onChange();
  }
}
