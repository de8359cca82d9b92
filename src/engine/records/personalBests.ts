/** The personal bests other than time. Each leaderboard list has its own, among the wins that could be ranked. */
import { difficultyOf } from '../core/boardSize';
import type { PersonalBest, PersonalBestKind } from '../protocol/records';
import { compareByEnd, efficiency, threeBVPerSecond, type GameSummary } from '../protocol/summary';
import { isRankable } from './fairness';
import { LISTS, type List } from './leaderboard';

interface Contest {
  readonly kind: PersonalBestKind;
  /** Undefined for a win that does not take part. */
  readonly valueOf: (win: GameSummary) => number | undefined;
  /** 1 where higher is better, and -1 where lower is. */
  readonly sign: 1 | -1;
}

const CONTESTS: readonly Contest[] = [
  { kind: 'speed', valueOf: threeBVPerSecond, sign: 1 },
  { kind: 'efficiency', valueOf: efficiency, sign: 1 },
  { kind: 'noFlags', valueOf: (win) => (win.flagsPlaced === 0 ? win.duration : undefined), sign: -1 },
];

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
  const difficulty = difficultyOf(game);
  if (difficulty === 'custom' || !isRankable(game)) return [];
  const list = { difficulty, noGuess: game.noGuess };
  const rivals = history.filter((other) => isRankable(other) && isIn(list, other) && other.id !== game.id);
  if (rivals.length === 0) return [];
  return bestsAmong([...rivals, game].sort(compareByEnd), list).filter(({ id }) => id === game.id);
}

function isIn({ difficulty, noGuess }: List, game: GameSummary): boolean {
  return game.noGuess === noGuess && difficultyOf(game) === difficulty;
}

/** The wins are oldest first. */
function bestsAmong(wins: readonly GameSummary[], list: List): PersonalBest[] {
  const entrants = wins.filter((win) => isIn(list, win));
  return CONTESTS.flatMap(({ kind, valueOf, sign }) => {
    let best: PersonalBest | undefined;
    for (const win of entrants) {
      const value = valueOf(win);
      if (value !== undefined && (!best || sign * (value - best.value) > 0))
        best = { kind, ...list, id: win.id, value };
    }
    return best ?? [];
  });
}
