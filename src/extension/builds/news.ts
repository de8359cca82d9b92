/** Chooses, from all that is running or has ended, what the one line says. */
import type { Terminal } from 'vscode';
import type { Activity } from '../../engine/protocol/activity';
import { labelOf } from './label';

export interface News extends Omit<
  Activity,
  'label' | 'canReveal' | 'moreRunning' | 'moreFailed' | 'moreWaiting'
> {
  readonly text: string;
  /** When it started, or for a result when it ended. News of unknown age counts as the oldest. */
  readonly at?: number;
  readonly terminal?: Terminal;
}

/** The newest leads. But an agent works for hours, so it gives way while a build runs. */
export function leadOf(news: readonly News[]): News | undefined {
  const hasBuild = news.some(({ state, isAgent }) => state === 'running' && !isAgent);
  return news
    .filter(({ state, isAgent }) => !(hasBuild && isAgent && state === 'running'))
    .sort((a, b) => (a.at ?? 0) - (b.at ?? 0))
    .at(-1);
}

export function activityOf(news: readonly News[]): Activity | null {
  const lead = leadOf(news);
  if (!lead) return null;
  const { state, text, terminal, isAgent, elapsed, usualTime, exitCode } = lead;
  const more = (state: News['state']): number =>
    news.filter((other) => other !== lead && other.state === state).length;
  return {
    ...{ state, isAgent, elapsed, usualTime, exitCode },
    label: labelOf(text),
    canReveal: state === 'breakpoint' || (terminal !== undefined && terminal.exitStatus === undefined),
    moreRunning: more('running'),
    moreFailed: more('failed'),
    moreWaiting: more('waiting'),
  };
}
