/** The quick picks and input boxes that choose what to play. */
import * as vscode from 'vscode';
import { readChallenge, type Challenge } from '../../engine/formats/challenge';
import { measure } from '../../engine/records/metrics';
import { recordOf, type SavedGame } from '../../engine/rules/recording';
import {
  MAX_SIDE,
  MIN_SIDE,
  PRESETS,
  PRESET_NAMES,
  difficultyOf,
  parseSize,
  type BoardSize,
  type Difficulty,
} from '../../engine/core/boardSize';
import { minutes, wholeSeconds } from '../../engine/core/clock';
import type { Daily } from '../../engine/protocol/panelState';
import { percentOf } from '../../engine/protocol/race';
import { dailyStatus } from '../play/daily';
import type { Host } from '../play/host';
import { describeError, focusHasSettled } from './dialogs';
import { NO_GUESS_LEVELS, type Settings } from './settings';

const { l10n } = vscode;

type LevelSetting = Settings['noGuessLevel'];

interface Item<Value> extends vscode.QuickPickItem {
  readonly value?: Value;
  readonly isCurrent?: boolean;
}

type BoardChoice = BoardSize | SavedGame | 'level' | 'saved' | 'daily' | 'code' | 'sprint';

/** The toolbar shows the `whole` picker. The command shows only the sizes, and the level if no-guess is on. */
export async function askForBoard(host: Host, whole: boolean): Promise<BoardChoice | undefined> {
  const { size: current, settings, today } = host.session;
  const { saves, records } = host.services.storage;
  const [saved, usualTimes, daily] = await Promise.all([
    saves.list(),
    records.usualTimes(),
    whole && dailyStatus(records, today),
  ]);
  const { game } = host.session;
  const others = saved.filter(({ id }) => id !== game?.setup.id);
  const waiting = game?.clock.running ? others : saved;
  const difficulty = difficultyOf(current);
  const items: Item<BoardChoice | 'custom'>[] = [];
  for (const name of PRESET_NAMES) {
    const [size, usual, resume] = [PRESETS[name], usualTimes[name], resumeRow(waiting, name)];
    const usually = usual !== undefined && l10n.t('usually {0}', minutes(usual));
    const description = [describeSize(size), usually].filter(Boolean).join(' · ');
    const isCurrent = name === difficulty;
    if (resume) items.push({ ...resume, isCurrent });
    const label = resume ? l10n.t('New {0} board', sizeName(size)) : sizeName(size);
    items.push({ label, description, value: size, isCurrent: isCurrent && !resume });
  }
  const custom = resumeRow(waiting, 'custom');
  if (custom) items.push(custom);
  const isCurrent = difficulty === 'custom';
  items.push(
    {
      label: l10n.t('Custom…'),
      description: isCurrent ? describeSize(current) : '',
      value: 'custom',
      isCurrent,
    },
    { label: '', kind: vscode.QuickPickItemKind.Separator },
  );
  if (whole || settings.noGuess) {
    const description = levelWords(settings.noGuessLevel).label;
    items.push({ label: l10n.t('No-guess Level…'), description, value: 'level' });
  }
  if (daily) {
    items.push(
      { label: l10n.t("Today's Board"), description: describeDaily(daily), value: 'daily' },
      { label: l10n.t('Board Code…'), description: l10n.t('A board that someone shared'), value: 'code' },
      { label: l10n.t('Sprint'), description: l10n.t('Thirty seconds of mixed puzzles'), value: 'sprint' },
    );
  }
  if (whole && others.length > 0) {
    const description = l10n.t('{0} unfinished', others.length);
    items.push({ label: l10n.t('Saved Games…'), description, value: 'saved' });
  }

  const choice = (await pick(l10n.t('Choose a board'), items))?.value;
  if (choice !== 'custom') return choice;
  return askFor(parseSize, {
    title: l10n.t('Custom Board'),
    prompt: l10n.t(
      'Width, height and mines, such as 30x16 99. Each side is from {0} to {1}.',
      MIN_SIDE,
      MAX_SIDE,
    ),
    value: `${current.width}x${current.height} ${current.mines}`,
  });
}

/** The row of the newest waiting game of a difficulty. Today's Board has a row of its own. */
function resumeRow(games: readonly SavedGame[], difficulty: Difficulty): Item<SavedGame> | undefined {
  const game = games
    .toSorted((a, b) => b.savedAt - a.savedAt)
    .find(({ size, day }) => day === undefined && difficultyOf(size) === difficulty);
  if (!game) return undefined;
  const { solvedThreeBV, threeBV } = measure(recordOf(game));
  const label = l10n.t('{0} · {1}% done', sizeName(game.size), percentOf(solvedThreeBV / threeBV));
  return { label, description: describeProgress(game), value: game };
}

export async function askForLevel(current: LevelSetting): Promise<LevelSetting | undefined> {
  const items = NO_GUESS_LEVELS.map((value) => ({
    ...levelWords(value),
    value,
    isCurrent: value === current,
  }));
  return (await pick(l10n.t('Choose the logic that a no-guess board needs'), items))?.value;
}

/** Newest first. Each row has a button that discards its game. */
export async function askForSavedGame(
  games: readonly SavedGame[],
): Promise<{ readonly id: string; readonly discard: boolean } | undefined> {
  const tooltip = l10n.t('Discard: keep it in the history as unfinished');
  const buttons = [{ iconPath: new vscode.ThemeIcon('trash'), tooltip }];
  const items = games
    .toSorted((a, b) => b.savedAt - a.savedAt)
    .map((game) => ({ label: gameName(game), description: describeProgress(game), value: game.id, buttons }));
  const picked = await pick(l10n.t('Choose a game to resume'), items);
  return picked && { id: picked.value, discard: picked.byButton };
}

export function askForBoardCode(): Promise<Challenge | undefined> {
  return askFor(readChallenge, {
    title: l10n.t('Play Board Code'),
    prompt: l10n.t('Paste a board code, its link, or a whole challenge.'),
    // The player may have to go and fetch the code.
    ignoreFocusOut: true,
  });
}

/** Counts our quick picks on screen. A prompt that replaces one need not wait for the focus to settle. */
let openPickers = 0;

/** A quick pick that ticks its current item, and starts on it. */
async function pick<Value>(
  placeholder: string,
  items: readonly Item<Value>[],
): Promise<{ value: Value; byButton: boolean } | undefined> {
  if (openPickers === 0) await focusHasSettled();
  const picker = vscode.window.createQuickPick<Item<Value>>();
  const hasTick = items.some(({ isCurrent }) => isCurrent);
  picker.placeholder = placeholder;
  picker.items = items.map((item) =>
    hasTick ? { ...item, iconPath: new vscode.ThemeIcon(item.isCurrent ? 'check' : 'blank') } : item,
  );
  if (hasTick) picker.activeItems = picker.items.filter(({ isCurrent }) => isCurrent);
  openPickers++;
  const [item, byButton] = await new Promise<[Item<Value>?, boolean?]>((resolve) => {
    picker.onDidAccept(() => resolve([picker.selectedItems.at(0)]));
    picker.onDidTriggerItemButton(({ item }) => resolve([item, true]));
    picker.onDidHide(() => resolve([]));
    picker.show();
  });
  // The picker stays for one more turn, so that a following prompt replaces it without the focus moving.
  setTimeout(() => {
    openPickers--;
    picker.dispose();
  });
  return item?.value === undefined ? undefined : { value: item.value, byButton: byButton ?? false };
}

/** An input box that is checked as it is typed. */
async function askFor<Value>(
  parse: (text: string) => Value,
  options: vscode.InputBoxOptions,
): Promise<Value | undefined> {
  const validateInput = (text: string): string | undefined => {
    try {
      parse(text);
      return undefined;
    } catch (error) {
      return describeError(error);
    }
  };
  if (openPickers === 0) await focusHasSettled();
  const text = await vscode.window.showInputBox({ ...options, validateInput });
  return text === undefined ? undefined : parse(text);
}

function describeSize({ width, height, mines }: BoardSize): string {
  return mines === 1
    ? l10n.t('{0}×{1}, 1 mine', width, height)
    : l10n.t('{0}×{1}, {2} mines', width, height, mines);
}

export function sizeName(size: BoardSize): string {
  const names = { easy: l10n.t('Easy'), medium: l10n.t('Medium'), hard: l10n.t('Hard'), custom: undefined };
  return names[difficultyOf(size)] ?? describeSize(size);
}

function levelWords(level: LevelSetting): { label: string; description: string } {
  const words = {
    any: [l10n.t('Any level'), l10n.t('Whatever comes. Ranked')],
    simple: [l10n.t('Simple'), l10n.t('One number at a time is enough. Unranked')],
    patterns: [l10n.t('Patterns'), l10n.t('Needs two numbers together. Unranked')],
    deep: [l10n.t('Deep'), l10n.t('Needs three or more numbers together. Unranked')],
  };
  return { label: words[level][0], description: words[level][1] };
}

function describeDaily({ day, streak, done }: Daily): string {
  const state = done ? l10n.t('Done') : l10n.t('The same for everyone');
  return [day, state, streak > 0 && l10n.t('Daily streak: {0}', streak)].filter(Boolean).join(' · ');
}

function gameName({ size, origin, day, noGuess, level }: SavedGame): string {
  if (day !== undefined) return l10n.t('The board of {0}', day);
  const ordinary = origin === 'shared' ? l10n.t('Shared board') : noGuess && l10n.t('No-guess');
  const kind = level ? levelWords(level).label : ordinary;
  return [sizeName(size), kind].filter(Boolean).join(' · ');
}

function describeProgress({ duration, savedAt, forked }: SavedGame): string {
  const played = l10n.t('{0} s played', wholeSeconds(duration));
  return [played, describeAge(savedAt), forked && l10n.t('Played in two windows')]
    .filter(Boolean)
    .join(' · ');
}

/** This gives an age and not a date, since the host may be in another time zone than the player. */
function describeAge(time: number): string {
  const words = new Intl.RelativeTimeFormat(l10n.bundle ? 'zh-CN' : 'en');
  const past = Math.max(1, Math.round((Date.now() - time) / 60_000));
  if (past < 60) return words.format(-past, 'minute');
  if (past < 1440) return words.format(-Math.round(past / 60), 'hour');
  return words.format(-Math.round(past / 1440), 'day');
}
