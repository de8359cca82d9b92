/** The streak of daily boards. Days are dates written YYYY-MM-DD. */
import type { GameSummary } from '../protocol/summary';
import { extendsStreak } from './fairness';

const DAY = 24 * 60 * 60 * 1000;
const WEEKEND = [6, 0];

export interface DailyStanding {
  readonly firstAttempt?: GameSummary;
  readonly streak: number;
}

/** Each day whose first attempt was a fair win adds one. Only a weekday can break the streak, and today only once it is played. */
export function dailyStanding(history: readonly GameSummary[], today: string): DailyStanding {
  const firstAttempts = new Map<string, GameSummary>();
  for (const game of history) {
    if (game.origin !== 'daily' || game.day === undefined) continue;
    const other = firstAttempts.get(game.day);
    if (!other || compareAttempts(game, other) < 0) firstAttempts.set(game.day, game);
  }
  const firstAttempt = firstAttempts.get(today);
  let streak = 0;
  // A bare date is read as UTC, where every day has the same length.
  for (let time = Date.parse(today) - (firstAttempt ? 0 : DAY); ; time -= DAY) {
    const date = new Date(time);
    if (extendsStreak(firstAttempts.get(date.toISOString().slice(0, 10)))) streak++;
    else if (!WEEKEND.includes(date.getUTCDay())) return { ...(firstAttempt && { firstAttempt }), streak };
  }
}

/** Both sides of a fork start together. If one is not marked as forked, it ended before the other went on. */
function compareAttempts(a: GameSummary, b: GameSummary): number {
  return a.startedAt - b.startedAt || Number(!!a.forked) - Number(!!b.forked) || a.endedAt - b.endedAt;
}
