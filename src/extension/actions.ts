/** All that the player can ask for, by command, key or button. The command `minesweeper.x` runs the action `x`. */
import * as vscode from 'vscode';
import { readChallenge } from '../engine/formats/challenge';
import type { PanelActions } from '../engine/protocol/messages';
import type { Builds } from './builds/builds';
import type { GamePanel } from './panel/gamePanel';
import type { Toggle } from './panel/toggle';
import { playActions, type Action } from './play/actions';
import type { GameSetup } from './play/gameSetup';
import type { Host } from './play/host';
import { playChallenge, raceReplay } from './play/race';
import { askForBoard, askForBoardCode, askForLevel, askForSavedGame } from './workbench/pickers';
import type { Settings } from './workbench/settings';
import { copyBoardCode, copyChallenge, copyDailyResult, saveGame } from './workbench/sharing';
import { exportRecords, importRecords, resetRecords } from './workbench/transfer';
import type { StartWorker } from './worker/jobRunner';

type Actions = Record<keyof PanelActions, Action> & Partial<Record<string, Action>>;

interface Owners {
  readonly host: Host;
  readonly panel: GamePanel;
  readonly toggle: Toggle;
  readonly builds: Builds;
  readonly startWorker: StartWorker;
  readonly extension: vscode.Extension<unknown>;
}

export function createActions({ host, panel, toggle, builds, extension, startWorker }: Owners): Actions {
  const { version } = extension.packageJSON as { version: string };
  const { session, screens } = host;
  const { storage } = host.services;
  const play = playActions(host, version);

  async function chooseBoard(whole: boolean): Promise<void> {
    const choice = await askForBoard(host, whole);
    if (choice === 'daily') await playDaily();
    else if (choice === 'code') await playBoardCode(undefined);
    else if (choice === 'sprint') await play.practise(host.source, { sprint: true });
    else if (choice === 'saved') await chooseSavedGame();
    else if (choice === 'level') await playNoGuess(await askForLevel(session.settings.noGuessLevel));
    else if (choice && 'id' in choice) await screens.showGameAfter(() => session.resume(choice.id));
    else if (choice) host.newGame(choice);
  }

  async function playNoGuess(level: Settings['noGuessLevel'] | undefined): Promise<void> {
    if (!level) return;
    if (level !== session.settings.noGuessLevel) await changeSetting('noGuessLevel', level);
    if (!session.settings.noGuess) await changeSetting('noGuess', true);
    host.newGame(session.size, { noGuess: true, noGuessLevel: level });
  }

  /** The switch shows the board, so it deals one of the other kind. In mid-game it only sets the next. */
  async function toggleNoGuess(): Promise<void> {
    const idleBoard = (): GameSetup | undefined =>
      session.game?.isUnderWay ? undefined : session.game?.setup;
    const noGuess = !(idleBoard() ?? session.settings).noGuess;
    await changeSetting('noGuess', noGuess);
    if (idleBoard()?.noGuess === !noGuess) host.newGame(session.size, { noGuess });
  }

  /** Any known board may be today's, and only the page knows the player's date. */
  function startBoard(start: () => Promise<void>): Promise<void> {
    return screens.showGameAfter(async () => {
      if (await panel.whenLoaded()) await start();
    });
  }

  const playDaily = (): Promise<void> => startBoard(() => session.startDaily());

  async function playBoardCode(code: unknown): Promise<void> {
    const challenge = typeof code === 'string' ? readChallenge(code) : await askForBoardCode();
    if (challenge) await startBoard(() => playChallenge(host, challenge));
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

  return {
    ...play,
    chooseDifficulty: () => chooseBoard(false),
    chooseBoard: () => chooseBoard(true),
    daily: playDaily,
    playBoardCode: (_, code) => playBoardCode(code),
    race: ({ reviewer }) => reviewer && startBoard(() => raceReplay(session, reviewer.game)),
    toggleNoGuess,
    playNoGuess: () => playNoGuess(session.settings.noGuessLevel),
    resume: chooseSavedGame,
    toggle: (_, argument) => toggle.run(argument),
    moveToEditor: () => panel.moveToEditor(),

    copyBoardCode,
    saveGame,
    copyChallenge: (source) => copyChallenge(host, source),
    copyDailyResult: (source) => copyDailyResult(host, source),
    exportData: () => exportRecords(storage),
    importData: () => importRecords(storage, startWorker),
    resetRecords: () => resetRecords(storage),
    toggleClassicLook: () =>
      changeSetting('appearance', session.settings.appearance === 'classic' ? 'theme' : 'classic'),
    openSettings: () =>
      vscode.commands.executeCommand('workbench.action.openSettings', `@ext:${extension.id}`),

    goToTerminal() {
      host.pause('away');
      return builds.activity?.canReveal
        ? builds.reveal()
        : vscode.commands.executeCommand('workbench.action.terminal.focus');
    },
    dismissActivity: () => builds.dismiss(),
  };
}

function changeSetting<Name extends keyof Settings>(name: Name, value: Settings[Name]): Thenable<void> {
  const configuration = vscode.workspace.getConfiguration('minesweeper');
  // A workspace value would hide a change to the user's.
  return configuration.update(name, value, configuration.inspect(name)?.workspaceValue === undefined);
}
