/** The records beyond time. Each leaderboard list has its own, among the wins that could be ranked. */
import { PRESET_NAMES, difficultyOf } from '../shared/boardSize';
import { PERSONAL_BEST_KINDS, type PersonalBest, type PersonalBestKind } from '../shared/records';
import { compareByEnd, efficiency, isRankable, threeBVPerSecond, type GameSummary } from '../shared/summary';

interface Contest {
  /** Undefined for a win that does not take part. */
  valueOf(win: GameSummary): number | undefined;
  readonly isHigherBetter: boolean;
}

const CONTESTS: Readonly<Record<PersonalBestKind, Contest>> = {
  speed: { valueOf: threeBVPerSecond, isHigherBetter: true },
  efficiency: { valueOf: efficiency, isHigherBetter: true },
  noFlags: { valueOf: (win) => (win.flagsPlaced === 0 ? win.duration : undefined), isHigherBetter: false },
};

/** In the order of the leaderboard's lists. A tie goes to the earlier game. */
export function personalBestsOf(history: readonly GameSummary[]): PersonalBest[] {
  const wins = history.filter(isRankable);
  return PRESET_NAMES.flatMap((difficulty) => {
    const ofSize = wins.filter((win) => difficultyOf(win) === difficulty);
    return [false, true].flatMap((noGuess) => {
      const list = ofSize.filter((win) => win.noGuess === noGuess);
      return PERSONAL_BEST_KINDS.flatMap((kind) => {
        const best = bestOf(list, CONTESTS[kind]);
        return best ? { kind, difficulty, noGuess, id: best.win.id, value: best.value } : [];
      });
    });
  });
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
      other.id !== game.id &&
      isRankable(other) &&
      difficultyOf(other) === difficulty,
  );
  return rivals.length === 0 ? [] : personalBestsOf([...rivals, game]).filter(({ id }) => id === game.id);
}

function bestOf(
  wins: readonly GameSummary[],
  contest: Contest,
): { win: GameSummary; value: number } | undefined {
  let best: { win: GameSummary; value: number } | undefined;
  for (const win of wins) {
    const value = contest.valueOf(win);
    if (value === undefined) continue;
    const lead = best && (contest.isHigherBetter ? value - best.value : best.value - value);
    if (!best || (lead || compareByEnd(best.win, win)) > 0) best = { win, value };
  }
  return best;
}
