/** The ways in which a game or a board leaves the extension. */
import { env, l10n, window } from 'vscode';
import { writeBoardCode } from '../../engine/formats/boardCode';
import { writeChallenge } from '../../engine/formats/challenge';
import { writeBoardFile, writeGameFile } from '../../engine/formats/minesweeperFile';
import { sizeOf } from '../../engine/rules/layout';
import type { GameRecord } from '../../engine/rules/recording';
import { GameError } from '../../engine/core/error';
import type { Grid } from '../../engine/core/grid';
import { finalShare, percentOf, type Rival } from '../../engine/protocol/race';
import { saveAs } from './files';
import type { Source } from '../play/actions';
import { localDay } from '../play/daily';
import { boardOf } from '../play/gameSetup';
import type { Host } from '../play/host';
import { asRival } from '../play/race';
import { describeError } from './dialogs';
import { sizeName } from './pickers';

export async function copyBoardCode(source: Source): Promise<void> {
  const { layout, start } = boardOf(await source.game());
  try {
    await env.clipboard.writeText(writeBoardCode(layout, start));
    source.notify({ kind: 'done', text: l10n.t('The board code is on the clipboard.') });
  } catch (error) {
    if (!(error instanceof GameError) || error.code !== 'board-too-large') throw error;
    const save = l10n.t('Save Board as File…');
    if (await window.showInformationMessage(describeError(error), save)) {
      await saveFile(`board-${fileStem(layout, Date.now())}`, writeBoardFile(layout, start), source);
    }
  }
}

export async function saveGame(source: Source): Promise<void> {
  const game = await source.game();
  await saveFile(fileStem(game.layout, game.endedAt ?? Date.now()), writeGameFile(game), source);
}

/** Copies the last win as a challenge. After a race against a colleague's challenge it is the reply, won or lost. */
export async function copyChallenge({ session, services }: Host, { notify }: Source): Promise<void> {
  const answers = session.game?.finished && session.game.setup.rival;
  const game = await session.lastGame();
  const result = await asRival(game, services.storage.records, answers);
  if (result.against === undefined && finalShare(result) < 1)
    throw new GameError('not-won', 'A challenge is made from a win, and your last game was not one.');
  await env.clipboard.writeText(messageOf(game, result));
  notify({ kind: 'done', text: l10n.t('Copied. Paste it into any chat.') });
}

/** Copies the day's first attempt as a challenge, won or lost. */
export async function copyDailyResult(host: Host, { notify }: Source): Promise<void> {
  const { records } = host.services.storage;
  const day = (host.screens.isGame && host.session.game?.setup.day) || host.session.today;
  const { firstAttempt, streak } = await records.daily(day);
  const game = firstAttempt && (await records.game(firstAttempt.id));
  if (!game) return;
  await env.clipboard.writeText(messageOf(game, await asRival(game, records), streak));
  notify({ kind: 'done', text: l10n.t('The result of your first attempt is on the clipboard.') });
}

/** A line for people, and then the code, which is all that is read back. */
function messageOf(game: GameRecord, result: Rival, streak = 0): string {
  const board = game.day ?? sizeName(sizeOf(game.layout));
  const name = result.name || l10n.t('I');
  const seconds = (result.duration / 1000).toFixed(2);
  const percent = percentOf(finalShare(result));
  const outcome =
    percent === 100
      ? l10n.t('Minesweeper, {0}: {1} won in {2} s', board, name, seconds)
      : l10n.t('Minesweeper, {0}: {1} cleared {2}% in {3} s', board, name, percent, seconds);
  const remarks = [
    result.paused && l10n.t('paused'),
    result.helped && l10n.t('with help'),
    result.repeated && l10n.t('not a first try'),
    streak > 0 && l10n.t('streak {0}', streak),
  ];
  const news = [outcome, ...remarks.filter(Boolean)].join(' · ');
  const line =
    result.against === undefined
      ? l10n.t('{0}. To race, paste this into Play Board Code:', news)
      : l10n.t('{0}. To see both results, paste this into Play Board Code:', news);
  return `${line}\n${writeChallenge(boardOf(game), result)}`;
}

/** Such as `2027-01-02-153045-9x9`. The time of day keeps one day's games apart. */
function fileStem({ width, height }: Grid, time: number): string {
  const date = new Date(time);
  return `${localDay(date)}-${date.toTimeString().slice(0, 8).replaceAll(':', '')}-${width}x${height}`;
}

async function saveFile(stem: string, bytes: Uint8Array, { notify }: Source): Promise<void> {
  const filters = { [l10n.t('Minesweeper')]: ['minesweeper'] };
  if (await saveAs(`${stem}.minesweeper`, filters, () => bytes))
    notify({ kind: 'done', text: l10n.t('The file was saved.') });
}
