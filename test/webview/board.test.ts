import assert from 'node:assert/strict';
import fc from 'fast-check';
import { parsePosition } from '../../src/engine';
import { actionFor, cursorAfter } from '../../src/webview/board/keyboard';
import { contrast, paletteFor } from '../../src/webview/board/palette';
import { linesInSight, scrollToShow } from '../../src/webview/board/scroller';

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
      assert.ok(contrast(palette.finished, palette.open) >= 4.5);
      assert.ok(contrast(palette['on-warned'], palette.warned) >= 4.5);
      assert.ok(contrast(palette['on-safe'], palette.safe) >= 4.5);
      assert.ok(contrast(palette.gold, palette.open) >= 4.5);
      assert.ok(contrast(palette.mine, palette.covered) >= 2);
      assert.ok(contrast(palette.ink, palette.covered) >= 4.5);
      assert.ok(contrast(palette.covered, palette.open) >= 1.5);
    });
    fc.assert(property, { seed: 5, numRuns: 500 });
  });
});

describe('scrolling', () => {
  it('counts the lines in sight and a few more', () => {
    assert.deepEqual(linesInSight(200, 2400, 48, 24), [98, 104]);
    assert.deepEqual(linesInSight(3, 0, 480, 24), [0, 3]);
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
