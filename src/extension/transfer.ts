/** Export, import and reset. */
import * as vscode from 'vscode';
import { askForFile, fileName, readLimited, saveAs } from './files';
import { localDay } from './play/deal';
import { MAX_IMPORT_BYTES, type Storage } from './storage/storage';

type Records = Storage['records'];

const FILTERS = { JSON: ['json'] };

/** Says whether the records were written. */
export async function exportData(records: Records): Promise<boolean> {
  const target = await saveAs(`minesweeper-records-${localDay(new Date())}.json`, FILTERS, () =>
    records.exportAll(),
  );
  if (target)
    void vscode.window.showInformationMessage(
      vscode.l10n.t('Your records were exported to {0}.', fileName(target)),
    );
  return target !== undefined;
}

export async function importData(records: Records): Promise<void> {
  const source = await askForFile(FILTERS);
  if (!source) return;
  const { added, known } = await vscode.window.withProgress(
    { location: vscode.ProgressLocation.Window, title: vscode.l10n.t('Importing records…') },
    async () => records.importAll(await readLimited(source, MAX_IMPORT_BYTES)),
  );
  void vscode.window.showInformationMessage(
    vscode.l10n.t('Records imported: {0} new, {1} already here.', added, known),
  );
}

export async function resetRecords(records: Records): Promise<void> {
  const exportFirst = vscode.l10n.t('Export, Then Reset');
  const detail = vscode.l10n.t(
    'This deletes the leaderboard, the statistics and every past game. With Settings Sync on, the leaderboard is cleared on your other machines too.',
  );
  const choice = await vscode.window.showWarningMessage(
    vscode.l10n.t('Reset all Minesweeper records?'),
    { modal: true, detail },
    exportFirst,
    vscode.l10n.t('Reset'),
  );
  if (choice === undefined || (choice === exportFirst && !(await exportData(records)))) return;
  await records.reset();
}
