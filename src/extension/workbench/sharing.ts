/** The ways in which a game or a board leaves the extension. */
import * as vscode from 'vscode';
import { writeBoardCode } from '../../engine/formats/boardCode';
import { writeBoardFile, writeGameFile } from '../../engine/formats/minesweeperFile';
import type { Recording } from '../../engine/rules/recording';
import { GameError } from '../../engine/core/error';
import type { Grid } from '../../engine/core/grid';
import type { Notice } from '../../engine/protocol/panelState';
import { threeBVPerSecond } from '../../engine/protocol/summary';
import { saveAs } from './files';
import { localDay } from '../play/daily';
import { boardOf } from '../play/gameSetup';
import { describeError } from './dialogs';
import type { Storage } from '../storage/storage';

type Notify = (notice: Notice) => void;

export async function copyBoardCode(game: Recording, notify: Notify): Promise<void> {
  const { layout, start } = boardOf(game);
  try {
    await vscode.env.clipboard.writeText(writeBoardCode(layout, start));
    notify({ kind: 'code-copied' });
  } catch (error) {
    if (!(error instanceof GameError) || error.code !== 'board-too-large') throw error;
    const save = vscode.l10n.t('Save Board as File…');
    if (await vscode.window.showInformationMessage(describeError(error), save)) {
      await saveFile(`board-${fileStem(layout, Date.now())}`, writeBoardFile(layout, start), notify);
    }
  }
}

export function saveGame(
  game: Recording & { readonly player?: string; readonly endedAt?: number },
  notify: Notify,
): Promise<void> {
  return saveFile(fileStem(game.layout, game.endedAt ?? Date.now()), writeGameFile(game), notify);
}

/** The day's first attempt, as one line that gives nothing of the board away. */
export async function copyDailyResult(
  day: string,
  records: Storage['records'],
  notify: Notify,
): Promise<void> {
  const { firstAttempt: attempt, streak } = await records.daily(day);
  if (!attempt) return;
  const { l10n } = vscode;
  const seconds = (attempt.duration / 1000).toFixed(2);
  const cleared = Math.floor((100 * attempt.solvedThreeBV) / attempt.threeBV);
  const speed = (threeBVPerSecond(attempt) ?? 0).toFixed(2);
  const result =
    attempt.result !== 'won'
      ? l10n.t('Minesweeper {0}: {1}% cleared in {2} s', day, cleared, seconds)
      : attempt.assisted
        ? l10n.t('Minesweeper {0}: won with help in {1} s', day, seconds)
        : l10n.t('Minesweeper {0}: won in {1} s, {2} 3BV/s, streak {3}', day, seconds, speed, streak);
  await vscode.env.clipboard.writeText(result);
  notify({ kind: 'result-copied' });
}

/** Such as `2027-01-02-153045-9x9`. The time of day keeps one day's games apart. */
function fileStem({ width, height }: Grid, time: number): string {
  const date = new Date(time);
  return `${localDay(date)}-${date.toTimeString().slice(0, 8).replaceAll(':', '')}-${width}x${height}`;
}

async function saveFile(stem: string, bytes: Uint8Array, notify: Notify): Promise<void> {
  const filters = { [vscode.l10n.t('Minesweeper')]: ['minesweeper'] };
  if (await saveAs(`${stem}.minesweeper`, filters, () => bytes)) notify({ kind: 'saved' });
}
