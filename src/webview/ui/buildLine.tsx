import { t } from '@vscode/l10n';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Activity } from '../../engine/protocol/activity';
import { useSpoken } from './announcer';
import { Icon } from '../art/icon';
import { useStore } from '../store';
import { ask } from '../input/vscodeApi';
import { minutes } from './format';

/** Marks where an element goes in a translated sentence. */
const SLOT = '\0';

/** The build that the player is waiting for. The line's space is always kept, so the board never moves. */
export function ActivityLine(): JSX.Element {
  const { activity } = useStore('activity');
  const elapsed = useElapsed(activity);
  const isOver = activity !== null && activity.state !== 'running';
  useSpoken(isOver && wholeSentence(activity));
  return (
    <div class="activity" data-testid="activity" data-state={activity?.state}>
      {activity && <Summary activity={{ ...activity, elapsed }} />}
      {isOver && (
        <button
          class="tool"
          title={t('Dismiss')}
          aria-label={t('Dismiss')}
          onClick={() => ask('dismissActivity')}
        >
          <Icon name="close" />
        </button>
      )}
    </div>
  );
}

function Summary({ activity }: { readonly activity: Activity }): JSX.Element {
  const { state, canReveal, moreFailed, moreRunning } = activity;
  const destination = state === 'breakpoint' ? t('Go to debugger') : t('Go to terminal');
  return (
    <button
      class="summary"
      title={wholeSentence({ ...activity, elapsed: undefined })}
      disabled={!canReveal}
      onClick={() => ask('goToTerminal')}
    >
      <Icon name={state} />
      <ActivityText activity={activity} />
      {moreFailed > 0 && <span class="more failures">{t('{0} more failed', moreFailed)}</span>}
      {moreRunning > 0 && <span class="more">{t('{0} more running', moreRunning)}</span>}
      {canReveal && state !== 'running' && (
        <>
          <span class="more destination">{destination}</span>
          {/* The backtick is a dead key on many layouts. */}
          <span class="activity-keys">
            <kbd>`</kbd> <kbd>$</kbd>
          </span>
        </>
      )}
    </button>
  );
}

/** Where room is short, the details go first and then the end of the label, but never how it went. */
export function ActivityText({ activity }: { readonly activity: Activity }): JSX.Element {
  const [verdict, ...details] = clauses(activity);
  const sentence = details.reduce(
    (inner, detail) => fill(detail, inner, 'detail'),
    fill(verdict, <bdi>{activity.label}</bdi>),
  );
  return <span class="label activity-text">{sentence}</span>;
}

/** The sentence from the inside out: the label goes in the first one's slot, and each goes in the next one's. */
function clauses({ state, exitCode, elapsed }: Activity): string[] {
  const time = elapsed === undefined ? undefined : t('{0}, {1}', SLOT, minutes(elapsed));
  if (state === 'running') return [time ?? t('{0}, running', SLOT)];
  const verdict = {
    passed: t('{0} succeeded', SLOT),
    failed: t('{0} failed', SLOT),
    ended: t('{0} ended', SLOT),
    breakpoint: t('The debugger stopped in {0}', SLOT),
  }[state];
  const code = exitCode === undefined ? undefined : t('{0} with exit code {1}', SLOT, exitCode);
  return [verdict, code, time].filter((clause) => clause !== undefined);
}

function fill(clause: string, inner: ComponentChildren, className?: string): JSX.Element {
  const [before, after] = clause.split(SLOT).map((words) => words && <span class={className}>{words}</span>);
  return (
    <>
      {before}
      {inner}
      {after}
    </>
  );
}

function wholeSentence(activity: Activity): string {
  return clauses(activity).reduce((inner, clause) => clause.split(SLOT).join(inner), activity.label);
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
