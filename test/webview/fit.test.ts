import assert from 'node:assert/strict';
import fc from 'fast-check';
import { PRESETS } from '../../src/engine/core/boardSize';
import { BUILD_LINE_HEIGHT, FOOTER_HEIGHT, TOOLBAR_HEIGHT, fit } from '../../src/webview/board/fit';

const GAME = { hasHeader: true, hasFooter: false, cellSize: 0, zoom: 1 };

const fitIn = (width, height, grid, more = {}) =>
  fit({ width, height, density: 1 }, { ...GAME, grid, ...more });
const isWhole = ({ cellSize, viewport }, grid) =>
  grid.width * cellSize <= viewport.width + 1e-6 && grid.height * cellSize <= viewport.height + 1e-6;

const rooms = fc.record({
  width: fc.oneof(fc.integer({ min: 220, max: 1100 }), fc.integer({ min: 220, max: 3840 })),
  height: fc.oneof(fc.integer({ min: 280, max: 800 }), fc.integer({ min: 280, max: 2160 })),
  density: fc.constantFrom(1, 1.2, 1.25, 1.44, 2),
});
const presets = fc.constantFrom(...Object.values(PRESETS));
const side = fc.integer({ min: 2, max: 200 });
const anyBoard = fc.oneof(presets, fc.record({ width: side, height: side }));
const contentsOf = (grid, more = {}) =>
  fc.record({
    grid,
    hasHeader: fc.boolean(),
    hasFooter: fc.boolean(),
    cellSize: fc.constant(0),
    zoom: fc.constant(1),
    ...more,
  });
const chosenSize = { cellSize: fc.constantFrom(0, 0, 12, 40), zoom: fc.constantFrom(1, 1, 0.5, 3) };
const check = (...parts) => fc.assert(fc.property(...parts), { seed: 11, numRuns: 5000 });

describe('fitting a board into its room', () => {
  it('has Hard and Medium whole at 18 px and Easy at 30 in the laptop tab, with the words beside', () => {
    for (const [name, least] of Object.entries({ easy: 30, medium: 18, hard: 18 })) {
      for (const hasFooter of [false, true]) {
        const layout = fitIn(1018, 376, PRESETS[name], { hasFooter });
        assert.ok(
          layout.cellSize >= least && isWhole(layout, PRESETS[name]),
          `${name} at ${layout.cellSize}`,
        );
        assert.deepEqual([layout.header, layout.words], ['toolbar', 'beside']);
      }
    }
  });

  it('stacks in a side bar, where Easy and Medium are whole and Hard is cramped', () => {
    for (const width of [300, 220]) {
      const layouts = Object.values(PRESETS).map((grid) => fitIn(width, 650, grid));
      assert.deepEqual(
        layouts.map(({ isCramped, header, words }) => [isCramped, header, words]),
        [
          [false, 'above', 'below'],
          [false, 'above', 'below'],
          [true, 'above', 'below'],
        ],
      );
    }
  });

  it('gives Hard the whole height of a low panel', () => {
    const layout = fitIn(1018, 230, PRESETS.hard);
    assert.deepEqual([layout.toolbar, isWhole(layout, PRESETS.hard)], ['beside', true]);
  });

  it('keeps the classic arrangement in a roomy tab, for a huge board too', () => {
    for (const grid of [...Object.values(PRESETS), { width: 200, height: 200 }]) {
      const { header, words } = fitIn(1280, 740, grid);
      assert.deepEqual([header, words], ['above', 'below']);
    }
  });

  it("never makes a preset's cells larger in less room", () =>
    check(rooms, contentsOf(presets), fc.nat(40), fc.nat(40), (room, contents, wider, taller) => {
      const more = { ...room, width: room.width + wider, height: room.height + taller };
      assert.ok(fit(more, contents).cellSize >= fit(room, contents).cellSize);
    }));

  it('never scrolls a preset that could be whole at 12 px', () =>
    check(rooms, presets, (room, grid) => {
      const spareWidth = room.width - 12 * grid.width;
      const spareHeight = room.height - TOOLBAR_HEIGHT - BUILD_LINE_HEIGHT - 12 * grid.height;
      const header = room.width < 380 ? Math.max(32, room.height / 17 + 2) : 0;
      const couldFit =
        (spareWidth >= 200 && room.width >= 380 && spareHeight >= 0) ||
        (spareWidth >= 0 && spareHeight - header >= 57);
      fc.pre(couldFit);
      assert.ok(isWhole(fit(room, { ...GAME, grid }), grid));
    }));

  it('keeps the frame on the page, and the words 200 px beside it or three lines below', () =>
    check(rooms, contentsOf(anyBoard, chosenSize), (room, contents) => {
      const { frame, words, toolbar } = fit(room, contents);
      const right = room.width - frame.left - frame.width;
      const below =
        room.height -
        BUILD_LINE_HEIGHT -
        (toolbar === 'above' ? TOOLBAR_HEIGHT : 0) -
        frame.top -
        frame.height;
      const footer = contents.hasFooter ? FOOTER_HEIGHT : 0;
      assert.ok(words === 'beside' ? right >= 200 && below >= 0 : right >= 0 && below >= 56 + footer);
    }));

  it('gives a cell a whole number of device pixels', () =>
    check(rooms, contentsOf(anyBoard, chosenSize), (room, contents) => {
      const pixels = fit(room, contents).cellSize * room.density;
      assert.ok(Math.abs(pixels - Math.round(pixels)) < 1e-6 && pixels > 11 * room.density);
    }));

  it('follows the cell size that is set, and keeps its arrangement through a zoom', () => {
    assert.equal(fitIn(1018, 376, PRESETS.hard, { cellSize: 40 }).cellSize, 40);
    const [plain, zoomed] = [1, 3].map((zoom) => fitIn(1018, 376, PRESETS.hard, { zoom }));
    assert.deepEqual(
      [zoomed.cellSize, zoomed.viewport, zoomed.isCramped],
      [3 * plain.cellSize, plain.viewport, false],
    );
  });
});
