import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Activity } from '../../engine/shared/panelState';
import { Icon } from '../art/icon';
import { useSpoken } from '../hooks';
import { request } from '../host';
import { activityText } from '../words/results';

/** The build that the player is waiting for. The line's space is always kept, so the board never moves. */
export function ActivityLine({ activity }: { readonly activity: Activity | null }): JSX.Element {
  const elapsed = useElapsed(activity);
  const text = activity ? activityText(activity, elapsed) : undefined;
  const hasEnded = activity !== null && activity.state !== 'running';
  useSpoken(hasEnded ? text : undefined);
  return (
    <div class="activity" data-testid="activity" data-state={activity?.state}>
      {activity && (
        <button onClick={() => request('goToTerminal')}>
          <Icon name={activity.state} />
          <span class="label">{text}</span>
          {activity.others > 0 && <span class="more">{t('{0} more running', activity.others)}</span>}
          {hasEnded && (
            <span class="more">
              <kbd>`</kbd> {activity.state === 'breakpoint' ? t('Go to debugger') : t('Go to terminal')}
            </span>
          )}
        </button>
      )}
    </div>
  );
}

/** When each report came. The host may be on a machine with another clock, so we count on from there. */
const arrivals = new WeakMap<Activity, number>();

export function noteArrival(activity: Activity): void {
  arrivals.set(activity, performance.now());
}

function useElapsed(activity: Activity | null): number | undefined {
  const [, setTicks] = useState(0);
  const isCounting = activity?.state === 'running' && activity.elapsed !== undefined;
  useEffect(() => {
    if (!isCounting) return undefined;
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), 1000);
    return () => clearInterval(timer);
  }, [isCounting, activity]);
  return isCounting
    ? (activity.elapsed ?? 0) + performance.now() - (arrivals.get(activity) ?? 0)
    : activity?.elapsed;
}
