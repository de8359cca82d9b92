import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import type { Replay } from '../../engine/shared/panelState';
import type { Review } from '../../engine/shared/review';
import { ActionButton } from '../controls';
import { percent } from '../words/format';
import { resultLine } from '../words/results';
import { MOMENT_KINDS, MomentShape, momentName } from './moments';

interface Props {
  readonly replay: Replay;
  readonly review: Review | null;
}

/** The summary of a reviewed game, which is also the key to the timeline's marks. */
export function Verdict({ replay: { timeline, metrics }, review }: Props): JSX.Element {
  const result = timeline.result === 'won' || timeline.result === 'lost' ? timeline.result : 'abandoned';
  const counts = MOMENT_KINDS.map((kind) => ({
    kind,
    count: review?.moments.filter((moment) => moment.kind === kind).length ?? 0,
  }));
  return (
    <>
      <p class="quiet" data-testid="result">
        {resultLine({ ...metrics, result, duration: timeline.duration })}
      </p>
      {review && (
        <>
          <p data-testid="verdict">
            <strong>{t('Accuracy {0}', percent(review.accuracy))}</strong>
            {' · '}
            <strong>{t('Luck {0}', percent(review.luck))}</strong>{' '}
            <span class="quiet">{t('(the chance of surviving the guesses made)')}</span>
          </p>
          <p class="line">
            {counts
              .filter(({ count }) => count > 0)
              .map(({ kind, count }) => (
                <span key={kind}>
                  <MomentShape kind={kind} /> {momentName(kind)} ×{count}
                </span>
              ))}
          </p>
          {!review.complete && (
            <p class="quiet">{t('Some positions were too tangled to judge, and are left out.')}</p>
          )}
        </>
      )}
      <p class="line">
        <ActionButton asks="retry">{t('Play this board')}</ActionButton>
        <ActionButton asks="copyBoardCode">{t('Copy board code')}</ActionButton>
        <ActionButton asks="saveGame">{t('Save as file…')}</ActionButton>
      </p>
    </>
  );
}
