import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Replay } from '../../engine/shared/panelState';
import type { Moment, Review } from '../../engine/shared/review';
import { estimatedTime } from '../../engine/shared/summary';
import { percent, seconds } from '../words/format';
import { resultLine } from '../words/results';
import { byKind } from './marks';
import { MarkShape, markName } from './moments';

interface Props {
  readonly review: Review;
  readonly onChoose: (moment: Moment) => void;
}

/** How the game went, in the figures that speed players compare. */
export function Figures({ replay: { timeline, metrics, zini } }: { readonly replay: Replay }): JSX.Element {
  const result = timeline.result === 'won' || timeline.result === 'lost' ? timeline.result : 'abandoned';
  const game = { ...metrics, result, duration: timeline.duration } as const;
  const estimate = estimatedTime(game);
  const { clicks, leftClicks, rightClicks, chords } = metrics;
  return (
    <div class="quiet">
      <p data-testid="result">
        {resultLine(game)}
        {estimate !== undefined && ` · ${t('Estimated time {0}', seconds(estimate))}`}
      </p>
      <p data-testid="clicks">
        {t('Clicks {0} (left {1}, right {2}, chord {3})', clicks, leftClicks, rightClicks, chords)}
        {' · '}
        <abbr title={t('About the fewest clicks that clear this board, with flags and chords')}>
          {`ZiNi\u00a0${zini}`}
        </abbr>
      </p>
    </div>
  );
}

/** The solver's judgement of the game, which is also the key to the timeline's marks. */
export function Judgement({ review, onChoose }: Props): JSX.Element {
  const kinds = useMemo(() => byKind(review.moments), [review]);
  return (
    <div>
      <p data-testid="verdict">
        <strong>{t('Accuracy {0}', percent(review.accuracy))}</strong>
        {review.guesses && ` · ${luckText(review.guesses)}`}
      </p>
      {kinds.length > 0 && (
        <p class="line legend">
          {kinds.map(([kind, moments]) => (
            <button key={kind} onClick={() => onChoose(moments[0])}>
              <MarkShape kind={kind} /> {markName(kind)} ×{moments.length}
            </button>
          ))}
        </p>
      )}
      {!review.complete && (
        <p class="quiet">{t('Some positions were too tangled to judge, and are left out.')}</p>
      )}
    </div>
  );
}

function luckText({ count, survival }: NonNullable<Review['guesses']>): string {
  return count === 1
    ? t('1 guess, with a {0} chance of surviving it', percent(survival))
    : t('{0} guesses, with a {1} chance of surviving them all', count, percent(survival));
}
