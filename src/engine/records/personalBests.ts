/** The personal bests other than time. Each leaderboard list has its own, among the wins that could be ranked. */
import { PRESET_NAMES, difficultyOf } from '../core/boardSize';
import type { PersonalBest, PersonalBestKind } from '../protocol/records';
import { compareByEnd, efficiency, threeBVPerSecond, type GameSummary } from '../protocol/summary';
import { isRankable } from './fairness';

interface Contest {
  readonly kind: PersonalBestKind;
  /** Undefined for a win that does not take part. */
  valueOf(win: GameSummary): number | undefined;
  /** 1 where higher is better, and -1 where lower is. */
  readonly sign: 1 | -1;
}

/** One list's best so far in each contest. */
type Holders = ({ readonly win: GameSummary; readonly value: number } | undefined)[];

const CONTESTS: readonly Contest[] = [
  { kind: 'speed', valueOf: threeBVPerSecond, sign: 1 },
  { kind: 'efficiency', valueOf: efficiency, sign: 1 },
  { kind: 'noFlags', valueOf: (win) => (win.flagsPlaced === 0 ? win.duration : undefined), sign: -1 },
];

/** In the order of the leaderboard's lists. A tie goes to the earlier game. */
export function personalBestsOf(history: readonly GameSummary[]): PersonalBest[] {
  const lists = PRESET_NAMES.flatMap((difficulty) =>
    [false, true].map((noGuess) => ({ difficulty, noGuess, holders: [] as Holders })),
  );
  for (const game of history) {
    if (!isRankable(game)) continue;
    const difficulty = difficultyOf(game);
    for (const list of lists)
      if (list.difficulty === difficulty && list.noGuess === game.noGuess) enter(list.holders, game);
  }
  return lists.flatMap(({ difficulty, noGuess, holders }) =>
    CONTESTS.flatMap(({ kind }, index) => {
      const holder = holders[index];
      return holder ? { kind, difficulty, noGuess, id: holder.win.id, value: holder.value } : [];
    }),
  );
}

/**
 * The personal bests that a game has just set. The history may hold the game already.
 * The first win of a list sets none, as it had nothing to beat.
 */
export function personalBestsSetBy(game: GameSummary, history: readonly GameSummary[]): PersonalBest[] {
  if (!isRankable(game)) return [];
  const difficulty = difficultyOf(game);
  const rivals = history.filter(
    (other) =>
      other.noGuess === game.noGuess &&
      difficultyOf(other) === difficulty &&
      isRankable(other) &&
      other.id !== game.id,
  );
  return rivals.length === 0 ? [] : personalBestsOf([...rivals, game]).filter(({ id }) => id === game.id);
}

function enter(holders: Holders, win: GameSummary): void {
  CONTESTS.forEach((contest, index) => {
    const value = contest.valueOf(win);
    const holder = holders[index];
    if (value === undefined) return;
    if (!holder || (contest.sign * (value - holder.value) || compareByEnd(holder.win, win)) > 0)
      holders[index] = { win, value };
  });
}
