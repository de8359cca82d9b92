import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import type { PauseReason } from '../../engine/protocol/messages';
import { useStore } from '../store';
import { useSpoken } from './announcer';
import { ActivityText } from './buildLine';

/** Lies over a paused board. If a build paused it, the card says how the build ended. */
export function PauseCard({ reason }: { readonly reason: PauseReason }): JSX.Element {
  const { activity, tellsOfKey } = useStore('activity', 'tellsOfKey');
  const cause = reason === 'task' && activity?.state !== 'running' && activity;
  useSpoken(t('Paused. Press any key to resume.'));
  const tip = tellsOfKey && t('Shift+F2 takes you to your work and back.');
  useSpoken(tip);
  return (
    <div class="pause-card">
      <strong>{t('Paused')}</strong>
      {cause && <ActivityText activity={cause} />}
      <span class="quiet">{t('Click or press any key to resume')}</span>
      {tip && <span data-testid="key-tip">{tip}</span>}
    </div>
  );
}
