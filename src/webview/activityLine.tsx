import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Activity } from '../engine/shared/panelState';
import { useSpoken } from './announcer';
import { Icon } from './art/icon';
import { useStore } from './store';
import { ask } from './vscodeApi';
import { minutes } from './words/format';

/** The build that the player is waiting for. The line's space is always kept, so the board never moves. */
export function ActivityLine(): JSX.Element {
  const { activity } = useStore('activity');
  const elapsed = useElapsed(activity);
  const text = activity ? activityText({ ...activity, elapsed }) : undefined;
  const hasEnded = activity !== null && activity.state !== 'running';
  useSpoken(hasEnded ? text : undefined);
  return (
    <div class="activity" data-testid="activity" data-state={activity?.state}>
      {activity && (
        <button onClick={() => ask('goToTerminal')}>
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

export function activityText({ state, label, exitCode, elapsed }: Activity): string {
  const text = {
    running: elapsed === undefined ? t('{0}, running', label) : label,
    passed: t('{0} succeeded', label),
    failed: t('{0} failed with exit code {1}', label, exitCode ?? ''),
    ended: t('{0} ended', label),
    breakpoint: t('The debugger stopped in {0}', label),
  }[state];
  return elapsed === undefined ? text : t('{0}, {1}', text, minutes(elapsed));
}

/** The host may be on a machine with another clock, so this counts on from when its report came. */
function useElapsed(activity: Activity | null): number | undefined {
  const [count, setCount] = useState<{ readonly from: Activity; readonly elapsed: number }>();
  useEffect(() => {
    if (activity?.state !== 'running' || activity.elapsed === undefined) return undefined;
    const began = performance.now() - activity.elapsed;
    const timer = setInterval(() => setCount({ from: activity, elapsed: performance.now() - began }), 1000);
    return () => clearInterval(timer);
  }, [activity]);
  return count?.from === activity ? count.elapsed : activity?.elapsed;
}
