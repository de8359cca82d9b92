/** What the stored results say: how far the player has come, and what to practise next. */
import { LESSON_IDS, SKILLS, type PracticeProgress, type Skill } from '../../engine/protocol/learning';
import type { SkillReport } from '../../engine/protocol/skills';
import type { PracticeResult } from '../storage/practice';
import type { MissedPosition } from './recentPlay';

/** How many of a skill's latest puzzles decide how soon it comes up again. */
const RECENT_PUZZLES = 3;

export function progressIn(results: readonly PracticeResult[]): PracticeProgress {
  const scores = results.flatMap(({ score }) => score ?? []);
  const count = (kind: PracticeResult['kind'], subject: string): number =>
    results.filter((result) => result.solved && result.kind === kind && result.subject === subject).length;
  return {
    lessonsDone: LESSON_IDS.filter((lesson) => count('lesson', lesson) > 0),
    solved: Object.fromEntries(SKILLS.map((skill) => [skill, count('puzzle', skill)])),
    sprints: scores.length,
    bestSprint: Math.max(0, ...scores),
  };
}

/** A position that was tried and not solved waits its turn behind those not yet tried. */
export function unsolved(
  missed: readonly MissedPosition[],
  results: readonly PracticeResult[],
): MissedPosition[] {
  const solved = new Set(results.filter((result) => result.solved).map(({ source }) => source));
  const triedAt = new Map(results.map(({ source, at }) => [source, at]));
  return missed
    .filter(({ source }) => !solved.has(source))
    .sort((a, b) => (triedAt.get(a.source) ?? 0) - (triedAt.get(b.source) ?? 0));
}

/**
 * The skill that costs most in games takes every other place. The rest go by the same measure,
 * then by their latest puzzles, then by how long they have waited, and then up the ladder.
 */
export function weakestFirst(report: SkillReport | undefined, results: readonly PracticeResult[]): Skill[] {
  const named = report?.weaknesses.map(({ skill }) => skill) ?? [];
  const practised = SKILLS.map((skill) => {
    const latest = results
      .filter(({ kind, subject }) => kind === 'puzzle' && subject === skill)
      .slice(-RECENT_PUZZLES);
    return { skill, failures: latest.filter(({ solved }) => !solved).length, at: latest.at(-1)?.at ?? 0 };
  }).sort((a, b) => b.failures - a.failures || a.at - b.at);
  const [first, ...rest] = new Set([...named, ...practised.map(({ skill }) => skill)]);
  return named.length > 0 ? rest.flatMap((skill) => [first, skill]) : [first, ...rest];
}
