// Levels and puzzles: confirmed by a checker that shares no code with them, and timed against an ordinary no-guess board.
import { dealPuzzle } from '../../src/engine/learning/puzzles';
import { PRESETS, PRESET_NAMES, type BoardSize } from '../../src/engine/core/boardSize';
import { LEVELS, SKILLS } from '../../src/engine/protocol/learning';
import { generateNoGuess } from '../../src/engine/solver/generate';
import { boardOf, hasProvenFlags, isPossible, levelOf, skillOf, varietyOf } from '../engine/learning/checker';
import { cpuTime } from './cpu';
import { median, ms, percentile, report } from './report';

const SEEDS = [...Array(200).keys()];
/** A prime stride puts the start everywhere, edges and corners too. */
const startOf = ({ width, height }: BoardSize, seed: number) => (seed * 7919) % (width * height);
const timeOfHard = (seed: number) =>
  cpuTime(() => generateNoGuess(PRESETS.hard, startOf(PRESETS.hard, seed), seed));

function measure<Dealt>(
  name: string,
  deal: (seed: number) => Dealt,
  isRight: (dealt: Dealt, seed: number) => boolean,
) {
  const dealt: Dealt[] = [];
  const hard: number[] = [];
  const times = SEEDS.map((seed) => {
    hard.push(timeOfHard(seed));
    return cpuTime(() => dealt.push(deal(seed)));
  });
  const confirmed = dealt.filter(isRight).length;
  const slow = percentile(times, 0.99);
  report({
    name: `${name}, confirmed by the checker`,
    value: (100 * confirmed) / SEEDS.length,
    unit: '%',
    atLeast: 100,
    detail: `${confirmed} of ${SEEDS.length}`,
  });
  report({
    name: `${name}, 99th percentile ÷ median no-guess Hard`,
    value: slow / median(hard),
    unit: '×',
    atMost: 1000,
    detail: `${ms(slow)} ÷ ${ms(median(hard))}`,
  });
  return dealt;
}

// Warms up the compiler, which would otherwise flatter the first ratios.
SEEDS.forEach(timeOfHard);
for (const preset of PRESET_NAMES) {
  const size = PRESETS[preset];
  for (const level of LEVELS) {
    measure(
      `Level ${level} on ${preset}`,
      (seed) => generateNoGuess(size, startOf(size, seed), seed, { level }),
      (layout, seed) =>
        new Set(layout.minesAt).size === size.mines && levelOf(layout, startOf(size, seed)) === level,
    );
  }
}
for (const skill of SKILLS) {
  const puzzles = measure(
    `Puzzle for ${skill}`,
    (seed) => dealPuzzle(skill, seed),
    ({ rows, mines }) => {
      const board = boardOf(rows, mines);
      return isPossible(board) && hasProvenFlags(board) && skillOf(board) === skill;
    },
  );
  const { different, commonest } = varietyOf(puzzles);
  const detail = `${different} of ${SEEDS.length} differ, and the commonest comes ${commonest} times`;
  report({
    name: `Puzzle for ${skill}, different ones`,
    value: (100 * different) / SEEDS.length,
    unit: '%',
    atLeast: 85,
    detail,
  });
  report({
    name: `Puzzle for ${skill}, the commonest`,
    value: (100 * commonest) / SEEDS.length,
    unit: '%',
    atMost: 3,
    detail,
  });
}
