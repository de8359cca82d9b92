import assert from 'node:assert/strict';
import axe from 'axe-core';
import { contrast } from '../../src/webview/board/palette';
import { WALLED, everyDigit } from './support/boards';
import { paintedColours } from './support/pixels';
import { Player } from './support/player';
import { sharedWindow } from './support/shared';
import { THEMES, switchTheme } from './support/themes';
import { runCommand, until } from './support/workbench';

describe('for every eye', () => {
  const shared = sharedWindow({ settings: { 'minesweeper.noGuess': true } });

  async function assertAccessible({ frame }: Player, screen: string) {
    await frame.locator('.effects').waitFor({ state: 'hidden' });
    if (!(await frame.evaluate(() => 'axe' in window))) await frame.evaluate(axe.source);
    const { violations, passes } = await frame.evaluate(() => window.axe.run(document, { iframes: false }));
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, any }) => `${id}: ${html} ${any[0]?.message ?? ''}`),
    );
    assert.deepEqual(found.slice(0, 1), [], screen);
    assert.ok(passes.length > 10);
  }

  for (const kind of Object.keys(THEMES)) {
    it(`paints digits at 4.5:1 and cells that differ in grey, on a live switch to ${kind}`, async () => {
      const { picture, digitCells } = everyDigit();
      const player = await Player.known(shared.page, picture);
      for (const cell of digitCells) await player.open(cell);
      await player.click(0, 'right');
      await player.click(3, 'right');
      await player.click(3, 'right');
      await switchTheme(shared.vscode, player.frame, kind);

      const inkContrast = ([ground, ...others]) =>
        Math.max(1, ...others.map((colour) => contrast(colour, ground)));
      for (const [index, cell] of digitCells.entries()) {
        assert.equal(await player.cell(cell).innerText(), String(index + 1));
        const ratio = inkContrast(await paintedColours(player.cell(cell)));
        assert.ok(ratio >= 4.5, `${index + 1} has ${ratio}:1`);
      }
      const [open, covered, flag, question] = [
        await paintedColours(player.cell(25)),
        await paintedColours(player.cell(50)),
        await paintedColours(player.cell(0)),
        await paintedColours(player.cell(3)),
      ];
      // Contrast is a ratio of greys, so it holds without colour.
      assert.ok(contrast(open[0], covered[0]) >= 1.6);
      assert.deepEqual(
        [inkContrast(covered) < 1.1, inkContrast(flag) >= 3, inkContrast(question) >= 3],
        [true, true, true],
      );
    });

    it(`gives axe nothing to find on any screen in ${kind}`, async () => {
      const player = await Player.choose(shared.page, 'Easy');
      const visit = async (button: string | RegExp, shows: string) => {
        await player.button(button).first().click();
        await player.frame.locator(shows).first().waitFor();
        await assertAccessible(player, shows);
      };
      await assertAccessible(player, 'a fresh board');
      await player.playWell(10);
      await player.byId('player-name').or(player.button('Change name')).waitFor();
      await assertAccessible(player, 'a win');
      await visit('Leaderboard', '[data-testid=record]');
      await visit('Statistics', '[data-testid=past-game]');
      await visit('How to Play', '.keys');
      await visit(/^Learn$/, '[data-testid=learn]');
      await visit(/^Start/, '[data-testid=practice]');

      await Player.known(shared.page, WALLED);
      await player.open(7);
      for (const cell of [4, 5, 5]) await player.click(cell, 'right');
      await visit(/^Odds/, '[data-odds]');
      await visit(/^Hint/, '[data-testid=hint]');
      await visit(/^Pause/, '.pause-card');
      await player.click(0);
      await player.open(0);
      await player.byId('loss').waitFor();
      await assertAccessible(player, 'a loss');
      await visit(/^Review$/, '[data-testid=verdict]');
      await visit(/^Previous marked/, '[data-odds]');
    });
  }

  it('plays its effects over true markup, and none with reduced motion', async () => {
    async function effectsOnAWin() {
      const player = await Player.known(shared.page, '. . . .\n. . . .\n. . . *');
      await player.frame.evaluate(() => {
        window.effects = [];
        const note = () => window.effects.push(document.querySelector('[data-cell="0"]').dataset.face);
        new MutationObserver(([{ target }]) => target.hidden || note()).observe(
          document.querySelector('.effects'),
          { attributeFilter: ['hidden'] },
        );
        addEventListener('animationstart', note);
      });
      await player.open(0);
      await player.byId('result').waitFor();
      await player.frame.evaluate(
        () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
      );
      return new Set(await player.frame.evaluate(() => window.effects));
    }
    assert.deepEqual(await effectsOnAWin(), new Set(['0']));
    await shared.page.emulateMedia({ reducedMotion: 'reduce' });
    assert.deepEqual(await effectsOnAWin(), new Set());
    await shared.page.emulateMedia({ reducedMotion: 'no-preference' });
    shared.vscode.configure({ 'workbench.reduceMotion': 'on' });
    await (await Player.find(shared.page)).frame.locator('body.vscode-reduce-motion').waitFor();
    assert.deepEqual(await effectsOnAWin(), new Set());
  });

  it('holds its layout from a 300 px split to a 4K tab, and nothing moves during a game', async () => {
    await runCommand(shared.page, 'View: Close Primary Side Bar');
    for (const [width, height, board] of [
      [348, 700, 'Medium'],
      [3840, 2160, 'Hard'],
    ] as const) {
      await shared.page.setViewportSize({ width, height });
      const player = await Player.choose(shared.page, board);
      const box = () => player.frame.getByRole('grid').boundingBox();
      const before = await box();
      await player.open(0);
      await player.button(/^Hint/).click();
      await player.byId('hint').waitFor();
      assert.deepEqual(await box(), before);
      const outside = await player.frame
        .locator('button, [role=grid], .display')
        .evaluateAll((all) =>
          all
            .filter(
              (element) =>
                element.getBoundingClientRect().right > innerWidth ||
                element.getBoundingClientRect().left < 0,
            )
            .map(({ outerHTML }) => outerHTML),
        );
      assert.deepEqual(outside, []);
      assert.ok(before.width > (width - 48) * 0.6, `the board is ${before.width} px wide`);
    }
    await shared.page.setViewportSize({ width: 1280, height: 800 });
  });

  it('scrolls and zooms 200×200 with few cells in the DOM, the displays in sight and the cursor in view', async () => {
    const player = await Player.choose(shared.page, '200x200 4000');
    const isInView = (selector: string) =>
      player.frame.locator(selector).evaluate((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      });
    await player.frame.locator('[role=gridcell]:focus').waitFor();
    for (const key of ['End', ...Array(13).fill('PageDown'), 'Enter']) await shared.page.keyboard.press(key);
    await player.waitForFace(39_999, '0');
    assert.deepEqual(
      [
        await isInView('[data-cell="39999"]:focus'),
        await isInView('[data-testid=clock]'),
        await player.counter(),
      ],
      [true, true, 4000],
    );
    assert.ok((await player.frame.getByRole('gridcell').count()) < 2500);

    const { width } = await player.cell(39_999).boundingBox();
    await shared.page.keyboard.press('=');
    await until(async () => (await player.cell(39_999).boundingBox()).width > width, 'larger cells');
    assert.ok(await isInView('[data-cell="39999"]'));
    await shared.page.mouse.move(600, 400);
    await shared.page.mouse.wheel(-99_999, -99_999);
    await player.cell(0).waitFor();
    assert.equal(await player.frame.evaluate(() => document.activeElement.dataset.cell), '39999');
  });
});

describe('at zoom 1.44', () => {
  const shared = sharedWindow({ browser: { deviceScaleFactor: 1.44 } });

  it('draws every cell the same whole number of device pixels, with no drift', async () => {
    const { frame } = await Player.choose(shared.page, 'Hard');
    const boxes = await frame
      .getByRole('gridcell')
      .evaluateAll((cells) => cells.map((cell) => cell.getBoundingClientRect().toJSON()));
    assert.equal(boxes.length, 480);
    const side = Math.round(boxes[0].width * 1.44);
    boxes.forEach(({ x, y, width, height }, cell) => {
      const errors = [
        width * 1.44 - side,
        height * 1.44 - side,
        (x - boxes[0].x) * 1.44 - (cell % 30) * side,
        (y - boxes[0].y) * 1.44 - Math.floor(cell / 30) * side,
      ];
      assert.ok(
        errors.every((error) => Math.abs(error) < 0.05),
        `cell ${cell} is off by ${errors}`,
      );
    });
  });
});
