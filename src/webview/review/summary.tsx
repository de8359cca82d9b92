import { t } from '@vscode/l10n';
import type { JSX } from 'preact';

import type { Moment, Replay, Review } from '../../engine/protocol/review';
import { estimatedTime } from '../../engine/protocol/summary';
import { percent } from '../board/percent';
import { seconds } from '../ui/format';
import { resultLine } from '../ui/resultWords';
import { byKind } from './marks';
import { MarkShape, markName } from './moments';

interface Props {
  readonly replay: Replay;
  readonly review: Review | null;
  readonly onChoose: (moment: Moment) => void;
}

/** How the game went: its result, the solver's judgement, and the figures that speed players compare. */
export function Summary({ replay: { timeline, metrics, zini }, review, onChoose }: Props): JSX.Element {
  const result = timeline.result === 'won' || timeline.result === 'lost' ? timeline.result : 'abandoned';
  const game = { ...metrics, result, duration: timeline.duration } as const;
  const estimate = estimatedTime(game);
  const facts = resultLine(game).split(' · ');
  if (estimate !== undefined) facts.push(t('Estimated time {0}', seconds(estimate)));
  return (
    <>
      <p class="facts" data-testid="result">
        {facts.map((fact, index) => (
          <>
            <span key={fact}>{index < facts.length - 1 ? `${fact} ·` : fact}</span>{' '}
          </>
        ))}
      </p>
      {review && <Judgement review={review} onChoose={onChoose} />}
      <p class="facts quiet" data-testid="clicks">
        <span>{t('Clicks {0}', metrics.clicks)} ·</span>{' '}
        <span>
          <abbr
            title={t('About the fewest clicks that clear this board, with flags and chords')}
          >{`ZiNi ${zini}`}</abbr>{' '}
          ·
        </span>{' '}
        <span>
          {t('Left {0}, right {1}, chord {2}', metrics.leftClicks, metrics.rightClicks, metrics.chords)}
        </span>
      </p>
    </>
  );
}

/** It is also the key to the timeline's marks. */
function Judgement({ review, onChoose }: Pick<Props, 'onChoose'> & { readonly review: Review }): JSX.Element {
  const kinds = byKind(review.moments);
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
    ? t('Chance of surviving the one guess: {0}', percent(survival))
    : t('Chance of surviving all {0} guesses: {1}', count, percent(survival));
}
