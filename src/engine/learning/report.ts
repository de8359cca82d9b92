/** Adds up the studies of recent games. A skill is named only against the player's own other moves. */
import { SKILLS, type Skill, type SkillEvidence, type SkillReport, type Weakness } from '../shared/learning';
import type { Study, Turn } from './study';

const RECENT_LOSSES = 10;
const FEWEST_GAMES = 3;
const FEWEST_TURNS = 60;
const FEWEST_TIMES = 5;
const FEWEST_MISSES = 3;
/** Both tests pass by chance about once in a thousand, as sixteen of them are made each time. */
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
const MOST_MISSED_IN_GAME = 2;

/** The studies are newest first. */
export function reportOn(studies: readonly Study[]): SkillReport {
  const turns = studies.flatMap((study) => study.turns);
  const losses = studies.flatMap(({ loss }) => loss ?? []).slice(0, RECENT_LOSSES);
  const weighed = SKILLS.map((skill) => weigh(skill, turns));
  const costs = studies.length < FEWEST_GAMES ? [] : weighed.flatMap(({ costs }) => costs);
  return {
    games: studies.length,
    hasEnoughEvidence: costs.length > 0 || (studies.length >= FEWEST_GAMES && turns.length >= FEWEST_TURNS),
    losses: losses.length,
    avoidableLosses: losses.filter((loss) => loss === 'avoidable').length,
    skills: weighed.map(({ evidence }) => evidence),
    weaknesses: costs.sort((a, b) => b.cost - a.cost).map(({ skill, kind }) => ({ skill, kind })),
  };
}

/** The turns of a game that are worth another try: its latest misses, and then its longest stalls. */
export function missedTurns({ turns }: Study): Turn[] {
  const least = Math.max(SHORTEST_STALL, TIMES_THE_USUAL * (median(timesOf(turns)) ?? 0));
  const stalls = turns.filter(({ miss, skill, time }) => !miss && skill !== 'guess' && time >= least);
  const misses = turns.filter(({ miss }) => miss).reverse();
  return [...misses, ...stalls.sort((a, b) => b.time - a.time)].slice(0, MOST_MISSED_IN_GAME);
}

interface Cost extends Weakness {
  /** Milliseconds, over all the games. */
  readonly cost: number;
}

function weigh(skill: Skill, turns: readonly Turn[]): { evidence: SkillEvidence; costs: Cost[] } {
  const own = turns.filter((turn) => turn.skill === skill);
  const others = turns.filter((turn) => turn.skill !== skill);
  const [times, otherTimes] = [timesOf(own), timesOf(others)];
  const [time, usualTime] = [median(times), median(otherTimes)];
  const costs: Cost[] = [];

  if (time !== undefined && usualTime !== undefined && times.length >= FEWEST_TIMES) {
    const matters = time >= Math.max(TIMES_SLOWER * usualTime, usualTime + LEAST_DELAY);
    if (matters && deviationsSlower(times, otherTimes) >= SURE_DEVIATIONS)
      costs.push({ skill, kind: 'slow', cost: times.length * (time - usualTime) });
  }
  const [misses, otherMisses] = [own.length - times.length, others.length - otherTimes.length];
  const expected = (own.length * otherMisses) / others.length;
  if (
    misses >= Math.max(FEWEST_MISSES, TIMES_MORE_MISSES * expected) &&
    chanceOfAtLeast(misses, misses + otherMisses, own.length, turns.length) <= SURE_CHANCE
  )
    costs.push({ skill, kind: 'missed', cost: (misses - expected) * COST_OF_MISS });

  const count = (miss: Turn['miss']): number => own.filter((turn) => turn.miss === miss).length;
  const instead = { guessed: count('guessed'), blundered: count('blundered'), asked: count('asked') };
  return { evidence: { skill, needed: own.length, time, usualTime, ...instead }, costs };
}

/** Ascending. A miss has no time, since the skill was not used. */
function timesOf(turns: readonly Turn[]): Float64Array {
  return Float64Array.from(turns.filter(({ miss }) => !miss).map(({ time }) => time)).sort();
}

function median(ascending: Float64Array): number | undefined {
  return ascending.at(ascending.length >> 1);
}

/** The Mann-Whitney test. It goes by rank, so a break for coffee counts as just one slow move. */
function deviationsSlower(times: Float64Array, others: Float64Array): number {
  let faster = 0;
  let slowerPairs = 0;
  for (const time of times) {
    while (faster < others.length && others[faster] < time) faster++;
    slowerPairs += faster;
  }
  const pairs = times.length * others.length;
  return (slowerPairs - pairs / 2) / Math.sqrt((pairs * (times.length + others.length + 1)) / 12);
}

/** Fisher's exact test: the chance that so many of all the misses fall on a skill's turns, if any turn is as likely. */
function chanceOfAtLeast(misses: number, allMisses: number, turns: number, allTurns: number): number {
  let logTerm =
    logChoose(turns, misses) +
    logChoose(allTurns - turns, allMisses - misses) -
    logChoose(allTurns, allMisses);
  let chance = 0;
  for (let count = misses; count <= Math.min(turns, allMisses); count++) {
    chance += Math.exp(logTerm);
    logTerm += Math.log(
      ((turns - count) * (allMisses - count)) / ((count + 1) * (allTurns - turns - allMisses + count + 1)),
    );
  }
  return chance;
}

function logChoose(from: number, take: number): number {
  let sum = 0;
  for (let taken = 1; taken <= take; taken++) sum += Math.log((from - take + taken) / taken);
  return sum;
}
