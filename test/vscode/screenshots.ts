// Makes the README's pictures by playing the packaged extension in real VS Code.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { debianProgram } from '../../scripts/programs';
import { packageExtension } from '../../scripts/run';
import { generateNoGuess } from '../../src/engine';
import { PRESETS } from '../../src/engine/shared/boardSize';
import { neighbours } from '../../src/engine/shared/grid';
import { inChinese } from './support/chinese';
import { Player } from './support/player';
import { THEMES, switchTheme } from './support/themes';
import { runCommand, startVSCode, until } from './support/workbench';

const FOLDER = 'docs/images';
const BUILD = {
  version: '2.0.0',
  tasks: [
    {
      label: 'npm: build',
      type: 'shell',
      command: 'touch began; sleep 600',
      presentation: { reveal: 'never' },
      problemMatcher: [],
      group: { kind: 'build', isDefault: true },
    },
  ],
};
const OPTIONS = {
  settings: {
    'workbench.colorTheme': THEMES['vscode-dark'],
    'minesweeper.noGuess': true,
    'window.commandCenter': false,
    'window.title': 'Visual Studio Code',
  },
  browser: { viewport: { width: 1040, height: 760 } },
  files: { '.vscode/tasks.json': JSON.stringify(BUILD) },
};

const ffmpeg = (...args: string[]) =>
  execFileSync(debianProgram(['ffmpeg'], ['ffmpeg']), ['-v', 'error', '-y', ...args]);

async function shoot(page: Page, name: string) {
  await page.mouse.move(0, 0);
  await page.waitForTimeout(600);
  await page.screenshot({ path: join(FOLDER, `${name}.png`) });
}

function pictureOf(size, start: number, seed: number) {
  const { minesAt } = generateNoGuess(size, start, seed);
  const symbols = Array.from({ length: size.width * size.height }, (_, cell) =>
    minesAt.includes(cell) ? '*' : '.',
  );
  return symbols
    .join('')
    .match(new RegExp(`.{${size.width}}`, 'g'))
    .join('\n');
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

async function askHint(player: Player, afterEach = async () => {}) {
  for (const shows of ['[data-light=clue]', '[data-light=target]']) {
    await player.button(/\(\/\)|（\/）/).click();
    await player.frame.locator(shows).first().waitFor();
    await afterEach();
  }
}

async function animation(page: Page) {
  const frames = mkdtempSync(join(tmpdir(), 'frames-'));
  const player = await Player.choose(page, 'Easy');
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

async function inEnglish() {
  const vscode = await startVSCode(OPTIONS);
  const page = await vscode.openWindow();
  await runCommand(page, 'View: Close Primary Side Bar');
  // Just after start-up, VS Code has not found its tasks yet.
  await until(async () => {
    await runCommand(page, 'Tasks: Run Build Task');
    await page.waitForTimeout(3000);
    return existsSync(join(vscode.folder, 'began'));
  }, 'the build');
  const player = await Player.known(page, pictureOf(PRESETS.hard, 224, 7), 224);
  await player.byId('activity').getByText('npm: build').waitFor();
  await player.open(224);
  await playOn(player, PRESETS.hard, 224, 110, () => page.waitForTimeout(100 + 300 * Math.random() ** 3));
  await askHint(player);
  await shoot(page, 'hint');

  await switchTheme(vscode, player.frame, 'vscode-light');
  await player.button(/^Odds/).click();
  await playOn(player, PRESETS.hard, 224, 12);
  await shoot(page, 'odds');
  await player.playBadly(99);
  await switchTheme(vscode, player.frame, 'vscode-dark');
  await player.button('Review').click();
  await shoot(page, 'review');

  await switchTheme(vscode, player.frame, 'vscode-light', { 'minesweeper.appearance': 'classic' });
  await Player.choose(page, 'Medium');
  await player.open(136);
  await playOn(player, PRESETS.medium, 136, 30);
  await shoot(page, 'classic');

  await switchTheme(vscode, player.frame, 'vscode-dark');
  await page.setViewportSize({ width: 760, height: 680 });
  await animation(page);
  await vscode.stop();
}

async function chinese() {
  const vscode = await startVSCode({ ...OPTIONS, prepare: inChinese });
  const page = await vscode.openWindow();
  await runCommand(page, 'View: Close Primary Side Bar');
  await runCommand(page, '扫雷: 玩今日棋盘');
  const player = await Player.find(page);
  await player.open(136);
  await playOn(player, PRESETS.medium, 136, 25);
  await askHint(player);
  await shoot(page, 'chinese');
  await vscode.stop();
}

process.env.VSIX = packageExtension();
mkdirSync(FOLDER, { recursive: true });
void inEnglish().then(chinese);
