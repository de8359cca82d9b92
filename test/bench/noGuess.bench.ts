// No-guess boards, played by a second solver that shares no code with the generator.
import { generateNoGuess, type BoardSize } from '../../src/engine';
import { PRESETS } from '../../src/engine/core/boardSize';
import { needsNoGuess } from '../engine/solver/checker';
import { report } from './report';

const TRIALS: [BoardSize, number][] = [
  [PRESETS.easy, 1000],
  [PRESETS.medium, 1000],
  [PRESETS.hard, 1000],
  [{ width: 30, height: 16, mines: 130 }, 100],
  [{ width: 100, height: 100, mines: 2000 }, 3],
];

for (const [size, boards] of TRIALS) {
  let finished = 0;
  for (let seed = 0; seed < boards; seed++) {
    // A prime stride puts the start everywhere, edges and corners too.
    const start = (seed * 7919) % (size.width * size.height);
    const layout = generateNoGuess(size, start, seed);
    if (new Set(layout.minesAt).size === size.mines && needsNoGuess(layout, start)) finished++;
  }
  report({
    name: `No-guess ${size.width}×${size.height}/${size.mines}, finished by the checker`,
    value: (100 * finished) / boards,
    unit: '%',
    atLeast: 100,
    detail: `${finished} of ${boards}`,
  });
}
