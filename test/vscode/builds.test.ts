// What only real terminals, shells and tasks can show. Work runs side by side, so that its 5 seconds pass once.
import assert from 'node:assert/strict';
import { existsSync, mkdirSync, readFileSync, readdirSync } from 'node:fs';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { condaProgram } from '../../scripts/programs';
import { BUILD_FILES, Builds } from './support/builds';
import { COVERED_CELL, assertHidden, startGame } from './support/midGame';
import { Player } from './support/player';
import { LAPTOP } from './support/rooms';
import { sharedWindow } from './support/shared';
import { applySettings, finishedGames, tab } from './support/surroundings';
import { EXTENSION_ID, runCommand, until } from './support/workbench';

const SHELLS = {
  bash: { path: 'bash' },
  zsh: { path: condaProgram('zsh') },
  fish: { path: condaProgram('fish') },
  pwsh: { path: condaProgram('pwsh', 'powershell') },
};

const SETTINGS = {
  'terminal.integrated.profiles.linux': SHELLS,
  'terminal.integrated.defaultProfile.linux': 'bash',
  'terminal.integrated.env.linux': { POWERSHELL_TELEMETRY_OPTOUT: '1', POWERSHELL_UPDATECHECK: 'Off' },
  'terminal.integrated.gpuAcceleration': 'off',
  // Sticky scroll draws a second terminal inside the first.
  'terminal.integrated.stickyScroll.enabled': false,
  // Newer versions of VS Code name an agent's terminal after its title by themselves.
  'terminal.integrated.tabs.title': '${sequence}',
};

describe('waiting on a build', () => {
  let builds: Builds;
  let player: Player;
  const shared = sharedWindow({
    browser: LAPTOP.browser,
    files: BUILD_FILES,
    settings: SETTINGS,
    setUp: ({ vscode, page }) => (builds = new Builds(vscode, page)),
  });

  const line = () => player.byId('activity');
  const shows = (text: RegExp) => line().locator('.label', { hasText: text }).waitFor();
  const showsNothing = () => line().locator('.label').waitFor({ state: 'detached' });
  const dismiss = () => line().getByRole('button', { name: 'Dismiss' }).click();
  const invitation = () => shared.page.locator(`[id="${EXTENSION_ID}.invitation"]`);

  /** A game in progress, with no terminals and nothing on the line. */
  async function startAfresh(whenTaskEnds = 'announce') {
    await applySettings(shared, { 'minesweeper.whenTaskEnds': whenTaskEnds });
    if (await shared.page.locator('.xterm').count())
      await runCommand(shared.page, 'Terminal: Kill All Terminals');
    ({ player } = await startGame(shared.page));
    if (await line().getByLabel('Dismiss').count()) await dismiss();
    await showsNothing();
  }

  async function backToBoard() {
    await player.click(0);
    await player.waitForStatus('playing');
  }

  /** All that the extension has stored: its folder, and its two mementos, which code-server keeps in the browser. */
  async function everythingStored() {
    const mementos = await shared.page.evaluate(async (id) => {
      const result = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
      const values = [];
      for (const { name } of await indexedDB.databases()) {
        if (!name?.startsWith('vscode-web-state-db')) continue;
        const database = await result(indexedDB.open(name));
        values.push(await result(database.transaction('ItemTable').objectStore('ItemTable').get(id)));
        database.close();
      }
      return values;
    }, EXTENSION_ID);
    const files = readdirSync(shared.vscode.storage, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => readFileSync(join(entry.parentPath, entry.name), 'utf8'));
    return [...mementos, ...files].join('\n');
  }

  // It comes first, since it needs someone who has never played.
  it('invites only someone who has played, estimates a second run, and keeps no secret', async () => {
    const command = 'NPM_TOKEN=hunter2 ./job publish --token hunter3';
    await builds.openTerminal();
    await builds.type('publish', command);
    await builds.outlastBrief('publish');
    assert.equal(existsSync(shared.vscode.storage), false);
    assert.equal(await shared.page.locator('[id^="minesweeper."], .notification-toast').count(), 0);

    ({ player } = await startGame(shared.page));
    await shows(/^\.\/job publish --token •••, (0:(0[5-9]|[1-5]\d)|[1-9]:\d\d)$/);
    assert.doesNotMatch(await player.frame.content(), /hunter/);
    await player.click(41);
    await until(() => finishedGames(shared.vscode).length > 0, 'the loss to be stored');
    await player.byId('ending').waitFor();
    await tab(shared.page, 'Minesweeper').click({ button: 'middle' });
    await invitation()
      .getByText(/^\s*Minesweeper$/)
      .waitFor();
    await applySettings(shared, { 'minesweeper.statusBarInvitation': false });
    await invitation().waitFor({ state: 'hidden' });
    await applySettings(shared, {});
    await invitation().waitFor();
    await builds.finish('publish', 0);
    await invitation().waitFor({ state: 'hidden' });

    await builds.type('publish', command);
    await invitation()
      .getByText(/Minesweeper, about \d:\d[05] left/)
      .click();
    player = await Player.find(shared.page);
    await shows(/^\.\/job publish --token •••, (about \d:\d\d left|longer than usual, \d:\d\d)$/);
    assert.ok(Number(await line().getAttribute('data-usual')) > 5);
    await line().locator('.activity-bar').waitFor();
    await invitation().waitFor({ state: 'hidden' });
    await until(async () => (await everythingStored()).includes('"runs":[['), 'the run to be stored');
    assert.doesNotMatch(await everythingStored(), /hunter|publish|job/);
  });

  it('tells a success, a failure and a stop apart in bash, zsh, fish and PowerShell', async () => {
    await startAfresh();
    // VS Code leaves shell integration out of the zsh for which it has to make this folder.
    mkdirSync(join(tmpdir(), `${userInfo().username}-code-server-zsh`), { recursive: true });
    const names = Object.keys(SHELLS);
    async function typeInEach(jobIn = (name) => name) {
      for (const [index, name] of [...names.entries()].reverse()) {
        await builds.goToTerminal(index);
        await builds.type(jobIn(name));
      }
    }
    for (const name of names) {
      await builds.openTerminal(name);
      await builds.type(name);
    }
    await line().getByText('3 more running').waitFor();
    for (const name of names) {
      await builds.finish(name, 0);
      await shows(new RegExp(`^./job ${name} succeeded`));
    }

    await typeInEach();
    await line().getByText('3 more running').waitFor();
    for (const name of names) {
      await builds.finish(name, 3);
      await shows(new RegExp(`^./job ${name} failed${name === 'pwsh' ? ',' : ' with exit code 3,'}`));
    }
    await line().getByText('3 more failed').waitFor();

    // PowerShell gives the same code for Ctrl+C as for a failure, so there only a server's stop can be told.
    await typeInEach((name) => (name === 'pwsh' ? 'dev' : name));
    // The server began first, so by now it is no longer brief either.
    await line().getByText('2 more running').waitFor();
    for (const index of names.keys()) {
      await builds.goToTerminal(index);
      await shared.page.keyboard.press('Control+c');
      await until(
        async () => (await builds.terminal.locator('.terminal-command-decoration.error').count()) === 2,
        'the stop',
      );
    }
    // Any news of the stops would come before this task's.
    await builds.runTask('compile');
    await shows(/^compile, /);
    assert.equal(await line().locator('.more').count(), 0);
  });

  it("follows each agent's titles, goes to the one that waits, and pauses if set to", async () => {
    const agents = {
      claude: ['⠂ Fix the login', '✳ Fix the login'],
      newerClaude: ['◐ Write the tests', '✳ Write the tests'],
      gemini: ['✦  Working… (shop)', '✋  Action Required (shop)'],
      codex: ['⠋ shop', 'shop'],
    };
    await startAfresh('pause');
    for (const [name, [working]] of Object.entries(agents)) {
      await builds.openTerminal();
      builds.setTitle(name, working);
      await builds.type(name);
      await shows(new RegExp(`^Agent is working: ${working.slice(1).trim().split(' ')[0]}`));
    }
    await sleep(5000);
    await line().getByText('3 more running').waitFor();
    await backToBoard();
    for (const [name, [, waiting]] of Object.entries(agents)) {
      builds.setTitle(name, waiting);
      const news = `Agent is waiting for you: ${waiting.replace(/^\W+/, '')}`;
      await player.frame.locator('.pause-card', { hasText: news }).waitFor();
      assert.equal(await line().getAttribute('data-state'), 'waiting');
    }
    builds.setTitle('codex', agents.codex[0]);
    await shows(/^Agent is working: shop$/);
    await builds.finish('codex', 130);
    await shows(/^Agent is waiting for you: Action Required/);
    await shared.page.keyboard.press('`');
    await shared.page.locator('.xterm.focus', { hasText: './job gemini' }).waitFor();
    await shows(/^Agent is waiting for you: Write the tests$/);
  });

  it("keeps a task's failure, in a narrow tab too, until ` goes to its terminal", async () => {
    await startAfresh();
    await builds.runTask('build');
    await shows(/^npm: build, 0:/);
    const place = await player.centreOf(COVERED_CELL);
    await builds.finish('build', 2);
    await shows(/^npm: build failed with exit code 2, /);
    assert.deepEqual(await player.centreOf(COVERED_CELL), place);

    // VS Code keeps an editor as wide as the terminal below it, so the page itself is narrowed.
    const iframe = await player.frame.frameElement();
    const setWidth = (width: string) =>
      iframe.evaluate(({ style }, width) => (style.maxWidth = width), width);
    await setWidth('220px');
    await player.frame.waitForFunction(() => innerWidth <= 220);
    const boxOf = (part) => part.evaluate((element) => element.getBoundingClientRect().toJSON());
    const [whole, verdict, button] = await Promise.all(
      [line(), line().getByText('failed', { exact: true }), line().getByLabel('Dismiss')].map(boxOf),
    );
    assert.deepEqual([whole.height, verdict.right <= button.left, button.right <= 220], [24, true, true]);
    await setWidth('');

    await shared.page.locator('.explorer-item', { hasText: '.vscode' }).click();
    await builds.runTask('bundle');
    await shows(/^bundle, /);
    await line().getByText('1 more failed').waitFor();
    // The task has taken over the last one's terminal, and the line can lead there.
    await line().locator('.summary:enabled').waitFor();
    await builds.terminal.locator('.xterm', { hasText: './job bundle' }).click();
    await shared.page.keyboard.press('Control+c');
    await shows(/^npm: build failed/);
    await backToBoard();
    await shared.page.keyboard.press('`');
    await shared.page.locator('.xterm.focus').waitFor();
    await showsNothing();
    await assertHidden(player);
  });

  it('shows no line at all if set to, and else says that the debugger has stopped', async () => {
    await startAfresh();
    await builds.runTask('deploy');
    await shows(/^deploy, /);
    await applySettings(shared, { 'minesweeper.whenTaskEnds': 'nothing' });
    await showsNothing();
    await applySettings(shared, {});

    await runCommand(shared.page, 'Debug: Start Debugging');
    await tab(shared.page, 'stop.js').waitFor();
    await tab(shared.page, 'Minesweeper').click();
    await shows(/^The debugger stopped in My Program$/);
    await backToBoard();
    await shared.page.keyboard.press('`');
    await shared.page.locator('.tab.active', { hasText: 'stop.js' }).waitFor();
  });
});
