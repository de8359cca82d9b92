/** Which of a review's moments get a mark on the timeline, and where the jump keys go. */
import type { Verdict } from '../../engine/protocol/analysis';
import type { Moment } from '../../engine/protocol/review';
import type { Timeline } from '../../engine/protocol/timeline';

export type MarkKind = Verdict | Exclude<Moment['kind'], 'guess'>;

/** What matters most comes first. */
export const MARK_KINDS: readonly MarkKind[] = [
  'blunder',
  'needless',
  'poor',
  'wrong-flag',
  'forced',
  'unavoidable',
  'hesitation',
  'wasted-click',
];

/** In pixels, as in review.css. */
export const MARK_WIDTH = 18;

export interface Mark {
  /** Pixels from the start of the timeline. */
  readonly x: number;
  /** The moment that it shows, then those too close to have a mark of their own. */
  readonly moments: Moment[];
}

export function kindOf(moment: Moment): MarkKind {
  return moment.kind === 'guess' ? moment.verdict : moment.kind;
}

/** The kinds that occur, most important first, each with its moments in order. */
export function byKind(moments: readonly Moment[]): [MarkKind, Moment[]][] {
  return MARK_KINDS.map((kind): [MarkKind, Moment[]] => [
    kind,
    moments.filter((moment) => kindOf(moment) === kind),
  ]).filter(([, ofKind]) => ofKind.length > 0);
}

/** Gives marks that don't overlap, so no more than the width holds. What matters most keeps its true place. */
export function placeMarks(moments: readonly Moment[], timeline: Timeline, width: number): Mark[] {
  const marks: Mark[] = [];
  const markNear = new Array<Mark | undefined>(width + 1);
  for (const moment of byKind(moments).flatMap(([, ofKind]) => ofKind)) {
    const x = Math.min(
      Math.round((width * timeline.moves[moment.move].at) / Math.max(timeline.duration, 1)),
      width,
    );
    const near = markNear[x];
    if (!near) {
      const mark = { x, moments: [moment] };
      marks.push(mark);
      markNear.fill(mark, Math.max(x - MARK_WIDTH + 1, 0), x + MARK_WIDTH);
    } else if (isWasted(moment) === isWasted(near.moments[0])) near.moments.push(moment);
  }
  return marks;
}

/**
 * Where a jump key goes from the chosen moment, or else from a place in the replay.
 * The keys pass through all that matters, in order, and only then through the wasted clicks.
 */
export function jumpFrom(moments: readonly Moment[], from: Moment | number, by: 1 | -1): Moment | undefined {
  const important = moments.filter((moment) => !isWasted(moment));
  if (typeof from !== 'number') {
    const tour = [...important, ...moments.filter(isWasted)];
    return tour[tour.indexOf(from) + by];
  }
  const stops = important.length > 0 ? important : moments;
  return by > 0
    ? (stops.find(({ move }) => move >= from) ?? stops.at(0))
    : (stops.findLast(({ move }) => move < from) ?? stops.at(-1));
}

/** Goes round some moments, for a click after a click on the same mark. */
export function nextAmong(moments: readonly Moment[], chosen: Moment | undefined): Moment {
  return moments[(chosen ? moments.indexOf(chosen) + 1 : 0) % moments.length];
}

function isWasted({ kind }: Moment): boolean {
  return kind === 'wasted-click';
}
