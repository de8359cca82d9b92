import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import * as vscode from 'vscode';

const PUBLIC_COMMANDS = `newGame chooseDifficulty toggle showLeaderboard showStatistics hint toggleOdds review
  daily copyBoardCode playBoardCode exportData importData resetRecords about`.split(/\s+/);

const DEFAULTS = {
  firstClick: 'opening',
  noGuess: false,
  questionMarks: true,
  leftClickOnMark: 'clear',
  timeLimit: 999,
  keysFollowPointer: false,
  appearance: 'theme',
  cellSize: 0,
  statusBarTimer: true,
  whenTaskEnds: 'announce',
};

const extension = vscode.extensions.getExtension('minesweeper.minesweeper')!;
const run = (name: string, ...args: unknown[]) =>
  vscode.commands.executeCommand(`minesweeper.${name}`, ...args);
const tabs = () => vscode.window.tabGroups.all.flatMap((group) => group.tabs);
const labels = () => tabs().map(({ label }) => label);
const activeLabel = () => vscode.window.tabGroups.activeTabGroup.activeTab?.label;

async function until(isTrue: () => boolean) {
  for (const deadline = Date.now() + 30_000; !isTrue(); await sleep(25))
    assert.ok(Date.now() < deadline, `Timed out waiting for ${isTrue}`);
}

/** VS Code answers in order, so every tab that was asked for before is known once this one is. */
async function openText() {
  const document = await vscode.workspace.openTextDocument({ content: '' });
  await vscode.window.showTextDocument(document, { preview: false });
  await until(() => activeLabel() === document.uri.path);
  return document.uri.path;
}

describe('in the extension host', () => {
  beforeEach(async () => {
    await vscode.commands.executeCommand('workbench.action.closeAllEditors');
    await until(() => tabs().length === 0);
  });

  it('is not active until a command is used', async () => {
    assert.equal(extension.isActive, false);
    await run('about');
    assert.equal(extension.isActive, true);
  });

  it('registers the public commands, and just those that it declares', async () => {
    await extension.activate();
    const registered = (await vscode.commands.getCommands()).filter((id) => id.startsWith('minesweeper.'));
    const declared = extension.packageJSON.contributes.commands.map(({ command }) => command);
    assert.deepEqual(registered.sort(), declared.sort());
    for (const name of PUBLIC_COMMANDS) assert.ok(registered.includes(`minesweeper.${name}`), name);
  });

  it('has the documented defaults', () => {
    const settings = vscode.workspace.getConfiguration('minesweeper');
    for (const [name, value] of Object.entries(DEFAULTS))
      assert.equal(settings.inspect(name)?.defaultValue, value, name);
  });

  it('opens one tab, and reuses it for every game and screen', async () => {
    await Promise.all([run('newGame'), run('newGame', { difficulty: 'hard' })]);
    await run('newGame', { width: 12, height: 10, mines: 20 });
    for (const name of ['showLeaderboard', 'showStatistics', 'about', 'daily', 'hint']) await run(name);
    const text = await openText();
    assert.deepEqual(labels(), ['Minesweeper', text]);
  });

  it('opens nothing and throws nothing for a bad argument', async () => {
    const sizes = [
      'hard',
      42,
      [],
      {},
      { difficulty: 'impossible' },
      { width: 9, height: 9, mines: 81 },
      { width: -1, height: 9, mines: 1 },
      { width: 9.5, height: 9, mines: 1 },
      { width: 1e9, height: 1e9, mines: 1 },
      { width: NaN, height: 9, mines: 1 },
    ];
    for (const size of sizes) await run('newGame', size);
    await run('playBoardCode', 'not a code');
    const text = await openText();
    assert.deepEqual(labels(), [text]);
  });

  it('opens nothing for a key that needs a board', async () => {
    for (const name of ['pause', 'toggleFlagMode', 'zoomIn', 'readStatus']) await run(name);
    const text = await openText();
    assert.deepEqual(labels(), [text]);
  });

  it('goes to the game and back to the editor that was active', async () => {
    await openText();
    const text = await openText();
    for (const label of ['Minesweeper', text, 'Minesweeper', text]) {
      await run('toggle');
      await until(() => activeLabel() === label);
    }
    assert.equal(tabs().length, 3);
  });
});
