// From the button's release to the painted cell, against the empty webview's paint after its own round trip.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Frame, Page } from 'playwright-core';
import { Player } from '../../vscode/support/player';
import { ms, percentile, report } from '../report';
import { untilAtRest } from './rest';
import { HUGE_BOARD, closeTabs, openFloor, rounds, type Bench } from './window';

const CLICKS_A_TURN = 33;
const TURNS = rounds(6);

/** Two runs of the same code differ by about this much. */
const NOISE = 0.1;

/** `atMost` is the target for the ratio of the medians. */
const CASES = [
  { name: 'Hard', board: 'Hard', atMost: 1.11 + NOISE },
  { name: 'Hard with odds', board: 'Hard', withOdds: true, atMost: 1.3 },
  { name: '200×200', board: HUGE_BOARD, atMost: 1.27 + NOISE },
];

export async function benchClicks({ page }: Bench) {
  const floor = [];
  const games = CASES.map(() => []);
  for (let turn = 0; turn < TURNS; turn++) {
    const frame = await openFloor(page);
    await untilAtRest();
    for (let click = 0; click < CLICKS_A_TURN; click++) floor.push(await timeClick(page, frame, [700, 300]));
    await closeTabs(page);
    for (const [index, kind] of CASES.entries()) games[index].push(...(await gameClicks(page, kind)));
    await closeTabs(page);
  }
  for (const [index, { name, atMost }] of CASES.entries()) {
    for (const [which, share] of Object.entries({ median: 0.5, '95th percentile': 0.95 })) {
      const [painted, changed] = ['painted', 'changed'].map((moment) =>
        [games[index], floor].map((clicks) =>
          percentile(
            clicks.map((click) => click[moment]),
            share,
          ),
        ),
      );
      report({
        name: `Release to painted cell on ${name}, ${which}`,
        value: painted[0] / painted[1],
        unit: '×',
        atMost: which === 'median' ? Number(atMost.toFixed(2)) : undefined,
        detail: `${painted.map(ms).join(', ')}; the markup changed after ${changed.map(ms).join(', ')}`,
      });
    }
  }
}

async function timeClick(page: Page, frame: Frame, [x, y]: readonly number[]) {
  await page.mouse.move(x, y);
  await page.mouse.down();
  const time = frame.evaluate(
    () =>
      new Promise((resolve, reject) => {
        window.watch.onPainted = resolve;
        setTimeout(() => reject(new Error('The clicked cell did not change.')), 10_000);
      }),
  );
  // As long as a finger takes, and out of step with the frames.
  await sleep(50 + Math.random() * 17);
  await page.mouse.up();
  const result = await time;
  await sleep(40);
  return result;
}

/** Opens cells in sight that single numbers prove safe, starting again where there are none. */
async function gameClicks(page: Page, { board, withOdds = false }) {
  const times = [];
  while (times.length < CLICKS_A_TURN) {
    const player = await Player.dealRandom(page, board);
    const { frame } = player;
    const width = Number(await frame.getByRole('grid').getAttribute('aria-colcount'));
    await player.open(8 * width + 15);
    const odds = player.button(/^Odds/);
    if ((await odds.getAttribute('aria-pressed')) !== String(withOdds)) await odds.click();
    await untilAtRest();
    while (times.length < CLICKS_A_TURN) {
      const cell = await frame.evaluate(safeCellInSight, width);
      if (cell === undefined) break;
      if (withOdds) await frame.locator('[data-odds]').first().waitFor();
      times.push(await timeClick(page, frame, await player.centreOf(cell)));
      // After a wide opening a large board's markup lags, and the next cell is chosen from it.
      if (board === HUGE_BOARD && (await player.cell(cell).getAttribute('data-face')) === '0')
        await sleep(400);
    }
  }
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
