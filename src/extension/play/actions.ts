/** The actions that need nothing from VS Code. `../actions.ts` adds the rest. */
import * as v from 'valibot';
import { PRESET_NAMES } from '../../engine/core/boardSize';
import { GameError } from '../../engine/core/error';
import { LESSON_IDS } from '../../engine/protocol/learning';
import { PANEL_COMMANDS } from '../../engine/protocol/messages';
import type { Notice } from '../../engine/protocol/panelState';
import { CATEGORIES } from '../../engine/protocol/records';
import { validate, type PanelLink } from '../panel/link';
import { COUNT, PRACTICE_INPUT } from '../../engine/protocol/toHost';
import { parsePracticeArgument, parseSizeArgument } from '../workbench/settings';
import type { JobRunner } from '../worker/jobRunner';
import { boardOf, fewerMines, retrySetup, sharedSetup } from './gameSetup';
import type { Host } from './host';
import type { ReviewedGame, Reviewer } from './reviewer';

/** The panel that an action is about: the one whose button was pressed, or for a command the one in view. */
export interface Source {
  readonly reviewer: Reviewer | undefined;
  readonly jobs: JobRunner;
  readonly link: PanelLink;
  readonly notify: (notice: Notice) => void;
  /** The game to copy, save or try again. It throws if there is none. */
  game(): Promise<ReviewedGame>;
  /** Brings a replay file's tab to the front. */
  readonly reveal?: () => void;
}

export type Action = (source: Source, argument: unknown) => unknown;

const STATISTICS_QUERY = v.object({
  difficulty: v.optional(v.picklist([...PRESET_NAMES, 'custom'])),
  category: v.optional(v.picklist(CATEGORIES)),
  page: COUNT,
});

// The type is left to be inferred, so that `tsc` can check that no action is missing.
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type
export function playActions(host: Host, version: string) {
  const { session, screens, practice } = host;
  const { storage, preferences } = host.services;

  function show(): Promise<void> {
    screens.showGame();
    return session.restore();
  }

  async function askCoach(question: 'giveHint' | 'toggleOdds'): Promise<void> {
    await show();
    const { game } = session;
    game?.resume();
    if (game && !game.finished) await game.report(game.coach[question]());
  }

  async function pastGame(id: string): Promise<ReviewedGame> {
    const game = await storage.records.game(id);
    if (!game) throw new GameError('no-replay', 'That game has no replay on this machine.');
    return game;
  }

  return {
    newGame: (_, size) =>
      host.newGame(size === undefined || size === null ? undefined : parseSizeArgument(size)),
    fewerMines: () =>
      host.newGame({ ...session.size, mines: fewerMines(session.size) ?? session.size.mines }),
    anyLevel: () => host.newGame(session.size, { noGuessLevel: 'any' }),
    ordinaryBoard: () => host.newGame(session.size, { noGuess: false }),
    acceptOffer() {
      const { offer } = session;
      if (offer?.kind === 'saved') return session.resume(offer.id);
      session.dropOffer();
      return offer && screens.showPractice(() => practice.lesson('start'));
    },
    dismissOffer: () => session.dropOffer(),
    toggleDetails() {
      preferences.showsDetails = !preferences.showsDetails;
      host.onChange();
    },
    undo: () => session.undo(),
    async retry(source) {
      const game = await source.game();
      // A board file has no moves, and has shown none of its mines.
      const setup = (game.moves.length > 0 ? retrySetup : sharedSetup)(boardOf(game), session.settings);
      const rival = game === session.game?.finished?.record ? session.game.setup.rival : undefined;
      await session.startKnown({ ...setup, rival });
      screens.showGame();
    },

    pause: () =>
      screens.isGame && session.game?.phase.name === 'paused' ? host.resume() : host.pause('player'),
    resumePlay: () => host.resume(),
    leave: () => host.pause('away'),
    hint: () => (screens.isPractice ? practice.hint() : askCoach('giveHint')),
    toggleOdds: () => screens.isPractice || askCoach('toggleOdds'),
    cancelJobs: ({ jobs }) => jobs.cancelAll(),
    name(_, name) {
      const finished = session.game?.finished;
      return name === undefined
        ? finished?.closeNamePrompt()
        : finished?.typeName(validate(v.string(), name));
    },

    show,
    back: () => screens.back(),
    showLeaderboard: () => screens.showLeaderboard(session.newestId),
    showStatistics: (_, query) =>
      screens.showStatistics(v.is(STATISTICS_QUERY, query) ? query : { page: 0 }, () => session.today),
    about: () => screens.showHelp(version, 'rules'),
    showKeys: () => screens.showHelp(version, 'keys'),
    review: (_, id) => screens.showReview(typeof id === 'string' ? pastGame(id) : session.lastGame()),
    analyse: ({ reviewer }, movesMade) => reviewer?.analyse(validate(COUNT, movesMade)),

    learn: () => screens.showPractice(() => practice.menu()),
    lesson: (_, id) =>
      screens.showPractice(() => practice.lesson(validate(v.optional(v.picklist(LESSON_IDS)), id))),
    practise(_, argument) {
      const { skill, sprint } = parsePracticeArgument(argument);
      return screens.showPractice(() => (sprint ? practice.sprint() : practice.start(skill)));
    },
    practiceInput: (_, input) => practice.input(validate(PRACTICE_INPUT, input)),
    playOn({ reviewer, reveal }, argument) {
      const movesMade = validate(COUNT, argument);
      if (!reviewer) return undefined;
      reviewer.opensAt = movesMade;
      return screens.showPractice(() => practice.playOn(reviewer.recording, movesMade), reveal);
    },

    ...Object.fromEntries(
      PANEL_COMMANDS.map((command) => [
        command,
        ({ link }: Source) => link.post({ type: 'command', command }),
      ]),
    ),
  } satisfies Record<string, Action>;
}
