import fc from 'fast-check';
import { drawLayout } from '../../../src/engine/rules/layout';
import type { Recording } from '../../../src/engine/rules/recording';
import { cellCount } from '../../../src/engine/core/grid';
import { MOVE_KINDS } from '../../../src/engine/core/move';

export const anyLayout = (longestSide: number) => {
  const side = fc.integer({ min: 2, max: longestSide });
  return fc
    .tuple(side, side, fc.nat(), fc.nat())
    .map(([width, height, mines, seed]) =>
      drawLayout({ width, height, mines: mines % (width * height) }, 0, 'random', seed),
    );
};

const anyRules = fc.record(
  {
    questionMarks: fc.boolean(),
    leftClickOnMark: fc.constantFrom('clear', 'ignore'),
    timeLimit: fc.constantFrom(0, 5, 999),
    community: fc.boolean(),
  },
  { noNullPrototype: true },
);
const anyGap = fc.oneof(fc.nat(2000), fc.double({ min: 0, max: 2000, noNaN: true }));
const anyStep = fc.tuple(fc.constantFrom(...MOVE_KINDS), fc.nat(), anyGap);

export const anyRecording = fc
  .tuple(anyLayout(12), anyRules, fc.array(anyStep, { maxLength: 40, size: 'max' }), anyGap)
  .map(([layout, rules, steps, lastGap]): Recording => {
    let at = 0;
    const moves = steps.map(([kind, cell, gap]) => ({
      kind,
      cell: cell % cellCount(layout),
      at: (at += gap),
    }));
    return { layout, rules, moves, duration: at + lastGap };
  });
