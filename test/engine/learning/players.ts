// Made-up players who climb the ladder step by step, each with a habit.
import { Ladder } from '../../../src/engine/learning/ladder';
import { Game } from '../../../src/engine/rules/game';
import { drawLayout } from '../../../src/engine/rules/layout';
import type { Recording } from '../../../src/engine/rules/recording';
import type { BoardSize } from '../../../src/engine/core/boardSize';
import { COVERED, isOver } from '../../../src/engine/core/face';
import type { Skill } from '../../../src/engine/protocol/learning';
import type { Move } from '../../../src/engine/core/move';
import { seededRandom } from '../../../src/engine/core/random';
import { DEFAULT_RULES } from '../../../src/engine/core/rules';
import { mineProbabilities } from '../../../src/engine/solver/probability';
import { withWorkspace } from '../../../src/engine/solver/workspace';

export interface Habit {
  /** Takes four times as long over this skill. */
  slowAt?: Skill;
  /** Half of the times that it needs this skill, opens an unsure cell, or guesses poorly. */
  guessesAt?: Skill;
}

const RULES = { ...DEFAULT_RULES, questionMarks: false, timeLimit: 0 };

/** Every player is noisy: a move takes 0.35 to 2.8 s, one in 50 is a long break, and one in 300 is a slip. */
export function gameBy({ slowAt, guessesAt }: Habit, size: BoardSize, seed: number): Recording {
  const random = seededRandom(seed);
  const start = random(size.width * size.height);
  const layout = drawLayout(size, start, 'opening', random(2 ** 31));
  const game = new Game(size, RULES, layout);
  const position = { ...size, faces: game.faces };
  const moves: Move[] = [];
  let at = 0;
  const play = (kind: 'open' | 'mark', cell: number) => game.play(moves[moves.push({ kind, cell, at }) - 1]);
  const pick = (cells: number[]) => cells[random(cells.length)];

  play('open', start);
  withWorkspace(undefined, (work) => {
    const ladder = new Ladder(work);
    while (!isOver(game.status)) {
      const { skill, safe, mines } = ladder.load(position).lowestRung();
      const time = 1000 * 2 ** ((random(301) - 150) / 100) * (skill === slowAt ? 4 : 1);
      at += Math.round(time) + (random(50) === 0 ? 20_000 : 0);
      const isCareless = skill === guessesAt ? random(2) === 0 : random(300) === 0;
      if (isCareless || skill === 'guess') {
        const chances = mineProbabilities(position);
        const unsure = [...game.faces.keys()].filter(
          (cell) => game.faces[cell] === COVERED && chances[cell] > 0,
        );
        unsure.sort((a, b) => chances[a] - chances[b]);
        const choice =
          skill !== 'guess'
            ? pick(unsure.length > 0 ? unsure : safe)
            : unsure.findLast((cell) => isCareless && chances[cell] < 1);
        play('open', choice ?? unsure[0]);
      } else if (safe.length > 0) play('open', pick(safe));
      else play('mark', pick(mines));
    }
  });
  return { layout, rules: RULES, moves, duration: at };
}
