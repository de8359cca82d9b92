/** The player's calendar, and how they stand with a day's board. */
import type { Daily } from '../../engine/protocol/panelState';
import type { GameFacts, GameSummary } from '../../engine/protocol/summary';
import { streakObstacle } from '../../engine/records/fairness';
import type { Standing } from '../storage/finisher';
import type { Storage } from '../storage/storage';

/** The date as YYYY-MM-DD, where the clocks are `timezoneOffset` minutes behind UTC. */
export function localDay(date: Date, timezoneOffset = date.getTimezoneOffset()): string {
  return new Date(date.getTime() - timezoneOffset * 60_000).toISOString().slice(0, 10);
}

/** How the player stands before their next attempt. */
export async function dailyStatus(records: Storage['records'], day: string): Promise<Daily> {
  return dailyOf(day, await records.daily(day));
}

/** `game` is the attempt on screen, as a summary once it has ended. */
export function dailyOf(day: string, standing: Standing, game?: GameFacts | GameSummary): Daily {
  const { firstAttempt: first, streak, hasHelp } = standing;
  const hasEnded = game !== undefined && 'result' in game;
  // A game that another window gave up is still the day's attempt if it is played on here.
  const carriesOn = !hasEnded && first?.id === game?.id && first?.result === 'abandoned';
  const attempt = carriesOn ? undefined : first;
  const facts = { assisted: game?.assisted ?? hasHelp, forked: game?.forked ?? (hasHelp && !hasEnded) };
  const obstacle = streakObstacle(facts, !attempt || (hasEnded && attempt.id === game.id));
  return { day, streak, counts: !obstacle, obstacle, done: attempt !== undefined, attempt };
}
