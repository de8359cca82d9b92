import { PRESET_NAMES, difficultyOf } from '../core/boardSize';
import type { LeaderboardEntry } from '../protocol/records';
import { compareText, type GameSummary } from '../protocol/summary';
import { isRankable } from './fairness';

export const PLACES = 10;

export type List = Pick<LeaderboardEntry, 'difficulty' | 'noGuess'>;
export const LISTS: readonly List[] = PRESET_NAMES.flatMap((difficulty) =>
  [false, true].map((noGuess) => ({ difficulty, noGuess })),
);

export interface Naming {
  readonly name: string;
  /** When the player typed the name, or 0 for the one that the game was stored with. */
  readonly namedAt: number;
}

export interface StoredEntry extends LeaderboardEntry, Naming {
  /** When the game was finished or imported. This, not `endedAt`, is what a reset is compared with. */
  readonly storedAt: number;
}

export interface Leaderboard {
  /** Whatever was stored up to this time has been reset. */
  readonly resetAt: number;
  readonly entries: readonly StoredEntry[];
}

/** What the history knows of a game without reading its moves. */
export interface Listing extends Naming {
  readonly summary: GameSummary;
  readonly storedAt: number;
}

/** The entries that games compete with. Those of a kind that is never ranked have none. */
export function entriesOf(listings: readonly Listing[]): StoredEntry[] {
  return listings.flatMap(({ summary, ...stored }) => {
    const { id, noGuess, duration, threeBV, endedAt, paused } = summary;
    const difficulty = difficultyOf(summary);
    if (difficulty === 'custom' || !isRankable(summary)) return [];
    return { id, difficulty, noGuess, duration, threeBV, endedAt, paused, ...stored };
  });
}

export function laterNaming(a: Naming, b: Naming = a): Naming {
  const { name, namedAt } = (a.namedAt - b.namedAt || compareText(a.name, b.name)) >= 0 ? a : b;
  return { name, namedAt };
}

/**
 * The six top tens of all the boards together, each best first. Order and repetition make no
 * difference, so windows and machines that keep merging each other's boards come to rest.
 */
export function mergeLeaderboards(...boards: Leaderboard[]): Leaderboard {
  const resetAt = Math.max(0, ...boards.map((board) => board.resetAt));
  const byId = new Map<string, StoredEntry>();
  for (const entry of boards.flatMap((board) => board.entries)) {
    if (entry.storedAt <= resetAt) continue;
    const other = byId.get(entry.id);
    byId.set(entry.id, other ? mergeEntries(entry, other) : entry);
  }
  const sorted = [...byId.values()].sort(compareEntries);
  return { resetAt, entries: LISTS.flatMap((list) => listOf(sorted, list).slice(0, PLACES)) };
}

/** Counted from 1. */
export function rankOf({ entries }: Leaderboard, id: string): number | undefined {
  const entry = entries.find((other) => other.id === id);
  return entry && listOf(entries, entry).indexOf(entry) + 1;
}

function listOf(entries: readonly StoredEntry[], { difficulty, noGuess }: List): StoredEntry[] {
  return entries.filter((entry) => entry.difficulty === difficulty && entry.noGuess === noGuess);
}

function mergeEntries(a: StoredEntry, b: StoredEntry): StoredEntry {
  const better = compareEntries(a, b) <= 0 ? a : b;
  return { ...better, ...laterNaming(a, b), storedAt: Math.max(a.storedAt, b.storedAt) };
}

function compareEntries(a: StoredEntry, b: StoredEntry): number {
  return a.duration - b.duration || a.endedAt - b.endedAt || compareText(a.id, b.id);
}
