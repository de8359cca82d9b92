/** All that the player can ask for, by command, key or button. The command `minesweeper.x` runs the action `x`. */
import * as v from 'valibot';
import * as vscode from 'vscode';
import { readBoardCode } from '../engine/formats/boardCode';
import { FOCUSES } from '../engine/protocol/activity';
import { PRESET_NAMES } from '../engine/core/boardSize';
import { GameError } from '../engine/core/error';
import { LESSON_IDS } from '../engine/protocol/learning';
import type { Notice } from '../engine/protocol/panelState';
import { PANEL_COMMANDS, type PanelActions } from '../engine/protocol/messages';
import { CATEGORIES } from '../engine/protocol/records';
import type { Builds } from './builds/builds';
import type { GamePanel } from './panel/gamePanel';
import { COUNT, validate, type PanelLink } from './panel/link';
import { askForBoard, askForBoardCode, askForLevel, askForSavedGame } from './workbench/pickers';
import { dailyStatus } from './play/daily';
import { boardOf, fewerMines, retrySetup, sharedSetup } from './play/gameSetup';
import { PRACTICE_INPUT, type Practice } from './practice/practice';
import type { ReviewedGame, Reviewer } from './play/reviewer';
import type { Screens } from './play/screens';
import type { Session } from './play/session';
import { parseSizeArgument, parseSkillArgument, type Settings } from './workbench/settings';
import { copyBoardCode, copyDailyResult, saveGame } from './workbench/sharing';
import type { Storage } from './storage/storage';
import { exportRecords, importRecords, resetRecords } from './workbench/transfer';
import type { JobRunner } from './worker/jobRunner';

/** The panel that an action is about: the one whose button was pressed, or for a command the one in view. */
export interface Source {
  readonly reviewer: Reviewer | undefined;
  readonly jobs: JobRunner;
  readonly link: PanelLink;
  readonly notify: (notice: Notice) => void;
}

type Action = (source: Source, argument: unknown) => unknown;
type Actions = Record<keyof PanelActions, Action> & Partial<Record<string, Action>>;

interface Owners {
  readonly session: Session;
  readonly screens: Screens;
  readonly practice: Practice;
  readonly storage: Storage;
  readonly panel: GamePanel;
  readonly builds: Builds;
  readonly extension: vscode.Extension<unknown>;
}

const STATISTICS_QUERY = v.object({
  difficulty: v.optional(v.picklist([...PRESET_NAMES, 'custom'])),
  category: v.optional(v.picklist(CATEGORIES)),
  page: COUNT,
});

export function createActions({
  session,
  screens,
  practice,
  storage,
  panel,
  builds,
  extension,
}: Owners): Actions {
  const { version } = extension.packageJSON as { version: string };
  const { records } = storage;

  function newGame(...how: Parameters<Session['newGame']>): void {
    session.newGame(...how);
    screens.showGame();
  }

  function show(): Promise<void> {
    screens.showGame();
    return session.restore();
  }

  /** The toolbar's picker is the `whole` one; the command's has the sizes, and what else applies now. */
  async function chooseBoard(whole: boolean): Promise<void> {
    const { noGuess, noGuessLevel } = session.settings;
    const choice = await askForBoard(session.size, {
      level: whole || noGuess ? noGuessLevel : undefined,
      daily: whole ? await dailyStatus(records, session.today) : undefined,
      savedGames: whole ? (await session.savedGames()).length : 0,
    });
    if (choice === 'daily') await playDaily();
    else if (choice === 'code') await playBoardCode(undefined);
    else if (choice === 'saved') await chooseSavedGame();
    else if (choice === 'level') await playNoGuess(await askForLevel(noGuessLevel));
    else if (choice) newGame(choice);
  }

  async function playNoGuess(level: Settings['noGuessLevel'] | undefined): Promise<void> {
    if (!level) return;
    if (level !== session.settings.noGuessLevel) await changeSetting('noGuessLevel', level);
    if (!session.settings.noGuess) await changeSetting('noGuess', true);
    newGame(session.size, { noGuess: true, noGuessLevel: level });
  }

  function playDaily(): Promise<void> {
    return screens.showGameAfter(async () => {
      // Only the page knows the player's date.
      if (await panel.whenLoaded()) await session.startDaily();
    });
  }

  async function playBoardCode(code: unknown): Promise<void> {
    const board = typeof code === 'string' ? readBoardCode(code) : await askForBoardCode();
    if (!board) return;
    session.start(sharedSetup(board, session.settings));
    screens.showGame();
  }

  async function chooseSavedGame(): Promise<void> {
    for (let games = await session.savedGames(); games.length > 0; games = await session.savedGames()) {
      const choice = await askForSavedGame(games);
      if (!choice) return;
      if (!choice.discard) return screens.showGameAfter(() => session.resume(choice.id));
      await session.discard(choice.id);
    }
    void vscode.window.showInformationMessage(vscode.l10n.t('There is no other saved game.'));
  }

  async function askCoach(question: 'giveHint' | 'toggleOdds'): Promise<void> {
    await show();
    const { game } = session;
    game?.resume();
    if (game && !game.finished) await game.report(game.coach[question]());
  }

  const resumePlay = (): unknown => screens.isGame && session.game?.resume();
  const gameOf = async ({ reviewer }: Source): Promise<ReviewedGame> => reviewer?.game ?? session.lastGame();

  async function pastGame(id: string): Promise<ReviewedGame> {
    const game = await records.game(id);
    if (!game) throw new GameError('no-replay', 'That game has no replay on this machine.');
    return game;
  }

  return {
    newGame: (_, size) => newGame(size === undefined || size === null ? undefined : parseSizeArgument(size)),
    chooseDifficulty: () => chooseBoard(false),
    chooseBoard: () => chooseBoard(true),
    daily: playDaily,
    playBoardCode: (_, code) => playBoardCode(code),
    toggleNoGuess: () => changeSetting('noGuess', !session.settings.noGuess),
    playNoGuess: () => playNoGuess(session.settings.noGuessLevel),
    fewerMines: () => newGame({ ...session.size, mines: fewerMines(session.size) ?? session.size.mines }),
    anyLevel: () => newGame(session.size, { noGuessLevel: 'any' }),
    ordinaryBoard: () => newGame(session.size, { noGuess: false }),
    acceptOffer() {
      const { offer } = session;
      if (offer?.kind === 'saved') return session.resume(offer.id);
      session.dropOffer();
      return offer && screens.showPractice(() => practice.lesson('start'));
    },
    dismissOffer: () => session.dropOffer(),
    resume: chooseSavedGame,
    undo: () => session.undo(),
    async retry(source) {
      const game = await gameOf(source);
      // A board file has no moves, and has shown none of its mines.
      session.start((game.moves.length > 0 ? retrySetup : sharedSetup)(boardOf(game), session.settings));
      screens.showGame();
    },

    pause: () => (session.game?.phase.name === 'paused' ? resumePlay() : session.game?.pause('player')),
    resumePlay,
    leave: () => session.leave(),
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
    toggle: async () => (await panel.hideIfActive()) || show(),
    back: () => screens.back(),
    moveToEditor: () => panel.moveToEditor(),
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
      const skill = parseSkillArgument(argument);
      return screens.showPractice(() => practice.start(skill));
    },
    practiceInput: (_, input) => practice.input(validate(PRACTICE_INPUT, input)),
    playOn: ({ reviewer }, movesMade) =>
      reviewer && screens.showPractice(() => practice.playOn(reviewer.recording, validate(COUNT, movesMade))),

    copyBoardCode: async (source) => copyBoardCode(await gameOf(source), source.notify),
    saveGame: async (source) => saveGame(await gameOf(source), source.notify),
    copyDailyResult: ({ notify }) =>
      copyDailyResult((screens.isGame && session.game?.setup.day) || session.today, records, notify),
    exportData: () => exportRecords(storage),
    importData: () => importRecords(storage),
    resetRecords: () => resetRecords(storage),
    openSettings: () =>
      vscode.commands.executeCommand('workbench.action.openSettings', `@ext:${extension.id}`),

    goToTerminal() {
      session.leave();
      return builds.activity?.canReveal
        ? builds.reveal()
        : vscode.commands.executeCommand('workbench.action.terminal.focus');
    },
    dismissActivity: () => builds.dismiss(),
    focus: (_, focus) => builds.setFocus(validate(v.picklist(FOCUSES), focus)),
    ...Object.fromEntries(
      PANEL_COMMANDS.map((command) => [
        command,
        ({ link }: Source) => link.post({ type: 'command', command }),
      ]),
    ),
  };
}

function changeSetting<Name extends keyof Settings>(name: Name, value: Settings[Name]): Thenable<void> {
  const configuration = vscode.workspace.getConfiguration('minesweeper');
  // A workspace value would hide a change to the user's.
  return configuration.update(name, value, configuration.inspect(name)?.workspaceValue === undefined);
}
