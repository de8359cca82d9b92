import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import type { Activity } from '../../engine/shared/panelState';
import { activityText } from '../words/results';

/** `activity` is what caused the pause, if the player did not. */
export function PauseCard({ activity }: { readonly activity: Activity | null }): JSX.Element {
  return (
    <div class="pause-card">
      <strong>{t('Paused')}</strong>
      {activity && activity.state !== 'running' && <span>{activityText(activity, activity.elapsed)}</span>}
      <span class="quiet">{t('Click or press any key to resume')}</span>
    </div>
  );
}
