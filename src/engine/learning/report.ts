/** Adds up the studies of recent games. A skill is named only against the player's own other moves. */
import { median } from '../core/median';
import { SKILLS, type Skill } from '../protocol/learning';
import type { SkillEvidence, SkillReport, Weakness } from '../protocol/skills';
import { countUpTo } from '../protocol/timeline';
import type { TimeTrend } from '../protocol/timeSpent';
import { addSplits } from '../review/timeSpent';
import type { Study, Turn } from './study';

/** What the report needs of a study. It is small, as hundreds are kept, and posted to the worker. */
export interface Digest extends Pick<Study, 'loss' | 'split'> {
  /** For each skill, in the order of the ladder, how long each use of it took. Misses are left out. */
  readonly times: readonly (readonly number[])[];
  readonly misses: readonly Turn[];
  /** The turns that are worth another try: the latest misses, and then the longest stalls. */
  readonly toPractise: readonly Turn[];
}

const RECENT_LOSSES = 10;
const GAMES_IN_TREND = 20;
const FEWEST_GAMES = 3;
const FEWEST_TURNS = 60;
const FEWEST_TIMES = 5;
const FEWEST_MISSES = 3;
/** Each test passes by chance once in a thousand. The bar is high because a report makes sixteen tests. */
const SURE_DEVIATIONS = 3.1;
const SURE_CHANCE = 0.001;
/** A difference must also be large enough to matter. */
const TIMES_SLOWER = 1.5;
const LEAST_DELAY = 300;
const TIMES_MORE_MISSES = 2;
/** Milliseconds. A miss often loses the game, so it is weighed as about one short game. */
const COST_OF_MISS = 30_000;
/** A stall lasts at least this many milliseconds, and this many times the game's usual move. */
const SHORTEST_STALL = 5000;
const TIMES_THE_USUAL = 5;
const MOST_TO_PRACTISE = 2;

export function digestOf({ turns, loss, split }: Study): Digest {
  const uses = turns.filter(({ miss }) => !miss);
  const misses = turns.filter(({ miss }) => miss);
  const usual = median(uses.map(({ time }) => time));
  const least = Math.max(SHORTEST_STALL, TIMES_THE_USUAL * usual);
  const stalls = uses.filter(({ skill, time }) => skill !== 'guess' && time >= least);
  const worthATry = [...misses.toReversed(), ...stalls.sort((a, b) => b.time - a.time)];
  return {
    loss,
    split,
    times: SKILLS.map((skill) => uses.filter((turn) => turn.skill === skill).map(({ time }) => time)),
    misses,
    toPractise: worthATry.slice(0, MOST_TO_PRACTISE),
  };
}

/** The games are newest first. */
export function reportOn(games: readonly Digest[]): SkillReport {
  const times = SKILLS.map((_, rung) => games.flatMap((game) => game.times[rung]));
  const misses = games.flatMap((game) => game.misses);
  const losses = games.flatMap(({ loss }) => loss ?? []).slice(0, RECENT_LOSSES);
  const weighed = SKILLS.map((skill, rung) =>
    weigh(skill, times[rung], times.toSpliced(rung, 1).flat(), misses),
  );
  const skills = weighed.map(({ evidence }) => evidence);
  const turns = skills.reduce((sum, { needed }) => sum + needed, 0);
  const costs = games.length < FEWEST_GAMES ? [] : weighed.flatMap(({ costs }) => costs);
  return {
    games: games.length,
    hasEnoughEvidence: costs.length > 0 || (games.length >= FEWEST_GAMES && turns >= FEWEST_TURNS),
    losses: losses.length,
    avoidableLosses: losses.filter((loss) => loss === 'avoidable').length,
    skills,
    weaknesses: costs.sort((a, b) => b.cost - a.cost).map(({ skill, kind }) => ({ skill, kind })),
    time: trendOf(games),
  };
}

/** Compares the latest games with as many before them, once there are enough to make two groups. */
function trendOf(games: readonly Digest[]): TimeTrend {
  const splits = games.map(({ split }) => split);
  const count = Math.min(GAMES_IN_TREND, splits.length >> 1);
  if (count < FEWEST_GAMES) return { games: splits.length, latest: addSplits(splits) };
  return {
    games: count,
    latest: addSplits(splits.slice(0, count)),
    earlier: addSplits(splits.slice(count, 2 * count)),
  };
}

interface Cost extends Weakness {
  /** Milliseconds, over all the games. */
  readonly cost: number;
}

function weigh(
  skill: Skill,
  times: number[],
  otherTimes: number[],
  allMisses: readonly Turn[],
): { evidence: SkillEvidence; costs: Cost[] } {
  const [time, usualTime] = [times, otherTimes].map((some) => (some.length > 0 ? median(some) : undefined));
  const costs: Cost[] = [];

  if (time !== undefined && usualTime !== undefined && times.length >= FEWEST_TIMES) {
    const matters = time >= Math.max(TIMES_SLOWER * usualTime, usualTime + LEAST_DELAY);
    if (matters && deviationsSlower(times, otherTimes) >= SURE_DEVIATIONS)
      costs.push({ skill, kind: 'slow', cost: times.length * (time - usualTime) });
  }
  const misses = allMisses.filter((turn) => turn.skill === skill);
  const needed = times.length + misses.length;
  const allTurns = times.length + otherTimes.length + allMisses.length;
  const expected = (needed * (allMisses.length - misses.length)) / (allTurns - needed);
  if (
    misses.length >= Math.max(FEWEST_MISSES, TIMES_MORE_MISSES * expected) &&
    chanceOfAtLeast(misses.length, allMisses.length, needed, allTurns) <= SURE_CHANCE
  )
    costs.push({ skill, kind: 'missed', cost: (misses.length - expected) * COST_OF_MISS });

  const count = (miss: Turn['miss']): number => misses.filter((turn) => turn.miss === miss).length;
  const instead = { guessed: count('guessed'), blundered: count('blundered'), asked: count('asked') };
  return { evidence: { skill, needed, time, usualTime, ...instead }, costs };
}

/** The Mann-Whitney test. It goes by rank, so a break for coffee counts as just one slow move. */
function deviationsSlower(times: number[], others: number[]): number {
  const sorted = others.toSorted((a, b) => a - b);
  // Times are whole milliseconds, so this counts the other moves that were strictly faster.
  const slowerPairs = times.reduce((sum, time) => sum + countUpTo(sorted, time - 1), 0);
  const pairs = times.length * others.length;
  return (slowerPairs - pairs / 2) / Math.sqrt((pairs * (times.length + others.length + 1)) / 12);
}

/** Fisher's exact test: the chance that so many of all the misses fall on a skill's turns, if any turn is as likely. */
function chanceOfAtLeast(misses: number, allMisses: number, turns: number, allTurns: number): number {
  const logFactorial = [0];
  for (let n = 1; n <= allTurns; n++) logFactorial.push(logFactorial[n - 1] + Math.log(n));
  const logChoose = (n: number, k: number): number => logFactorial[n] - logFactorial[k] - logFactorial[n - k];
  let chance = 0;
  for (let count = misses; count <= Math.min(turns, allMisses); count++) {
    const logWays = logChoose(turns, count) + logChoose(allTurns - turns, allMisses - count);
    chance += Math.exp(logWays - logChoose(allTurns, allMisses));
  }
  return chance;
}
