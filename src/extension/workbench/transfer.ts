/** The dialogs for exporting, importing and resetting the player's records. */
import * as vscode from 'vscode';
import { GameError } from '../../engine/core/error';
import { inert } from '../../engine/core/text';
import { fileName, readLimited, saveAs } from './files';
import { REAL_TIME } from '../play/clock';
import { localDay } from '../play/daily';
import type { ImportResult, Progress } from '../storage/backup';
import { MAX_IMPORT_BYTES } from '../storage/exportFile';
import type { Storage } from '../storage/storage';
import { JobRunner, type StartWorker } from '../worker/jobRunner';

const FILTERS = { JSON: ['json'] };

/** Says whether the records were written. */
export async function exportRecords({ backup }: Storage): Promise<boolean> {
  const target = await saveAs(`minesweeper-records-${localDay(new Date())}.json`, FILTERS, () =>
    withProgress(vscode.l10n.t('Exporting records…'), true, (progress) => backup.exportAll(progress)),
  );
  if (target)
    void vscode.window.showInformationMessage(
      vscode.l10n.t('Your records were exported to {0}.', inert(fileName(target))),
    );
  return target !== undefined;
}

export async function importRecords({ backup }: Storage, startWorker: StartWorker): Promise<void> {
  const source = (await vscode.window.showOpenDialog({ filters: FILTERS }))?.[0];
  if (!source) return;
  const importFile = async (progress: Progress): Promise<ImportResult> => {
    // The import has its own worker, so that hints don't wait for it and closing the game doesn't stop it.
    const jobs = new JobRunner(startWorker, REAL_TIME, () => undefined);
    progress.signal.onabort = () => jobs.dispose();
    return backup.importAll(await readLimited(source, MAX_IMPORT_BYTES), progress, (bytes) =>
      jobs.run('readExport', bufferOf(bytes)).finally(() => jobs.dispose()),
    );
  };
  const title = vscode.l10n.t('Importing records…');
  const { added, known, total, stopped } = await withProgress(title, true, importFile);
  const left = total - added - known;
  if (typeof stopped === 'object') {
    throw new GameError(
      'import-failed',
      'The import stopped: {0} new, {1} already here, {2} not imported. Is the disk full or read-only? Import the file again to finish. ({3})',
      added,
      known,
      left,
      stopped.cause,
    );
  }
  const cancelled =
    added === 0
      ? vscode.l10n.t('Import cancelled. No games were added.')
      : vscode.l10n.t(
          'Import cancelled: {0} new, {1} not imported. Import the file again to finish.',
          added,
          left,
        );
  void vscode.window.showInformationMessage(
    stopped ? cancelled : vscode.l10n.t('Records imported: {0} new, {1} already here.', added, known),
  );
}

/** The bytes are copied only if they share their buffer, which then must not be moved to the worker. */
function bufferOf(bytes: Uint8Array): ArrayBufferLike {
  return bytes.length === bytes.buffer.byteLength ? bytes.buffer : new Uint8Array(bytes).buffer;
}

export async function resetRecords(storage: Storage): Promise<void> {
  const exportFirst = vscode.l10n.t('Export, Then Reset');
  const detail = vscode.l10n.t(
    'This deletes the leaderboard, the statistics, every past game and your practice progress, in every VS Code profile on this machine. Saved games stay. With Settings Sync on, the leaderboard is cleared on your other machines too.',
  );
  const choice = await vscode.window.showWarningMessage(
    vscode.l10n.t('Reset all Minesweeper records?'),
    { modal: true, detail },
    exportFirst,
    vscode.l10n.t('Reset'),
  );
  if (choice === undefined || (choice === exportFirst && !(await exportRecords(storage)))) return;
  await withProgress(vscode.l10n.t('Deleting records…'), false, ({ report }) => storage.backup.reset(report));
}

function withProgress<T>(
  title: string,
  cancellable: boolean,
  job: (progress: Progress) => Promise<T>,
): Thenable<T> {
  const options = { location: vscode.ProgressLocation.Notification, title, cancellable };
  return vscode.window.withProgress(options, (bar, token) => {
    const cancelling = new AbortController();
    token.onCancellationRequested(() => cancelling.abort());
    let shown = 0;
    // Each report is a message to the window, so only whole percents are sent.
    const report = (share: number): void => {
      const percent = Math.floor(share * 100);
      if (percent <= shown) return;
      bar.report({ increment: percent - shown });
      shown = percent;
    };
    return job({ report, signal: cancelling.signal });
  });
}
