import { t } from '@vscode/l10n';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { minutes } from '../../engine/core/clock';
import type { Activity } from '../../engine/protocol/activity';
import { useSpoken } from './announcer';
import { IconButton } from './controls';
import { Icon } from '../art/icon';
import { useStore } from '../store';
import { ask } from '../input/vscodeApi';

/** Marks where an element goes in a translated sentence. */
const SLOT = '\0';

/** The build that the player is waiting for. The line's space is always kept, so the board never moves. */
export function ActivityLine(): JSX.Element {
  const { activity } = useStore('activity');
  const elapsed = useElapsed(activity);
  const isOver = activity !== null && activity.state !== 'running';
  const usual = activity?.usualTime && Math.round(activity.usualTime / 1000);
  useSpoken(isOver && wholeSentence(activity));
  return (
    <div class="activity" data-testid="activity" data-state={activity?.state} data-usual={usual}>
      {activity && <Summary activity={{ ...activity, elapsed }} />}
      {isOver && <IconButton icon="close" label={t('Dismiss')} onClick={() => ask('dismissActivity')} />}
    </div>
  );
}

function Summary({ activity }: { readonly activity: Activity }): JSX.Element {
  const { state, canReveal, elapsed, usualTime, moreFailed, moreWaiting, moreRunning } = activity;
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
      {moreFailed > 0 && <span class="more urgent">{t('{0} more failed', moreFailed)}</span>}
      {moreWaiting > 0 && <span class="more urgent">{t('{0} more waiting', moreWaiting)}</span>}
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
      {elapsed !== undefined && usualTime !== undefined && (
        <progress class="activity-bar" value={elapsed} max={usualTime} aria-hidden="true" />
      )}
    </button>
  );
}

/** Where room is short, the details go first and then the end of the label, but never how it went. */
export function ActivityText({ activity }: { readonly activity: Activity }): JSX.Element {
  const [verdict, ...details] = clauses(activity);
  const sentence = details.reduce<ComponentChildren>(
    (inner, detail) => fill(detail, inner, 'detail'),
    fill(verdict, <bdi>{activity.label}</bdi>),
  );
  return <span class="label activity-text">{sentence}</span>;
}

/** The parts of the sentence, verdict first. The label fills the first part's slot, and each part fills the next one's. */
function clauses({ state, isAgent, exitCode, elapsed, usualTime }: Activity): string[] {
  const time = elapsed === undefined ? [] : [t('{0}, {1}', SLOT, minutes(elapsed))];
  if (state === 'running') {
    if (isAgent) return [t('Agent is working: {0}', SLOT)];
    if (elapsed === undefined) return [t('{0}, running', SLOT)];
    if (usualTime === undefined) return time;
    if (elapsed >= usualTime) return [t('{0}, longer than usual', SLOT), ...time];
    return [t('{0}, about {1} left', SLOT, minutes(Math.ceil((usualTime - elapsed) / 1000) * 1000))];
  }
  const verdict = {
    waiting: t('Agent is waiting for you: {0}', SLOT),
    passed: t('{0} succeeded', SLOT),
    failed: t('{0} failed', SLOT),
    ended: t('{0} ended', SLOT),
    breakpoint: t('The debugger stopped in {0}', SLOT),
  }[state];
  const code = exitCode === undefined ? [] : [t('{0} with exit code {1}', SLOT, exitCode)];
  return [verdict, ...code, ...time];
}

function fill(clause: string, inner: ComponentChildren, className?: string): ComponentChildren {
  const [before, after] = clause.split(SLOT).map((words) => words && <span class={className}>{words}</span>);
  return [before, inner, after];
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
