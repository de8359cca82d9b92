/** The player's calendar, and how they stand with a day's board. */
import type { Daily } from '../../engine/protocol/panelState';
import type { Storage } from '../storage/storage';

/** The date as YYYY-MM-DD, where the clocks are `timezoneOffset` minutes behind UTC. */
export function localDay(date: Date, timezoneOffset = date.getTimezoneOffset()): string {
  return new Date(date.getTime() - timezoneOffset * 60_000).toISOString().slice(0, 10);
}

/** `gameId` is the attempt in question; without one, it is the next. */
export async function dailyStatus(records: Storage['records'], day: string, gameId?: string): Promise<Daily> {
  const { firstAttempt: attempt, streak } = await records.daily(day);
  return { day, streak, counts: !attempt || attempt.id === gameId, done: attempt !== undefined, attempt };
}
