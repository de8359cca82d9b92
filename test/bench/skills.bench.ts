// How soon the report names the habit of a made-up player, and whether it leaves an even player alone.
import { digestOf, reportOn, type Digest } from '../../src/engine/learning/report';
import { studyGame } from '../../src/engine/learning/study';
import { PRESETS, type Preset } from '../../src/engine/core/boardSize';
import { SKILLS, type Skill } from '../../src/engine/protocol/learning';
import { gameBy, type Habit } from '../engine/learning/players';
import { report } from './report';

const RUNS = 20;
/** The last is all that the report ever reads. */
const GAME_COUNTS = [3, 5, 10, 20, 40, 60, 100, 150, 200];

/** For each number of games in turn, what each run names first. A run's later games add to its earlier ones. */
function* namings(habit: Habit, preset: Preset) {
  const runs = Array.from({ length: RUNS }, (): Digest[] => []);
  for (const games of GAME_COUNTS) {
    for (const [run, studies] of runs.entries())
      while (studies.length < games)
        studies.push(digestOf(studyGame(gameBy(habit, PRESETS[preset], 1000 * run + studies.length))));
    yield { games, preset, named: runs.map((studies) => reportOn(studies).weaknesses.at(0)?.skill) };
  }
}

function reportShare(
  name: string,
  { games, preset, named }: { games: number; preset: Preset; named: unknown[] },
  skill: Skill | undefined,
) {
  const right = named.filter((other) => other === skill).length;
  report({
    name,
    value: (100 * right) / RUNS,
    unit: '%',
    atLeast: 90,
    detail: `${right} of ${RUNS} runs of ${games} ${preset} games`,
  });
}

for (const [habit, name] of [
  ['slowAt', 'Slow at'],
  ['guessesAt', 'Guesses instead of'],
] as const) {
  for (const skill of SKILLS) {
    // A Medium game hardly ever needs a group.
    for (const result of namings({ [habit]: skill }, skill === 'group' ? 'hard' : 'medium')) {
      const isEnough = result.named.filter((named) => named === skill).length >= 0.9 * RUNS;
      if (!isEnough && result.games !== GAME_COUNTS.at(-1)) continue;
      reportShare(`${name} ${skill}, and that is named first`, result, skill);
      break;
    }
  }
}
for (const result of namings({}, 'medium'))
  reportShare('An even player, and nothing is named', result, undefined);
