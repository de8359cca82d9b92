// The packaged extension in real VS Code, beside an empty webview in the same window.
import { copyFileSync, mkdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createVSIX } from '@vscode/vsce';
import { buildSync } from 'esbuild';
import { packageExtension } from '../../scripts/run';
import { Player } from '../vscode/support/player';
import { reloadWindow } from '../vscode/support/surroundings';
import { pick, quickInput, runCommand, startVSCode, until, webviewWith } from '../vscode/support/workbench';
import { median, ms, percentile, report } from './report';

const CLICKS_A_TURN = 40;
const TURNS = 5;

async function packageFloor() {
  const cwd = resolve('out/floor');
  mkdirSync(cwd, { recursive: true });
  copyFileSync('test/bench/floor/package.json', `${cwd}/package.json`);
  buildSync({
    entryPoints: ['test/bench/floor/extension.ts'],
    outfile: `${cwd}/extension.js`,
    format: 'cjs',
  });
  const packagePath = `${cwd}.vsix`;
  await createVSIX({
    cwd,
    packagePath,
    dependencies: false,
    allowMissingRepository: true,
    skipLicense: true,
  });
  return packagePath;
}

/** Runs in every frame. It notes the first frame after a board appears, and after each click's cell changes. */
function stopwatch() {
  const now = () => performance.timeOrigin + performance.now();
  const afterPaint = (note) =>
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = note;
      port2.postMessage(0);
    });
  const watch = (window.watch = { latencies: [] });
  const observer = new MutationObserver((changes) => {
    if (!watch.seen && document.querySelector('[role=gridcell], #floor')) {
      watch.seen = true;
      afterPaint(() => (watch.shownAt = now()));
      addEventListener('mouseup', ({ timeStamp }) => (watch.releasedAt = timeStamp), true);
    }
    const { releasedAt } = watch;
    if (releasedAt === undefined || !changes.some(({ attributeName }) => attributeName === 'data-face'))
      return;
    watch.releasedAt = undefined;
    const changed = performance.now() - releasedAt;
    afterPaint(() => watch.latencies.push({ changed, painted: performance.now() - releasedAt }));
  });
  // VS Code writes a webview's page into a fresh document.
  const { write } = Document.prototype;
  Document.prototype.write = function (html) {
    observer.observe(this, { subtree: true, childList: true, attributeFilter: ['data-face'] });
    write.call(this, html);
  };
  addEventListener('mousedown', () => (watch.commandAt = now()), true);
}

const vscode = await startVSCode({
  extensions: [packageExtension(), await packageFloor()],
  settings: { 'minesweeper.noGuess': false },
});
await vscode.context.addInitScript(stopwatch);
const page = await vscode.openWindow();
const closeTabs = () => runCommand(page, 'View: Close All Editors').then(() => sleep(500));

async function timeToOpen(title: string, selector: string) {
  await until(async () => {
    await page.keyboard.press('F1');
    await sleep(300);
    return quickInput(page).isVisible();
  }, 'the palette');
  await quickInput(page).fill(`>${title}`);
  await sleep(400);
  await pick(page, title);
  // Looking for the frame would take the processor from it.
  await sleep(1500);
  const frame = await webviewWith(page, selector);
  const time =
    (await until(() => frame.evaluate(() => window.watch.shownAt), 'a frame')) -
    (await page.evaluate(() => window.watch.commandAt));
  await closeTabs();
  return time;
}

async function benchOpening(name: string, rounds: number, prepare: () => Promise<unknown>) {
  const [game, floor] = [[], []];
  for (let round = 0; round < rounds; round++) {
    await prepare();
    game.push(await timeToOpen('New Minesweeper Game', '[role=gridcell]'));
    await prepare();
    floor.push(await timeToOpen('Open an Empty Webview', '#floor'));
  }
  const detail = `${ms(median(game))}, ${ms(median(floor))}`;
  report({ name, value: median(game) / median(floor), unit: '×', atMost: 1.3, detail });
}

async function timeClick(frame, x: number, y: number) {
  await page.mouse.move(x, y);
  await page.mouse.down();
  // As long as a finger takes, and out of step with the frames.
  await sleep(50 + Math.random() * 17);
  await page.mouse.up();
  await sleep(90);
  return until(() => frame.evaluate(() => window.watch.latencies.pop()), 'the cell to change');
}

async function floorClicks() {
  await runCommand(page, 'Open an Empty Webview');
  const frame = await webviewWith(page, '#floor');
  const times = [];
  while (times.length < CLICKS_A_TURN) times.push(await timeClick(frame, 700, 300));
  await closeTabs();
  return times;
}

/** Opens cells in sight that single numbers prove safe, starting again where there are none. */
async function gameClicks(board: string) {
  const times = [];
  while (times.length < CLICKS_A_TURN) {
    const player = await Player.choose(page, board);
    const width = Number(await player.frame.getByRole('grid').getAttribute('aria-colcount'));
    await player.open(8 * width + 15);
    await sleep(400);
    for (
      let cell;
      times.length < CLICKS_A_TURN &&
      (cell = await player.frame.evaluate(safeCellInSight, width)) !== undefined;
    ) {
      times.push(await timeClick(player.frame, ...(await player.centreOf(cell))));
    }
  }
  await closeTabs();
  return times;
}

function safeCellInSight(width: number) {
  const faces = new Map(
    [...document.querySelectorAll('[role=gridcell]')].map(({ dataset }) => [
      Number(dataset.cell),
      dataset.face,
    ]),
  );
  const isInSight = (cell) => cell % width < 30 && cell / width < 16;
  const around = (cell) =>
    [-1, 0, 1].flatMap((dy) =>
      [-1, 0, 1]
        .filter((dx) => (cell % width) + dx >= 0 && (cell % width) + dx < width)
        .map((dx) => cell + dy * width + dx),
    );
  const clues = [...faces]
    .filter(([cell, face]) => /\d/.test(face) && isInSight(cell))
    .map(([cell, face]) => ({
      number: Number(face),
      covered: around(cell).filter((other) => faces.get(other) === 'covered'),
    }));
  const mines = new Set(
    clues.filter(({ number, covered }) => covered.length === number).flatMap(({ covered }) => covered),
  );
  return clues
    .filter(({ number, covered }) => covered.filter((cell) => mines.has(cell)).length === number)
    .flatMap(({ covered }) => covered)
    .find((cell) => !mines.has(cell) && isInSight(cell));
}

async function benchClicks() {
  const times = { floor: [], Hard: [], '200×200': [] };
  for (let turn = 0; turn < TURNS; turn++) {
    times.floor.push(...(await floorClicks()));
    times.Hard.push(...(await gameClicks('Hard')));
    times['200×200'].push(...(await gameClicks('200x200 6000')));
  }
  const frame = await page.evaluate(frameLength);
  for (const [board, atMost] of [
    ['Hard', 1.25],
    ['200×200', 2],
  ] as const) {
    for (const [name, share] of [
      ['median', 0.5],
      ['95th percentile', 0.95],
    ] as const) {
      const of = (clicks, until) =>
        percentile(
          clicks.map((click) => click[until]),
          share,
        );
      const [game, roundTrip] = [of(times[board], 'painted'), of(times.floor, 'changed')];
      const detail = `${ms(game)}, ${ms(roundTrip)} + ${ms(frame)}; the empty webview paints in ${ms(of(times.floor, 'painted'))}`;
      report({
        name: `Release to painted cell on ${board}, ${name}`,
        value: game / (roundTrip + frame),
        unit: '×',
        atMost,
        detail,
      });
    }
  }
}

async function frameLength() {
  const stamps = [];
  while (stamps.length < 61) stamps.push(await new Promise(requestAnimationFrame));
  return stamps
    .slice(1)
    .map((stamp, index) => stamp - stamps[index])
    .sort((a, b) => a - b)[30];
}

try {
  await timeToOpen('Open an Empty Webview', '#floor');
  await benchOpening('Command to board, with activation, against an empty webview', 11, () =>
    reloadWindow(page).then(() => sleep(2500)),
  );
  await benchOpening('Command to board, once active, against an empty webview', 15, () => sleep(300));
  await benchClicks();
} finally {
  await vscode.stop();
}
