import assert from 'node:assert/strict';
import axe from 'axe-core';
import { contrast } from '../../src/webview/board/palette';
import { WALLED, everyDigit } from './support/boards';
import { paintedColours } from './support/pixels';
import { Player } from './support/player';
import { winQuickly } from './support/speedRun';
import { applySettings } from './support/surroundings';
import { THEMES, switchTheme } from './support/themes';
import { DISPLAY_SCALE, onLaptop, onRemotePc } from './support/windows';

describe('for every eye', () => {
  const shared = onLaptop();

  /** Checks the colours that were painted for each digit and mark. */
  async function assertCellsStandOut(kind: string) {
    const { picture, digitCells } = everyDigit();
    const player = await Player.deal(shared.page, picture);
    for (const cell of digitCells) await player.open(cell);
    for (const cell of [0, 3, 3]) await player.click(cell, 'right');
    await shared.page.mouse.move(0, 0);
    await switchTheme(shared.vscode, player.frame, kind);

    const inkContrast = ([ground, ...others]) =>
      Math.max(1, ...others.map((colour) => contrast(colour, ground)));
    const [covered, flag, question, ...digits] = await paintedColours(player, [50, 0, 3, ...digitCells]);
    for (const [index, colours] of digits.entries()) {
      assert.equal(await player.cell(digitCells[index]).innerText(), String(index + 1));
      assert.ok(inkContrast(colours) >= 4.5, `${index + 1} has ${inkContrast(colours)}:1`);
    }
    // Contrast is a ratio of greys, so it holds without colour.
    assert.ok(contrast(digits[0][0], covered[0]) >= 1.6);
    assert.deepEqual(
      [inkContrast(covered) < 1.1, inkContrast(flag) >= 3, inkContrast(question) >= 3],
      [true, true, true],
    );
  }

  /** Only the rules on colour depend on the theme, so the others are run in one. */
  async function assertAccessible({ frame }: Player, kind: string, screen: string) {
    const options = kind === 'vscode-dark' ? {} : { runOnly: ['color-contrast', 'link-in-text-block'] };
    await frame.evaluate(() => document.getAnimations().forEach((animation) => animation.cancel()));
    if (!(await frame.evaluate(() => 'axe' in window))) await frame.evaluate(axe.source);
    const { faults, passes } = await frame.evaluate(async (options) => {
      const found = await window.axe.run(document, {
        ...options,
        iframes: false,
        resultTypes: ['violations'],
      });
      const faults = found.violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html, any }) => `${id}: ${html} ${any[0]?.message ?? ''}`),
      );
      return { faults, passes: found.passes.map(({ id }) => id) };
    }, options);
    assert.deepEqual(faults.slice(0, 3), [], screen);
    assert.ok(passes.includes('color-contrast'), screen);
  }

  async function assertEveryScreenIsAccessible(kind: string) {
    const player = await Player.dealRandom(shared.page, 'Easy');
    const check = (screen: string) => assertAccessible(player, kind, screen);
    const visit = (command: string, shows: string) => player.show(command, shows).then(() => check(command));
    await check('a fresh board');
    await winQuickly(player);
    await player.openDetails();
    await check('a win');
    await visit('showLeaderboard', '[data-testid=record]');
    await visit('showStatistics', '[data-testid=past-game]');
    await visit('about', '.keys');
    await player.goTo('Learn');
    await player.byId('learn').waitFor();
    await check('Learn');
    await visit('practise', '[data-testid=practice] [role=grid]');

    await Player.deal(shared.page, WALLED);
    await player.open(7);
    for (const cell of [4, 5, 5]) await player.click(cell, 'right');
    await player.show('toggleOdds', '[data-odds]');
    await visit('hint', '[data-testid=hint]');
    await visit('pause', '.pause-card');
    await player.click(0);
    await player.waitForStatus('playing');
    await player.open(0);
    await player.openDetails();
    await player.byId('loss').waitFor();
    await check('a loss');
    await visit('review', '[data-testid=verdict]');
    await player.press('[');
    await player.frame.locator('[data-odds]').first().waitFor();
    await check('a moment of a review');
  }

  for (const kind of Object.keys(THEMES)) {
    it(`paints digits at 4.5:1 after a live switch to ${kind}, and gives axe nothing on any screen`, async () => {
      await assertCellsStandOut(kind);
      await assertEveryScreenIsAccessible(kind);
      await applySettings(shared, {});
    });
  }

  it('plays its effects over true markup, and none with reduced motion', async () => {
    async function effectsOnAWin() {
      const player = await Player.deal(shared.page, '. . . .\n. . . .\n. . . *');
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
      await player.waitForStatus('won');
      await player.frame.evaluate(
        () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
      );
      return new Set(await player.frame.evaluate(() => window.effects));
    }
    assert.deepEqual(await effectsOnAWin(), new Set(['0']));
    await shared.page.emulateMedia({ reducedMotion: 'reduce' });
    assert.deepEqual(await effectsOnAWin(), new Set());
    await shared.page.emulateMedia({ reducedMotion: 'no-preference' });
    await shared.withSettings({ 'workbench.reduceMotion': 'on' }, async () => {
      await (await Player.find(shared.page)).frame.locator('body.vscode-reduce-motion').waitFor();
      assert.deepEqual(await effectsOnAWin(), new Set());
    });
  });
});

describe('on a scaled display', () => {
  const shared = onRemotePc();

  it('draws every cell the same whole number of device pixels, with no drift', async () => {
    const { frame } = await Player.dealRandom(shared.page, 'Hard');
    const boxes = await frame
      .getByRole('gridcell')
      .evaluateAll((cells) => cells.map((cell) => cell.getBoundingClientRect().toJSON()));
    assert.equal(boxes.length, 480);
    assert.equal((await frame.evaluate(() => devicePixelRatio)).toFixed(2), String(DISPLAY_SCALE));
    const side = Math.round(boxes[0].width * DISPLAY_SCALE);
    boxes.forEach(({ x, y, width, height }, cell) => {
      const errors = [
        width * DISPLAY_SCALE - side,
        height * DISPLAY_SCALE - side,
        (x - boxes[0].x) * DISPLAY_SCALE - (cell % 30) * side,
        (y - boxes[0].y) * DISPLAY_SCALE - Math.floor(cell / 30) * side,
      ];
      assert.ok(
        errors.every((error) => Math.abs(error) < 0.05),
        `cell ${cell} is off by ${errors}`,
      );
    });
  });
});
