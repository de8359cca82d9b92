/** Where a game's time went, as data. docs/review.md defines the parts. */
import type { Skill } from './learning';

export const TIME_PARTS = ['thinking', 'wastedClicks', 'unusedFlags', 'playing'] as const;
export type TimePart = (typeof TIME_PARTS)[number];

/** What one click added to one part. A slow click has a second such moment, for its thinking. */
export interface TimeMoment {
  readonly kind: TimePart;
  /** The index of the move. */
  readonly move: number;
  readonly cell: number;
  /** Milliseconds. */
  readonly time: number;
  /** For thinking, the skill that was the way forward. It is absent where the solver could not tell. */
  readonly skill?: Skill;
}

/** The totals of one game or of several. */
export interface TimeSplit {
  /** Milliseconds. They add up to the time on the clock. */
  readonly times: Readonly<Record<TimePart, number>>;
  readonly counts: Readonly<Record<TimePart, number>>;
  /** Milliseconds of thinking. */
  readonly bySkill: Readonly<Record<Skill, number>>;
}

/** The split of the latest games, beside that of as many games before them. */
export interface TimeTrend {
  readonly games: number;
  readonly latest: TimeSplit;
  readonly earlier?: TimeSplit;
}
