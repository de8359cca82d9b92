import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { COVERED, FLAG } from '../../src/engine/core/face';
import type { TestApi } from '../../src/extension/activate';
import { Player, until } from './player';

const PUBLIC_COMMANDS = `newGame chooseDifficulty toggle showLeaderboard showStatistics hint toggleOdds review
  daily copyBoardCode playBoardCode exportData importData resetRecords about resume practise`.split(/\s+/);

const DEFAULTS = {
  firstClick: 'opening',
  noGuess: false,
  noGuessLevel: 'any',
  location: 'editor',
  dimFinishedNumbers: false,
  questionMarks: true,
  leftClickOnMark: 'clear',
  timeLimit: 999,
  keysFollowPointer: false,
  appearance: 'theme',
  cellSize: 0,
  statusBarTimer: true,
  statusBarInvitation: true,
  whenTaskEnds: 'announce',
};

const extension = vscode.extensions.getExtension<TestApi>('minesweeper.minesweeper')!;
const run = (name: string, ...args: unknown[]) =>
  vscode.commands.executeCommand(`minesweeper.${name}`, ...args);
const tabs = () => vscode.window.tabGroups.all.flatMap((group) => group.tabs);
const labels = () => tabs().map(({ label }) => label);
const activeLabel = () => vscode.window.tabGroups.activeTabGroup.activeTab?.label;

const configure = (name: string, value: unknown) =>
  vscode.workspace.getConfiguration('minesweeper').update(name, value, vscode.ConfigurationTarget.Global);

/** VS Code answers in order, so every tab that was asked for before is known once this one is. */
async function openText() {
  const document = await vscode.workspace.openTextDocument({ content: '' });
  await vscode.window.showTextDocument(document, { preview: false });
  await until(() => activeLabel() === document.uri.path);
  return document.uri.path;
}

describe('at start-up', () => {
  it("reads the game's code only on first use", async () => {
    const isLoaded = () => Object.keys(require.cache).some((path) => /dist.node.game\.js$/.test(path));
    await extension.activate();
    assert.equal(isLoaded(), false);
    await run('about');
    assert.equal(isLoaded(), true);
  });
});

describe('in the extension host', () => {
  let api: TestApi;
  let player: Player;
  /** The errors that the player has been shown. */
  let errors: string[];

  before(async () => {
    api = await extension.activate();
    // VS Code hands the same API object to every file in the extension's folder, this one too.
    for (const name of ['showErrorMessage', 'showWarningMessage'])
      vscode.window[name] = async (message) => void errors.push(message);
  });

  /** All that is left afterwards is what was stored. */
  async function restart() {
    await api.stop();
    await vscode.commands.executeCommand('workbench.action.closeAllEditors');
    await until(() => tabs().length === 0);
    player = new Player(await api.load());
  }

  beforeEach(async () => {
    errors = [];
    await restart();
  });

  afterEach(async () => {
    const { notice } = player.app.host.state();
    for (const name of ['firstClick', 'noGuess']) await configure(name, undefined);
    assert.deepEqual([errors, notice?.kind === 'problem' && notice], [[], false]);
  });

  it('registers the public commands, and just those that it declares', async () => {
    // VS Code adds commands of its own for a view.
    const registered = (await vscode.commands.getCommands()).filter((id) => /^minesweeper\.\w+$/.test(id));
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

  it('refuses a bad argument with its cause, and opens nothing', async () => {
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
    for (const size of sizes) await assert.rejects(run('newGame', size), /difficulty|width|mines/);
    await assert.rejects(run('playBoardCode', 'not a code'), /board code/);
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
      await until(() => player.app.panel.keyboard.isInGame === (label !== text));
    }
    assert.equal(tabs().length, 3);
  });

  it('follows firstClick, and reads a bad value as the default', async () => {
    // With all but nine cells mined, only a promised opening shows a 0.
    async function opensBlank(firstClick: unknown) {
      await configure('firstClick', firstClick);
      await run('newGame', { width: 9, height: 9, mines: 72 });
      await player.move('open', 40);
      return player.game.faces[40] === 0;
    }
    assert.deepEqual([await opensBlank('safe'), await opensBlank(7)], [false, true]);
  });

  it('deals in the worker, restores the game from the disk, and keeps its win', async () => {
    await configure('noGuess', true);
    await run('newGame', { difficulty: 'medium' });
    await player.move('open', 136);
    const flag = player.game.faces.indexOf(COVERED);
    await player.move('mark', flag);
    const { id, faces, noGuess } = player.game;
    assert.deepEqual([faces[flag], noGuess], [FLAG, true]);

    await restart();
    await run('toggle');
    await until(() => player.game);
    assert.deepEqual([player.game.id, player.game.faces], [id, faces]);
    await player.app.host.receive({ type: 'action', name: 'resumePlay' });
    // Twice more takes the mark through its cycle and off.
    for (let marks = 0; marks < 2; marks++) await player.move('mark', flag);
    await player.finish();
    await until(() => player.app.host.state().ending?.rank === 1);

    await restart();
    await run('showLeaderboard');
    await until(() => JSON.stringify(player.app.host.state().screen).includes(id));
    await run('review');
    await until(() => player.app.host.state().review);
    assert.equal(player.app.host.state().screen.replay.timeline.result, 'won');
  });

  it('reports a damaged file, which also shows that this suite would hear of any other error', async () => {
    await api.stop();
    await vscode.workspace.fs.writeFile(
      vscode.Uri.joinPath(api.storageUri, 'games/cut.json'),
      Buffer.from('{'),
    );
    await restart();
    await run('showStatistics');
    await until(() => errors.length > 0);
    assert.match(errors.pop()!, /damaged/);
  });
});
