import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import { TIME_PARTS, type TimePart, type TimeSplit, type TimeTrend } from '../../engine/protocol/timeSpent';
import { TimeBar, partName, partText } from '../explain/timeSplit';
import { wholePercent } from '../ui/format';

/** Where the time of the latest games went, and how each part's share has moved. */
export function TimeTrendSection({ trend }: { readonly trend: TimeTrend }): JSX.Element {
  const { games, latest, earlier } = trend;
  return (
    <section class="time-split" data-testid="time-trend" aria-labelledby="time-trend">
      <h2 id="time-trend">{t('Where the time went')}</h2>
      <p>{partText(latest)}</p>
      <div class="time-bars quiet">
        {games === 1 ? t('Last game') : t('Last {0} games', games)}
        <TimeBar split={latest} />
        {earlier && t('The {0} before', games)}
        {earlier && <TimeBar split={earlier} />}
      </div>
      <div class="time-key">
        {TIME_PARTS.map((part) => (
          <p key={part} data-part={part}>
            {partName(part)} <b>{shareText(latest, part)}</b>{' '}
            {earlier && <small class="quiet">{t('was {0}', shareText(earlier, part))}</small>}
          </p>
        ))}
      </div>
    </section>
  );
}

function shareText({ times }: TimeSplit, part: TimePart): string {
  const total = TIME_PARTS.reduce((sum, other) => sum + times[other], 0);
  return wholePercent(times[part] / (total || 1));
}
