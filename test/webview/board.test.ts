import assert from 'node:assert/strict';
import fc from 'fast-check';
import { parsePosition } from '../../src/engine';
import { PRESETS } from '../../src/engine/shared/boardSize';
import { actionFor, cursorAfter } from '../../src/webview/board/keyboard';
import { contrast, paletteFor } from '../../src/webview/board/palette';
import { cellSizeFor, isDrawnWhole, linesInSight, scrollToShow } from '../../src/webview/board/viewport';

const HUGE = { width: 200, height: 200 };

describe('the palette', () => {
  it('measures contrast as WCAG does', () => {
    assert.equal(contrast([0, 0, 0], [255, 255, 255]).toFixed(2), '21.00');
    assert.equal(contrast([118, 118, 118], [255, 255, 255]).toFixed(2), '4.54');
  });

  it('keeps digits at 4.5:1 and covered cells apart from open ones, in any theme at all', () => {
    const colour = fc.tuple(fc.nat(255), fc.nat(255), fc.nat(255));
    const themes = fc.record({
      background: colour,
      foreground: colour,
      accent: colour,
      highContrast: fc.boolean(),
    });
    const property = fc.property(themes, (theme) => {
      const palette = paletteFor(theme);
      for (let digit = 1; digit <= 8; digit++)
        assert.ok(contrast(palette[`digit-${digit}`], palette.open) >= 4.5);
      assert.ok(contrast(palette.ink, palette.covered) >= 4.5);
      assert.ok(contrast(palette.covered, palette.open) >= 1.5);
    });
    fc.assert(property, { seed: 5, numRuns: 500 });
  });
});

describe('the viewport', () => {
  it('makes cells a whole number of device pixels at every zoom', () => {
    for (let level = -3; level <= 5; level++) {
      const density = 1.2 ** level;
      const pixels = cellSizeFor(PRESETS.hard, { width: 913, height: 601, density }, 0, 1) * density;
      assert.ok(Math.abs(pixels - Math.round(pixels)) < 1e-9, `zoom ${density} gives ${pixels}`);
    }
  });

  it('fits a board that can fit, scrolls one that cannot, and obeys the setting', () => {
    const room = { width: 615, height: 500, density: 1 };
    assert.deepEqual(
      [cellSizeFor(PRESETS.hard, room, 0, 1), cellSizeFor(HUGE, room, 0, 1), cellSizeFor(HUGE, room, 40, 1)],
      [20, 24, 40],
    );
  });

  it('draws the lines in sight and a few more', () => {
    assert.deepEqual(linesInSight(200, 2400, 48, 24), [98, 99, 100, 101, 102, 103]);
    assert.deepEqual([PRESETS.hard, HUGE].map(isDrawnWhole), [true, false]);
  });

  it('scrolls no further than it must to show the cursor', () => {
    assert.deepEqual(
      [5, 15, 30].map((line) => scrollToShow(line, 100, 100, 10)),
      [40, 100, 220],
    );
  });
});

describe('the keys', () => {
  const { faces } = parsePosition(['1###', 'F###', '###1'], 3);
  const at = (cursor: number) => ({ grid: { width: 4, height: 3 }, cursor, faceAt: (cell) => faces[cell] });

  it('move, and stop at the edges', () => {
    const keys = [
      'ArrowLeft',
      'h',
      'ArrowRight',
      'L',
      'ArrowUp',
      'k',
      'ArrowDown',
      'j',
      'Home',
      'End',
      'PageUp',
      'PageDown',
      'x',
    ];
    assert.deepEqual(
      keys.map((key) => cursorAfter(at(5), key)),
      [4, 4, 6, 6, 1, 1, 9, 9, 4, 7, 1, 9, undefined],
    );
    assert.equal(cursorAfter(at(4), 'ArrowLeft'), 4);
  });

  it('jump between the covered cells beside a number, round the end', () => {
    assert.deepEqual(
      [1, 5, 10].map((cursor) => cursorAfter(at(cursor), ']')),
      [5, 6, 1],
    );
    assert.equal(cursorAfter(at(1), '['), 10);
  });

  it('open, mark, and chord on a number', () => {
    assert.deepEqual(
      [actionFor(at(1), 'Enter'), actionFor(at(1), 'f'), actionFor(at(0), ' ')].map(({ kind }) => kind),
      ['open', 'mark', 'chord'],
    );
  });
});
