/** Which of a review's moments get a mark on the timeline, and where the jump keys go. */
import type { Verdict } from '../../engine/protocol/analysis';
import type { Moment } from '../../engine/protocol/review';
import type { Timeline } from '../../engine/protocol/timeline';
import { TIME_PARTS, type TimeMoment, type TimePart } from '../../engine/protocol/timeSpent';

export type MarkKind = Verdict | 'harmless' | Exclude<Moment['kind'], 'guess'>;

/** What matters most comes first. */
export const MARK_KINDS: readonly MarkKind[] = [
  'blunder',
  'needless',
  'poor',
  'wrong-flag',
  'harmless',
  'forced',
  'unavoidable',
  ...TIME_PARTS,
];

/** In pixels, as in review.css. */
export const MARK_WIDTH = 18;

const MOST_HESITATIONS = 3;
const SHORTEST_HESITATION_MS = 1000;

export interface Mark {
  /** Pixels from the start of the timeline. */
  readonly x: number;
  /** The moment that it shows, then those too close to have a mark of their own. */
  readonly moments: Moment[];
}

export function kindOf(moment: Moment): MarkKind {
  return moment.kind !== 'guess' ? moment.kind : moment.harmless ? 'harmless' : moment.verdict;
}

/** The chosen part's moments or, with none chosen, the solver's moments and the longest hesitations. */
export function markedMoments(
  logic: readonly Moment[],
  time: readonly TimeMoment[],
  part?: TimePart,
): Moment[] {
  if (part) return time.filter(({ kind }) => kind === part);
  const longest = time
    .filter((moment) => moment.kind === 'thinking' && moment.time >= SHORTEST_HESITATION_MS)
    .sort((a, b) => b.time - a.time)
    .slice(0, MOST_HESITATIONS);
  return [...longest, ...logic].sort((a, b) => a.move - b.move);
}

/** The kinds that occur, most important first, each with its moments in order. */
export function byKind(moments: readonly Moment[]): [MarkKind, Moment[]][] {
  const ofKind = (kind: MarkKind): Moment[] => moments.filter((moment) => kindOf(moment) === kind);
  return MARK_KINDS.flatMap((kind) => (ofKind(kind).length > 0 ? [[kind, ofKind(kind)]] : []));
}

/** Moments that would overlap share one mark, which stands at the most important of them. */
export function placeMarks(moments: readonly Moment[], timeline: Timeline, width: number): Mark[] {
  const marks: Mark[] = [];
  const markNear = new Array<Mark | undefined>(width + 1);
  for (const moment of byKind(moments).flatMap(([, ofKind]) => ofKind)) {
    const share = Math.min(timeline.moves[moment.move].at / Math.max(timeline.duration, 1), 1);
    const x = Math.round(width * share);
    const near = markNear[x];
    if (!near) {
      const mark = { x, moments: [moment] };
      marks.push(mark);
      markNear.fill(mark, Math.max(x - MARK_WIDTH + 1, 0), x + MARK_WIDTH);
    } else near.moments.push(moment);
  }
  return marks;
}

/** Where a jump key goes from the chosen moment, or else from a number of moves made. */
export function jumpFrom(moments: readonly Moment[], from: Moment | number, by: 1 | -1): Moment | undefined {
  if (typeof from !== 'number') return moments[moments.indexOf(from) + by];
  return by > 0
    ? (moments.find(({ move }) => move >= from) ?? moments.at(0))
    : (moments.findLast(({ move }) => move < from) ?? moments.at(-1));
}

/** Each click on a shared mark goes to the next of its moments, and then back to the first. */
export function nextAmong(moments: readonly Moment[], chosen: Moment | undefined): Moment {
  return moments[(chosen ? moments.indexOf(chosen) + 1 : 0) % moments.length];
}
