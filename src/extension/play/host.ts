/** Makes the parts of the game and joins them. The extension and the tests both start here. */
import type { BoardSize } from '../../engine/core/boardSize';
import type { Activity } from '../../engine/protocol/activity';
import type { PauseReason, ToPanel } from '../../engine/protocol/messages';
import type { ToHost } from '../../engine/protocol/toHost';
import type { Notice, PanelState, Place } from '../../engine/protocol/panelState';
import { PanelLink } from '../panel/link';
import { deriveState } from '../panel/state';
import { Practice } from '../practice/practice';
import type { Settings } from '../workbench/settings';
import { JobRunner, type StartWorker } from '../worker/jobRunner';
import type { Source } from './actions';
import type { GameServices } from './activeGame';
import { Screens } from './screens';
import { Session } from './session';

/** All that the game needs from VS Code and the machine. */
export interface Surroundings extends Omit<GameServices, 'jobs' | 'post'> {
  readonly startWorker: StartWorker;
  readonly settings: Settings;
  place(): Place;
  activity(): Activity | null;
  /** Opens the panel or brings it to the front. */
  reveal(): void;
  /** Runs an action that the panel has asked for. */
  run(action: string, argument: unknown): unknown;
  /** Runs some work, and tells the player if it fails. */
  attempt(work: () => unknown): unknown;
}

export class Host {
  readonly link = new PanelLink(() => this.state());
  readonly services: GameServices;
  readonly session: Session;
  readonly practice: Practice;
  readonly screens: Screens;

  constructor(private readonly around: Surroundings) {
    const { time, storage, preferences } = around;
    const { onChange } = this;
    const jobs = new JobRunner(around.startWorker, time, onChange);
    const post = (message: ToPanel): void => this.link.post(message);
    const services = (this.services = { time, jobs, storage, preferences, onChange, post });
    const session = (this.session = new Session(services, around.settings));
    this.practice = new Practice(services);
    this.screens = new Screens(services, this.practice, (isGame) => {
      if (isGame) around.attempt(() => session.restore());
      else this.pause('away');
      around.reveal();
    });
    storage.records.onDidChange(() =>
      around.attempt(() => Promise.all([this.screens.refresh(), session.game?.loadDaily()])),
    );
    storage.saves.onDidFork((id) => session.game?.setup.id === id && session.game.markForked());
  }

  readonly onChange = (): void => {
    this.link.sendState();
    this.around.onChange();
  };

  state(): PanelState {
    const { screens, session, practice, around } = this;
    const { jobs, preferences } = this.services;
    const owners = { screens, jobs, session, practice, preferences, settings: session.settings };
    return deriveState({ ...owners, place: around.place(), activity: around.activity() });
  }

  /** What to write into a new page. Only an untouched board is sure to be the same when the page has loaded. */
  opening(): ToPanel | undefined {
    const { game } = this.session;
    if (game?.phase.name !== 'ready') return undefined;
    return { type: 'snapshot', snapshot: game.snapshot(), state: this.state() };
  }

  /** Takes a message from the game's panel. */
  receive(message: ToHost): unknown {
    const { session, link } = this;
    const { game } = session;
    switch (message.type) {
      case 'move':
        return game?.move(message.move);
      case 'tick':
        return game?.recordHeartbeat();
      case 'action':
        return this.around.run(message.name, message.argument);
      case 'view':
        return (link.view = message.view);
      case 'keys':
        // The player is back at a paused game, and may have played it in another window meanwhile.
        if (message.scope !== 'none' && game?.phase.name === 'paused')
          void game.report(session.catchUp(game));
        return (session.timezoneOffset = message.timezoneOffset);
      case 'ready':
        session.timezoneOffset = message.timezoneOffset;
        // The player may already have clicked on a board that the page has drawn, so it is not sent again.
        if (game && (game.setup.id !== message.drawn || game.phase.name !== 'ready'))
          link.post({ type: 'snapshot', snapshot: game.snapshot() });
        return this.onChange();
    }
  }

  newGame(size?: BoardSize, changes?: Partial<Settings>): void {
    this.session.newGame(size, changes);
    this.screens.showGame();
  }

  /** The way in for Show or Hide Game. A sprint waits for the player as a game does. */
  async returnToPlay(): Promise<void> {
    if (this.isInSprint) this.around.reveal();
    else await this.screens.showGameAfter(() => this.session.returnToPlay());
  }

  /** The game's own panel, as the source of an action. */
  get source(): Source {
    const { screens, session, link } = this;
    const { reviewer } = screens;
    const { jobs } = this.services;
    const notify = (notice: Notice): void => (screens.isGame ? session.game : screens)?.notify(notice);
    return { reviewer, jobs, link, notify, game: async () => reviewer?.game ?? session.lastGame() };
  }

  /** Ends a pause that the player has seen. */
  resume(): void {
    const { game } = this.session;
    // The panel resumes without waiting for the answer, so it must be told if another screen came first.
    if (!this.screens.isGame) return game?.sendClock();
    if (game?.phase.name === 'paused') this.services.preferences.set('wasToldOfKey');
    game?.resume();
  }

  /** Stops whatever clock is running, because the player has left or a build has ended. */
  pause(reason: PauseReason): void {
    this.session.pause(reason);
    this.practice.pause(reason);
  }

  /** Call when VS Code has restored the panel by itself, with the id of the game that the panel remembers. */
  restore(gameId: string | undefined): Promise<void> {
    this.screens.restore();
    return this.session.restore(gameId);
  }

  /** Call when the panel has been closed. */
  close(): void {
    this.session.close();
    if (!this.isInSprint) {
      this.screens.reset();
      this.services.jobs.dispose();
    }
    this.onChange();
  }

  private get isInSprint(): boolean {
    return this.screens.isPractice && this.practice.isSprinting;
  }
}
