/** What the review says of the whole game, one pane at a time: its time, its logic, or its measures. */
import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import type { Moment, Replay, Review } from '../../engine/protocol/review';
import { TIME_PARTS, type TimePart } from '../../engine/protocol/timeSpent';
import { percent } from '../board/percent';
import { roughSeconds } from '../explain/skillWords';
import { TimeBar, costliestPart, partName, partText } from '../explain/timeSplit';
import { useSpoken } from '../ui/announcer';
import { Choice, TextButton } from '../ui/controls';
import { Measures } from '../ui/measures';
import { outcomeText } from '../ui/resultWords';
import { byKind } from './marks';
import { MarkShape, markName } from './moments';

/** A part of the time stands for the time pane with that part chosen. */
export type Topic = 'time' | 'logic' | 'details' | TimePart;

interface Props {
  readonly replay: Replay;
  readonly review: Review | null;
  readonly topic: Topic;
  readonly onTopic: (topic: Topic) => void;
  /** Shows a moment, among those of `topic` if that is given. */
  readonly onChoose: (moment: Moment, topic?: Topic) => void;
}

export function partIn(topic: Topic): TimePart | undefined {
  return TIME_PARTS.find((part) => part === topic);
}

export function Summary(props: Props): JSX.Element {
  const { replay, review, topic, onTopic } = props;
  const { timeline, metrics, zini } = replay;
  const result = timeline.result === 'won' || timeline.result === 'lost' ? timeline.result : 'abandoned';
  const game = { ...metrics, result, duration: timeline.duration } as const;
  const pane = partIn(topic) ? 'time' : topic;
  const panes = [
    ['time', t('Time')],
    ['logic', review ? t('Accuracy {0}', percent(review.accuracy)) : t('Accuracy')],
    ['details', t('Details')],
  ] as const;
  const clicks = `${metrics.leftClicks} + ${metrics.rightClicks} + ${metrics.chords}`;
  return (
    <>
      <div class="title">
        <h2 class="outcome" data-testid="result">
          {outcomeText(game)}
        </h2>
        <div data-testid={review && 'verdict'}>
          <Choice<Topic> label={t('Review')} options={panes} value={pane} onChoose={onTopic} />
        </div>
      </div>
      {pane === 'time' && <TimePane {...props} />}
      {pane === 'logic' && review && <LogicPane {...props} review={review} />}
      {pane === 'details' && (
        <>
          <Measures
            game={game}
            more={[
              ['ZiNi', zini, t('Fewest clicks, with chords')],
              [t('Buttons'), clicks, t('Left, right, chord')],
            ]}
          />
          <p class="line">
            <TextButton label={t('Copy board code')} does="copyBoardCode" />
            <TextButton label={t('Save as file…')} does="saveGame" />
          </p>
        </>
      )}
    </>
  );
}

function TimePane({ replay, topic, onTopic, onChoose }: Props): JSX.Element {
  const { split, moments } = replay.time;
  const chosen = partIn(topic);
  const spokenOf = chosen ?? costliestPart(split);
  const first = moments.find(({ kind }) => kind === spokenOf);
  const toggle = (part: TimePart): void => onTopic(part === chosen ? 'time' : part);
  const sentence = partText(split, spokenOf);
  useSpoken(sentence);
  return (
    <section class="time-split" aria-label={t('Where the time went')}>
      <TimeBar split={split} chosen={chosen} onChoose={toggle} />
      <div class="time-key">
        {TIME_PARTS.map((part) => (
          <button
            key={part}
            data-part={part}
            aria-pressed={part === chosen}
            disabled={split.times[part] === 0}
            onClick={() => toggle(part)}
          >
            {partName(part)} <b>{roughSeconds(split.times[part])}</b>
          </button>
        ))}
      </div>
      <p>
        <span data-testid="time-sentence">{sentence}</span>{' '}
        {first && <TextButton label={t('Step through')} does={() => onChoose(first, spokenOf)} />}
      </p>
    </section>
  );
}

/** Its list is also the key to the timeline's marks. */
function LogicPane({ review, onChoose }: Props & { readonly review: Review }): JSX.Element {
  const kinds = byKind(review.moments);
  return (
    <section class="logic" data-testid="logic">
      {kinds.map(([kind, moments]) => (
        <button key={kind} onClick={() => onChoose(moments[0])}>
          <MarkShape kind={kind} /> {markName(kind)} <b>{moments.length}</b>
        </button>
      ))}
      {kinds.length === 0 && review.complete && <p>{t('No guesses and no wrong flags.')}</p>}
      {review.guesses && <p class="quiet">{luckText(review.guesses)}</p>}
      {!review.complete && (
        <p class="quiet">{t('Some positions were too tangled to judge, and are left out.')}</p>
      )}
    </section>
  );
}

function luckText({ count, survival }: NonNullable<Review['guesses']>): string {
  return count === 1
    ? t('Chance of surviving the one guess: {0}', percent(survival))
    : t('Chance of surviving all {0} guesses: {1}', count, percent(survival));
}
