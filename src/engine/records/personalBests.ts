/** The personal bests other than time. Each leaderboard list has its own, among the wins that could be ranked. */
import { difficultyOf, isSameSize } from '../core/boardSize';
import { PERSONAL_BEST_KINDS, type PersonalBest, type PersonalBestKind } from '../protocol/records';
import { compareByEnd, efficiency, threeBVPerSecond, type GameSummary } from '../protocol/summary';
import { isRankable } from './fairness';
import { LISTS, type List } from './leaderboard';

/** Each gives undefined for a win that does not take part. */
const MEASURES: Record<PersonalBestKind, (win: GameSummary) => number | undefined> = {
  speed: threeBVPerSecond,
  efficiency,
  noFlags: (win) => (win.flagsPlaced === 0 ? win.duration : undefined),
};

/** In the order of the leaderboard's lists. A tie goes to the earlier game. */
export function personalBestsOf(history: readonly GameSummary[]): PersonalBest[] {
  const wins = history.filter(isRankable).sort(compareByEnd);
  return LISTS.flatMap((list) => bestsAmong(wins, list));
}

/**
 * The personal bests that a game has just set. The history may hold the game already.
 * The first win of a list sets none, as it had nothing to beat.
 */
export function personalBestsSetBy(game: GameSummary, history: readonly GameSummary[]): PersonalBest[] {
  const rivals = history.filter(
    (other) =>
      other.noGuess === game.noGuess && isSameSize(other, game) && isRankable(other) && other.id !== game.id,
  );
  return rivals.length > 0 ? personalBestsOf([...rivals, game]).filter(({ id }) => id === game.id) : [];
}

/** The wins are oldest first. */
function bestsAmong(wins: readonly GameSummary[], list: List): PersonalBest[] {
  const entrants = wins.filter(
    (win) => win.noGuess === list.noGuess && difficultyOf(win) === list.difficulty,
  );
  return PERSONAL_BEST_KINDS.flatMap((kind) => {
    // Only a time is better when it is lower.
    const sign = kind === 'noFlags' ? -1 : 1;
    let best: PersonalBest | undefined;
    for (const win of entrants) {
      const value = MEASURES[kind](win);
      if (value !== undefined && (!best || sign * (value - best.value) > 0))
        best = { kind, ...list, id: win.id, value };
    }
    return best ?? [];
  });
}
