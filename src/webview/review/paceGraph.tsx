import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Replay } from '../../engine/protocol/review';
import { leadAt, shareSolvedBy, type Pace } from '../../engine/protocol/timeline';
import { roughSeconds } from '../explain/skillWords';

const SAMPLES = 200;

/** The share of the board solved against the clock, over the timeline. The player's best game is dotted. */
export function PaceGraph({ replay, at }: { readonly replay: Replay; readonly at: number }): JSX.Element {
  const { timeline, pace, bestPace } = replay;
  const graph = useMemo(() => {
    const pointsOf = (drawn: Pace): string =>
      Array.from(
        { length: SAMPLES + 1 },
        (_, x) => `${x},${1 - shareSolvedBy(drawn, (timeline.duration * x) / SAMPLES)}`,
      ).join(' ');
    const points = pointsOf(pace);
    return (
      <svg viewBox={`0 0 ${SAMPLES} 1`} preserveAspectRatio="none" aria-hidden="true">
        <polygon points={`0,1 ${points} ${SAMPLES},1`} />
        {bestPace && <polyline class="best" points={pointsOf(bestPace)} />}
        <polyline points={points} />
      </svg>
    );
  }, [replay]);
  return (
    <div class="pace" data-testid="pace">
      {graph}
      <small class={bestPace && 'best'}>{captionOf(replay, at)}</small>
    </div>
  );
}

function captionOf({ pace, bestPace }: Replay, at: number): string {
  if (!bestPace) return t('Share of 3BV solved');
  if (at === 0) return t('Your best game');
  const lead = leadAt(pace, bestPace, at);
  if (Math.abs(lead) < 50) return t('Level with your best');
  return lead > 0
    ? t('{0} ahead of your best', roughSeconds(lead))
    : t('{0} behind your best', roughSeconds(-lead));
}
