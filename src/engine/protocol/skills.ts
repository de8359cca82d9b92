/** The report on a player's recent games, as data. */
import type { Skill } from './learning';
import type { TimeTrend } from './timeSpent';

/** How one skill went in the recent games. */
export interface SkillEvidence {
  readonly skill: Skill;
  /** How often it was the way forward. */
  readonly needed: number;
  /** Median milliseconds that it took, and that the player's other moves took. */
  readonly time?: number;
  readonly usualTime?: number;
  /** How often the player did these instead. For `guess`, `guessed` counts the poor guesses. */
  readonly guessed: number;
  readonly blundered: number;
  readonly asked: number;
}

export interface Weakness {
  readonly skill: Skill;
  readonly kind: 'slow' | 'missed';
}

export interface SkillReport {
  readonly games: number;
  /** False where there were too few moves to tell an even player from any other. */
  readonly hasEnoughEvidence: boolean;
  /** The latest losses to a mine, up to ten. */
  readonly losses: number;
  readonly avoidableLosses: number;
  /** In the order of the ladder. */
  readonly skills: readonly SkillEvidence[];
  /** The costliest first. */
  readonly weaknesses: readonly Weakness[];
  readonly time: TimeTrend;
}
