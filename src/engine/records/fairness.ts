/** Says what a game counts for: a rank, a personal best, a time in Statistics, or the daily streak. */
import { difficultyOf } from '../core/boardSize';
import type { Category, StreakObstacle } from '../protocol/records';
import type { GameFacts, GameSummary } from '../protocol/summary';

/** A game played in two windows counts as helped, because one may have shown what the other hid. */
function hadHelp({ assisted, forked }: GameFacts): boolean {
  return assisted || forked === true;
}

export function categoryOf(game: GameFacts): Category {
  if (hadHelp(game)) return 'assisted';
  if (game.origin !== 'random') return 'shared';
  if (game.level !== undefined) return 'level';
  return game.noGuess ? 'noGuess' : 'ordinary';
}

/** A win without help, on a board that the player cannot have seen before. */
function isFairWin(game: GameSummary): boolean {
  return game.result === 'won' && game.origin === 'random' && !hadHelp(game);
}

/** Whether a game competes on the leaderboard and for personal bests. */
export function isRankable(game: GameSummary): boolean {
  return isFairWin(game) && game.level === undefined && difficultyOf(game) !== 'custom';
}

/** Whether Statistics uses a game's time. Other wins are timed only when their own category is chosen. */
export function isTimed(game: GameSummary, chosen?: Category): boolean {
  return chosen === undefined ? isFairWin(game) : game.result === 'won';
}

/** Whether to warn that a game in play will get no rank. Custom and daily boards never do, so they need no warning. */
export function isUnranked(game: GameFacts): boolean {
  return hadHelp(game) || game.level !== undefined || game.origin === 'shared';
}

export function extendsStreak(firstAttempt: GameSummary | undefined): boolean {
  return firstAttempt?.result === 'won' && !hadHelp(firstAttempt);
}

/** Why a win in this attempt at a daily board would not extend the streak, if it would not. */
export function streakObstacle(
  attempt: Pick<GameFacts, 'assisted' | 'forked'>,
  isFirst: boolean,
): StreakObstacle | undefined {
  if (!isFirst) return 'repeat';
  if (attempt.assisted) return 'helped';
  return attempt.forked ? 'forked' : undefined;
}
