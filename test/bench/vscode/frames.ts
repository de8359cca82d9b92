// Scrolling, zooming and scrubbing 200×200, against the length of an idle frame.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Frame } from 'playwright-core';
import { openFile } from '../../vscode/support/surroundings';
import { webviewWith } from '../../vscode/support/workbench';
import { median, ms, percentile, report } from '../report';
import { HUGE, HUGE_REPLAY, closeTabs, type Bench } from './window';

const FRAMES = 60;

/** Long enough for the markup to catch up, so that each run starts with all of it in the page. */
const SETTLE_MS = 1000;

/** A won game's replay: the view is the live game's, and its end is the fullest board that there is. */
export async function benchFrames({ vscode, page }: Bench) {
  await openFile(page, HUGE_REPLAY);
  const frame = await webviewWith(page, '[data-testid=timeline]');
  await frame.getByTestId('verdict').waitFor({ timeout: 120_000 });
  const idle = median(await frameLengths(frame, 'rest'));

  for (const cellSize of [12, 24, 64]) {
    vscode.configure({ 'minesweeper.cellSize': cellSize });
    await frame.waitForFunction(
      (width) => document.querySelector('[role=grid]').offsetWidth === width,
      cellSize * HUGE.width,
    );
    for (const [work, name, atMost] of [
      ['scrub', 'A frame of scrubbing its replay', 4],
      ['scroll', 'A frame while scrolling 200×200', 2],
      ['zoom', 'A zoom step on 200×200', 4],
    ] as const) {
      await sleep(SETTLE_MS);
      const lengths = await frameLengths(frame, work);
      const mean = lengths.reduce((sum, length) => sum + length) / lengths.length;
      const detail = `mean ${ms(mean)}, 95th percentile ${ms(percentile(lengths, 0.95))}, longest ${ms(Math.max(...lengths))}; idle ${ms(idle)}`;
      report({ name: `${name}, ${cellSize} px`, value: mean / idle, unit: '×', atMost, detail });
    }
  }
  vscode.configure({});
  await closeTabs(page);
}

/** Does one step of the work in every frame, and gives the time from each frame to the next. */
function frameLengths(frame: Frame, work: 'rest' | 'scroll' | 'zoom' | 'scrub') {
  return frame.evaluate(
    async ([work, count]) => {
      const board = document.querySelector('.viewport');
      const timeline = document.querySelector('[data-testid=timeline]');
      const { x, y, width, height } = board.getBoundingClientRect();
      const pointer = { clientX: x + width / 2, clientY: y + height / 2, ctrlKey: true, cancelable: true };
      const step = {
        rest: () => undefined,
        // A fast flick, down and back.
        scroll: (index) =>
          board.scrollBy(...[20, 50].map((pixels) => (index < count / 2 ? pixels : -pixels))),
        zoom: (index) =>
          board.dispatchEvent(new WheelEvent('wheel', { ...pointer, deltaY: index % 2 ? 100 : -100 })),
        scrub(index) {
          timeline.value = (timeline.max * (index + 1)) / count;
          timeline.dispatchEvent(new Event('input', { bubbles: true }));
        },
      }[work];
      const nextFrame = () =>
        new Promise((resolve) => window.watch.afterPaint(() => resolve(performance.now())));
      const ends = [await nextFrame()];
      for (let index = 0; index < count; index++) {
        step(index);
        ends.push(await nextFrame());
      }
      return ends.slice(1).map((end, index) => end - ends[index]);
    },
    [work, FRAMES],
  );
}
