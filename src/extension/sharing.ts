/** The ways in which a game or a board leaves the extension. */
import * as vscode from 'vscode';
import { writeBoardCode } from '../engine/formats/boardCode';
import { writeBoardFile, writeGameFile } from '../engine/formats/minesweeperFile';
import type { Recording } from '../engine/rules/recording';
import { GameError } from '../engine/shared/error';
import { threeBVPerSecond } from '../engine/shared/summary';
import { saveAs } from './fileDialogs';
import { boardOf, localDay } from './game/deal';
import { describeError } from './notify';
import type { PanelLink } from './panel/panelLink';
import type { Storage } from './storage/storage';

export async function copyBoardCode(game: Recording, link: PanelLink): Promise<void> {
  const { layout, start } = boardOf(game);
  try {
    await vscode.env.clipboard.writeText(writeBoardCode(layout, start));
    link.update({ notice: { kind: 'code-copied' } });
  } catch (error) {
    if (!(error instanceof GameError) || error.code !== 'board-too-large') throw error;
    const save = vscode.l10n.t('Save Board as File…');
    if (await vscode.window.showInformationMessage(describeError(error), save)) {
      await saveFile(`board-${layout.width}x${layout.height}`, writeBoardFile(layout, start), link);
    }
  }
}

export function saveGame(
  game: Recording & { readonly player?: string; readonly endedAt?: number },
  link: PanelLink,
): Promise<void> {
  const day = localDay(new Date(game.endedAt ?? Date.now()));
  return saveFile(`${day}-${game.layout.width}x${game.layout.height}`, writeGameFile(game), link);
}

/** The day's first attempt, as one line that gives nothing of the board away. */
export async function copyDailyResult(
  day: string | undefined,
  records: Storage['records'],
  link: PanelLink,
): Promise<void> {
  if (day === undefined) return;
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
  link.update({ notice: { kind: 'result-copied' } });
}

async function saveFile(stem: string, bytes: Uint8Array, link: PanelLink): Promise<void> {
  const filters = { [vscode.l10n.t('Minesweeper')]: ['minesweeper'] };
  if (await saveAs(`${stem}.minesweeper`, filters, () => bytes)) link.update({ notice: { kind: 'saved' } });
}
