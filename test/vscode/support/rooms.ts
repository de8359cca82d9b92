// The places where a developer has room for the game, on a laptop with the Explorer and the terminal open.
import type { Frame, Page } from 'playwright-core';
import type { Player } from './player';
import { until, type Options, type VSCode } from './workbench';

export const LAPTOP = {
  browser: { viewport: { width: 1366, height: 768 } },
  files: { 'main.ts': 'export function greet(name: string): string {\n  return `Hello, ${name}`;\n}\n' },
} satisfies Options;

/** Opens a file and the terminal, which leaves a tab 1018 by 376 pixels. */
export async function setUpDesk(page: Page) {
  await page.locator('.explorer-item', { hasText: 'main.ts' }).dblclick();
  await page.locator('.monaco-editor .view-line').first().waitFor();
  await page.keyboard.press('Control+Backquote');
  await page.locator('.terminal-wrapper.active .xterm').waitFor();
  const { x, y, width } = await page.locator('.part.panel').boundingBox();
  const tabs = await page.locator('.tabs-container').boundingBox();
  await page.mouse.move(x + width / 2, y);
  await page.mouse.down();
  await page.mouse.move(x + width / 2, tabs.y + tabs.height + 376, { steps: 2 });
  await page.mouse.up();
  await page.locator('.terminal-wrapper.active .xterm').click();
}

/** Sets `minesweeper.location`, and gives the game's page once it is there. */
export function moveTo(vscode: VSCode, page: Page, location: 'editor' | 'beside' | 'sideBar', settings = {}) {
  vscode.configure({ 'minesweeper.location': location, ...settings });
  const [least, most] = { editor: [900, 1100], beside: [400, 600], sideBar: [200, 320] }[location];
  return until(async () => {
    for (const frame of page.frames()) {
      const width = await frame
        .evaluate(() => document.querySelector('.toolbar') && innerWidth)
        .catch(() => 0);
      if (width >= least && width <= most) return frame;
    }
    return undefined;
  }, `the game to move to ${location}`);
}

/** Counts the cells that a click at their middle would reach. */
export function cellsInSight({ frame }: Player) {
  return frame.locator('[role=gridcell]').evaluateAll(
    (cells) =>
      cells.filter((cell) => {
        const { x, y, width, height } = cell.getBoundingClientRect();
        return cell.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      }).length,
  );
}

/** What is wrong with the layout: controls and cells off the page, a page that scrolls sideways, sliced lines. */
export function layoutFaults(frame: Frame) {
  return frame.evaluate(async () => {
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    const faults = [];
    const name = (element) =>
      element.getAttribute('aria-label') ?? (element.textContent || element.className);
    const parts = [...document.querySelectorAll('.toolbar :is(button, .display, .badge), .frame, .aside')];
    for (const part of parts) {
      const { left, right, bottom } = part.getBoundingClientRect();
      if (left < 0 || right > innerWidth + 0.5 || bottom > innerHeight)
        faults.push(`off the page: ${name(part)}`);
    }
    const tools = parts.filter((part) => part.closest('.toolbar'));
    tools.slice(1).forEach((tool, index) => {
      if (tool.getBoundingClientRect().left < tools[index].getBoundingClientRect().right - 0.5)
        faults.push(`covered: ${name(tool)}`);
    });
    for (const column of document.querySelectorAll('.page, .messages, .aside'))
      if (column.scrollWidth > column.clientWidth) faults.push(`too wide: ${column.className}`);

    const words = document.querySelector('.messages');
    const range = document.createRange();
    const texts = words?.scrollTop === 0 && document.createTreeWalker(words, NodeFilter.SHOW_TEXT);
    while (texts && texts.nextNode()) {
      const edge = words.getBoundingClientRect().bottom;
      range.selectNode(texts.currentNode);
      if ([...range.getClientRects()].some(({ top, bottom }) => top < edge - 1 && bottom > edge + 1))
        faults.push(`sliced: ${texts.currentNode.textContent}`);
    }
    for (const cell of texts ? words.querySelectorAll('.inline-cell') : []) {
      const { top, height } = cell.getBoundingClientRect();
      const inSight = words.getBoundingClientRect().bottom - top;
      if (inSight > 0.5 && inSight < height / 2 - 1) faults.push(`sliced: ${name(cell)}`);
    }
    return faults;
  });
}
