/** All that the player can ask for, by command, key or button. The command `minesweeper.x` runs the action `x`. */
import * as v from 'valibot';
import * as vscode from 'vscode';
import { readBoardCode } from '../engine/formats/boardCode';
import { PRESET_NAMES, difficultyOf } from '../engine/shared/boardSize';
import { GameError } from '../engine/shared/error';
import type { Notice } from '../engine/shared/panelState';
import { PANEL_COMMANDS, type PanelActions } from '../engine/shared/protocol';
import { CATEGORIES } from '../engine/shared/records';
import { askForBoard, askForBoardCode } from './dialogs';
import type { GamePanel } from './panel/gamePanel';
import { COUNT, validate, type PanelLink } from './panel/link';
import { boardOf, fewerMines, localDay, retryDeal, sharedDeal } from './play/deal';
import type { ReviewedGame, Reviewer } from './play/reviewer';
import type { Screens } from './play/screens';
import type { Session } from './play/session';
import { parseSizeArgument } from './settings';
import { copyBoardCode, copyDailyResult, saveGame } from './sharing';
import type { Storage } from './storage/storage';
import { exportData, importData, resetRecords } from './transfer';
import type { WaitingList } from './waiting/waitingList';
import type { JobRunner } from './worker/jobRunner';

/** The panel that an action is about: the one whose button was pressed, or for a command the one in view. */
export interface Source {
  readonly reviewer: Reviewer | undefined;
  readonly jobs: JobRunner;
  readonly link: PanelLink;
}

type Action = (source: Source, argument: unknown) => unknown;
export type Actions = Record<keyof PanelActions, Action> & Partial<Record<string, Action>>;

interface Owners {
  readonly session: Session;
  readonly screens: Screens;
  readonly records: Storage['records'];
  readonly panel: GamePanel;
  readonly waiting: WaitingList;
  readonly extension: vscode.Extension<unknown>;
}

const STATISTICS_QUERY = v.object({
  difficulty: v.picklist([...PRESET_NAMES, 'custom']),
  category: v.picklist(CATEGORIES),
  page: COUNT,
});

export function createActions({ session, screens, records, panel, waiting, extension }: Owners): Actions {
  const { version } = extension.packageJSON as { version: string };

  /** Makes an action that changes the game, and then shows it. */
  const play =
    (change: Action): Action =>
    (source, argument) => {
      const changing = change(source, argument);
      screens.showGame();
      return changing;
    };
  const show = play(() => session.restore());
  const resumePlay = (): unknown => screens.isGame && session.game?.resume();
  const askCoach =
    (question: 'giveHint' | 'toggleOdds'): Action =>
    async (source) => {
      await show(source, undefined);
      const { game } = session;
      game?.resume();
      if (game && !game.finished) await game.report(game.coach[question]());
    };
  const finishedGame = async ({ reviewer }: Source): Promise<ReviewedGame> =>
    reviewer?.game ?? session.lastGame();
  const notifier =
    ({ reviewer }: Source) =>
    (notice: Notice): void =>
      (reviewer ?? session.game)?.notify(notice);

  async function pastGame(id: string): Promise<ReviewedGame> {
    const game = await records.game(id);
    if (!game) throw new GameError('no-replay', 'That game has no replay on this machine.');
    return game;
  }

  async function chooseBoard(withShared: boolean): Promise<void> {
    const choice = await askForBoard(session.size, withShared);
    if (choice === 'daily') return daily();
    if (choice === 'code') return playBoardCode(undefined);
    if (!choice) return;
    session.newGame(choice);
    screens.showGame();
  }

  async function daily(): Promise<void> {
    if (await session.startDaily(localDay(new Date()))) screens.showGame();
  }

  async function playBoardCode(code: unknown): Promise<void> {
    const board = typeof code === 'string' ? readBoardCode(code) : await askForBoardCode();
    if (!board) return;
    session.start(sharedDeal(board, session.settings));
    screens.showGame();
  }

  return {
    newGame: play((_, size) =>
      session.newGame(size === undefined || size === null ? undefined : parseSizeArgument(size)),
    ),
    chooseDifficulty: () => chooseBoard(false),
    chooseBoard: () => chooseBoard(true),
    daily,
    playBoardCode: (_, code) => playBoardCode(code),
    fewerMines: play(() => session.newGame({ ...session.size, mines: fewerMines(session.size) })),
    ordinaryBoard: play(() => session.newGame(session.size, { ...session.settings, noGuess: false })),
    resumePrevious: () => session.resumePrevious(),
    undo: () => session.undo(),
    async retry(source) {
      session.start(retryDeal(boardOf(await finishedGame(source)), session.settings));
      screens.showGame();
    },

    pause: () => (session.game?.phase.name === 'paused' ? resumePlay() : session.game?.pause('player')),
    resumePlay,
    leave: () => session.game?.pause('away'),
    hint: askCoach('giveHint'),
    toggleOdds: askCoach('toggleOdds'),
    cancelJobs: ({ jobs }) => jobs.cancelAll(),
    name: async (_, name) =>
      (await session.game?.finished?.name(validate(v.optional(v.string()), name))) &&
      screens.showLeaderboard(session.newestId),

    show,
    toggle: (source) => (panel.isActive ? panel.hide() : show(source, undefined)),
    back: () => screens.back(),
    showLeaderboard: () => screens.showLeaderboard(session.newestId),
    showStatistics(_, query) {
      const category = session.settings.noGuess ? 'noGuess' : 'ordinary';
      const usual = { difficulty: difficultyOf(session.size), category, page: 0 } as const;
      return screens.showStatistics(v.is(STATISTICS_QUERY, query) ? query : usual);
    },
    about: () => screens.showHelp(version, 'rules'),
    showKeys: () => screens.showHelp(version, 'keys'),
    review: (_, id) => screens.showReview(typeof id === 'string' ? pastGame(id) : session.lastGame()),
    analyse: ({ reviewer }, movesMade) => reviewer?.analyse(validate(COUNT, movesMade)),

    copyBoardCode: async (source) => copyBoardCode(await finishedGame(source), notifier(source)),
    saveGame: async (source) => saveGame(await finishedGame(source), notifier(source)),
    copyDailyResult: (source) => copyDailyResult(session.game?.deal.day, records, notifier(source)),
    exportData: () => exportData(records),
    importData: () => importData(records),
    resetRecords: () => resetRecords(records),

    openSettings: () =>
      vscode.commands.executeCommand('workbench.action.openSettings', `@ext:${extension.id}`),
    toggleNoGuess() {
      const configuration = vscode.workspace.getConfiguration('minesweeper');
      // A workspace value would hide a change to the user's.
      const isGlobal = configuration.inspect('noGuess')?.workspaceValue === undefined;
      return configuration.update('noGuess', !session.settings.noGuess, isGlobal);
    },
    async goToTerminal() {
      session.game?.pause('away');
      await (waiting.job
        ? waiting.job.reveal()
        : vscode.commands.executeCommand('workbench.action.terminal.focus'));
      waiting.dismiss();
    },
    ...Object.fromEntries(
      PANEL_COMMANDS.map((command) => [
        command,
        ({ link }: Source) => link.post({ type: 'command', command }),
      ]),
    ),
  };
}
