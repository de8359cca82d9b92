// Made-up players who win by logic, each with one habit that costs time.
import { COVERED, FLAG, isOpen, isOver } from '../../../src/engine/core/face';
import type { BoardSize } from '../../../src/engine/core/boardSize';
import { neighbours } from '../../../src/engine/core/grid';
import type { Move } from '../../../src/engine/core/move';
import { seededRandom } from '../../../src/engine/core/random';
import { DEFAULT_RULES } from '../../../src/engine/core/rules';
import { Ladder } from '../../../src/engine/learning/ladder';
import { SKILLS, type Skill } from '../../../src/engine/protocol/learning';
import { Game } from '../../../src/engine/rules/game';
import { drawLayout } from '../../../src/engine/rules/layout';
import type { Recording } from '../../../src/engine/rules/recording';
import { withWorkspace } from '../../../src/engine/solver/workspace';

export interface TimeHabit {
  /** Flags each mine that it finds, and chords only where that saves two clicks or more. */
  flagsEveryMine?: boolean;
  /** Clicks every cell a second time, a quarter of a second later. */
  clicksTwice?: boolean;
  /** Stops for 3 to 6 s whenever this skill is the way forward. */
  stallsAt?: Skill;
}

const RULES = { ...DEFAULT_RULES, questionMarks: false, timeLimit: 0 };

/**
 * Every player is noisy: a click takes 0.2 to 1.3 s, one in 50 follows a pause of up to 3 s, and one
 * in 30 is a slip that changes nothing. Without the habit of flagging, it keeps its mines in mind. Its guesses are lucky.
 */
export function gameWith(habit: TimeHabit, size: BoardSize, seed: number): Recording & { stalls: number } {
  const random = seededRandom(seed);
  const start = random(size.width * size.height);
  const layout = drawLayout(size, start, 'opening', random(2 ** 31));
  const game = new Game(size, RULES, layout);
  const { faces } = game;
  const pick = (cells: number[]) => cells[random(cells.length)];
  const moves: Move[] = [{ kind: 'open', cell: start, at: 0 }];
  game.play(moves[0]);
  let at = 0;
  let stalls = 0;
  const usual = () => Math.round(500 * 2 ** ((random(271) - 135) / 100)) + (random(50) ? 0 : random(3000));
  const play = (kind: Move['kind'], cell: number, time = usual()) =>
    isOver(game.status) || game.play(moves[moves.push({ kind, cell, at: (at += time) }) - 1]);
  const around = (cell: number, face: number) =>
    neighbours(size, cell).filter((other) => faces[other] === face);

  withWorkspace(undefined, (work) => {
    const ladder = new Ladder(work);
    /** The hardest skill that it has used since its last click. */
    let hardest = 0;
    const found = new Set<number>();
    while (!isOver(game.status)) {
      const { skill, safe, mines } = ladder.load({ ...size, faces }, found).lowestRung();
      hardest = Math.max(hardest, SKILLS.indexOf(skill));
      const isLookingOn = safe.length === 0 && mines.length > 0 && !habit.flagsEveryMine;
      if (!isLookingOn) {
        if (SKILLS[hardest] === habit.stallsAt) [at, stalls] = [at + 3000 + random(3000), stalls + 1];
        hardest = 0;
      }
      if (safe.length === 0 && mines.length > 0) {
        const mine = pick(mines);
        found.add(mine);
        if (habit.flagsEveryMine) play('mark', mine);
        continue;
      }
      const lucky = () =>
        [...faces.keys()].filter((cell) => faces[cell] === COVERED && !layout.minesAt.includes(cell));
      const cell = pick(safe.length > 0 ? safe : lucky());
      const number = neighbours(size, cell).find(
        (other) =>
          isOpen(faces[other]) &&
          around(other, FLAG).length === faces[other] &&
          around(other, COVERED).length > 2,
      );
      play(number === undefined ? 'open' : 'chord', number ?? cell);
      if (habit.clicksTwice) play('open', cell, 200 + random(100));
      if (random(30) === 0) play('open', start);
    }
  });
  return { layout, rules: RULES, moves, duration: at, stalls };
}
