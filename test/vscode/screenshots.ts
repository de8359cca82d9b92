// Makes the README's pictures by playing the packaged extension in real VS Code.
// Its arguments choose among the scenes at the end of this file; with none it makes them all.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { debianProgram } from '../../scripts/programs';
import { packageExtension } from '../../scripts/run';
import { generateNoGuess } from '../../src/engine';
import { PRESETS } from '../../src/engine/core/boardSize';
import { neighbours } from '../../src/engine/core/grid';
import { COIN_TOSS, pictureOf } from './support/boards';
import { inChinese } from './support/chinese';
import { execute } from './support/commands';
import { Player } from './support/player';
import { LAPTOP, moveTo, setUpDesk } from './support/rooms';
import { THEMES, switchTheme } from './support/themes';
import { runCommand, startVSCode, until, type Options, type VSCode } from './support/workbench';

const FOLDER = 'docs/images';
const BUILD = {
  label: 'npm: build',
  type: 'shell',
  command: 'npm run --silent build',
  problemMatcher: [],
  presentation: { clear: true },
  group: { kind: 'build', isDefault: true },
};

/** A small project whose build takes its time. */
const PROJECT = {
  ...LAPTOP.files,
  ...Object.fromEntries(
    ['api.ts', 'cart.ts', 'checkout.ts', 'README.md', 'tsconfig.json'].map((name) => [name, '']),
  ),
  '.vscode/tasks.json': JSON.stringify({ version: '2.0.0', tasks: [BUILD] }),
  'package.json': JSON.stringify({ scripts: { build: 'sh .vscode/build.sh' } }),
  '.vscode/build.sh':
    'touch .vscode/began; printf "Compiled %s\\n" api cart checkout; echo Bundling...; sleep 50; rm .vscode/began',
};

const OPTIONS = {
  ...LAPTOP,
  files: PROJECT,
  settings: {
    'workbench.colorTheme': THEMES['vscode-dark'],
    'minesweeper.noGuess': true,
    'window.commandCenter': false,
    'window.title': 'Visual Studio Code',
    'terminal.integrated.tabs.enabled': false,
    'files.associations': { '*.ts': 'typescript' },
  },
};

const ffmpeg = (...args: string[]) =>
  execFileSync(debianProgram(['ffmpeg'], ['ffmpeg']), ['-v', 'error', '-y', ...args]);

async function shoot(page: Page, name: string) {
  await page.mouse.move(0, 0);
  // Long enough for a clue's number to have turned into what it still lacks.
  await page.waitForTimeout(2000);
  await page.screenshot({ path: join(FOLDER, `${name}.png`) });
}

/** Flags or opens the certain cell nearest to the last, as a person works along the edge. */
async function playOn(player: Player, size, from: number, moves: number, afterMove = async () => {}) {
  for (let last = from, made = 0; made < moves && (await player.status()) === 'playing'; made++) {
    const [odds, symbols] = [await player.odds(size.mines), (await player.rows()).join('')];
    const away = (cell) =>
      Math.hypot(
        (cell % size.width) - (last % size.width),
        Math.floor(cell / size.width) - Math.floor(last / size.width),
      );
    const isOnEdge = (cell) => neighbours(size, cell).some((other) => /\d/.test(symbols[other]));
    const certain = [...odds.keys()].filter(
      (cell) => symbols[cell] === '#' && (odds[cell] === 0 || (odds[cell] === 1 && isOnEdge(cell))),
    );
    [last] = certain.sort((a, b) => away(a) - away(b));
    await (odds[last] === 1 ? player.click(last, 'right') : player.open(last));
    await afterMove();
  }
}

/** For `afterMove`: a person's pace, with a longer think now and then, so that the clock and the review look real. */
function unhurried(page: Page) {
  let moves = 0;
  return () => page.waitForTimeout(++moves % 23 === 0 ? 3000 : 250);
}

/** That ends the tips for newcomers, and starts the timing of builds. */
async function finishAGame(page: Page) {
  const player = await Player.deal(page, COIN_TOSS, 0);
  for (const cell of [0, 3]) await player.open(cell);
}

async function askHint(player: Player, afterEach = async () => {}) {
  for (const shows of ['[data-light=clue]', '[data-light=target]']) {
    await player.button(/\(\/\)|（\/）/).click();
    await player.frame.locator(shows).first().waitFor();
    await afterEach();
  }
}

async function animation(page: Page) {
  const frames = mkdtempSync(join(tmpdir(), 'frames-'));
  const player = await Player.dealRandom(page, 'Easy');
  let count = 0;
  const film = async (length: number) => {
    for (let left = length; left > 0; left--) await page.screenshot({ path: join(frames, `${count++}.png`) });
  };
  await film(5);
  await player.open(40);
  await film(6);
  await playOn(player, PRESETS.easy, 40, 5, () => film(3));
  if ((await player.status()) === 'playing') await askHint(player, () => film(16));
  await playOn(player, PRESETS.easy, 40, 99, () => film(2));
  await film(24);
  const filter = 'split[a][b];[a]palettegen=max_colors=96[p];[b][p]paletteuse=dither=none';
  ffmpeg(
    '-framerate',
    '10',
    '-i',
    join(frames, '%d.png'),
    '-filter_complex',
    filter,
    join(FOLDER, 'play.gif'),
  );
  rmSync(frames, { recursive: true });
}

async function withWindow(scene: (vscode: VSCode, page: Page) => Promise<void>, options: Options = {}) {
  const vscode = await startVSCode({ ...OPTIONS, ...options });
  try {
    await scene(vscode, await vscode.openWindow());
  } finally {
    await vscode.stop();
  }
}

/** The line gives the time left only once a game has been finished, and the build has run before. */
async function playIntoSecondBuild(vscode: VSCode, page: Page, play: () => Promise<Player>) {
  const isBuilding = () => existsSync(join(vscode.folder, '.vscode/began'));
  // Just after start-up, VS Code has not found its tasks yet.
  const startBuild = () =>
    until(async () => {
      await runCommand(page, 'Tasks: Run Build Task');
      return until(isBuilding, 'its start', 10_000).catch(() => false);
    }, 'the build');

  await setUpDesk(page);
  await startBuild();
  await finishAGame(page);
  const player = await play();
  await until(() => !isBuilding(), 'the first build to end', 60_000);
  await page.waitForTimeout(1000);
  await startBuild();
  await page.waitForTimeout(12_000);
  return player;
}

async function laptop(vscode: VSCode, page: Page) {
  const player = await playIntoSecondBuild(vscode, page, async () => {
    const player = await Player.dealRandom(page, 'Hard');
    await player.open(224);
    await playOn(player, PRESETS.hard, 224, 130, () => page.waitForTimeout(200));
    return player;
  });
  await askHint(player);
  await shoot(page, 'laptop');

  await moveTo(vscode, page, 'sideBar');
  const inSideBar = await Player.dealRandom(page, 'Medium');
  await inSideBar.open(136);
  await playOn(inSideBar, PRESETS.medium, 136, 20, unhurried(page));
  await shoot(page, 'side-bar');
}

async function coach(vscode: VSCode, page: Page) {
  await runCommand(page, 'View: Close Primary Side Bar');
  const player = await Player.deal(page, pictureOf(generateNoGuess(PRESETS.hard, 224, 7)), 224);
  await player.open(224);
  await playOn(player, PRESETS.hard, 224, 90, unhurried(page));
  await switchTheme(vscode, player.frame, 'vscode-light');
  await player.button(/^Odds/).click();
  await player.byId('other-odds').waitFor();
  await shoot(page, 'odds');
  await player.playBadly(99);
  await switchTheme(vscode, player.frame, 'vscode-dark');
  await player.show('review', '[data-testid=verdict]');
  await shoot(page, 'review');
  await player.goTo('Learn');
  await player.byId('learn').waitFor();
  await shoot(page, 'learn');
}

async function classic(vscode: VSCode, page: Page) {
  await runCommand(page, 'View: Close Primary Side Bar');
  await finishAGame(page);
  const player = await Player.dealRandom(page, 'Medium');
  await switchTheme(vscode, player.frame, 'vscode-light', { 'minesweeper.appearance': 'classic' });
  await player.open(136);
  await playOn(player, PRESETS.medium, 136, 25, unhurried(page));
  await shoot(page, 'classic');
  // Otherwise the next board would offer to resume it.
  await player.playBadly(PRESETS.medium.mines);
  await switchTheme(vscode, player.frame, 'vscode-dark');
  await page.setViewportSize({ width: 760, height: 680 });
  await animation(page);
}

async function chinese(vscode: VSCode, page: Page) {
  const player = await playIntoSecondBuild(vscode, page, async () => {
    await execute(page, 'minesweeper.daily');
    const player = await Player.find(page, 'ready');
    await player.open(136);
    await playOn(player, PRESETS.medium, 136, 35, () => page.waitForTimeout(800));
    return player;
  });
  await askHint(player);
  await shoot(page, 'chinese');
}

const WHOLE_TAB = { browser: { viewport: { width: 1200, height: 640 } } };
const SCENES = {
  laptop: () => withWindow(laptop),
  coach: () => withWindow(coach, WHOLE_TAB),
  classic: () => withWindow(classic, WHOLE_TAB),
  chinese: () => withWindow(chinese, { prepare: inChinese }),
};

async function main(names: string[]) {
  process.env.VSIX ??= packageExtension();
  mkdirSync(FOLDER, { recursive: true });
  for (const name of names.length > 0 ? names : Object.keys(SCENES)) await SCENES[name]();
}

void main(process.argv.slice(2));
