import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Moment } from '../../engine/shared/review';
import type { Timeline } from '../../engine/shared/timeline';
import { IconButton } from '../controls';
import { useKeys } from '../dispatcher';
import { seconds } from '../words/format';
import { MomentShape, momentText } from './moments';
import type { Playback } from './playback';

interface Props {
  readonly timeline: Timeline;
  readonly playback: Playback;
  readonly moments: readonly Moment[];
  readonly chosen: Moment | undefined;
  readonly onChoose: (moment: Moment) => void;
}

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];

/** The timeline with its marks, and the buttons and keys that move along it. */
export function Transport({ timeline, playback, moments, chosen, onChoose }: Props): JSX.Element {
  const { duration, moves } = timeline;
  const { at, movesMade, isPlaying, speed } = playback;
  const step = (by: number): void => playback.stepTo(movesMade + by);
  const changeSpeed = (by: number): void => playback.setSpeed(SPEEDS[SPEEDS.indexOf(speed) + by] ?? speed);
  const jump = (by: 1 | -1): void => {
    const nearest =
      by > 0
        ? moments.find(({ move }) => move >= movesMade)
        : moments.findLast(({ move }) => move < movesMade);
    const next = chosen ? moments[moments.indexOf(chosen) + by] : (nearest ?? moments.at(by > 0 ? 0 : -1));
    if (next) onChoose(next);
  };

  useKeys(({ key, target }) => {
    const isOnControl = target instanceof HTMLButtonElement || target instanceof HTMLSelectElement;
    const isOnSlider = target instanceof HTMLInputElement;
    const anywhere = {
      ',': () => step(-1),
      '.': () => step(1),
      '[': () => jump(-1),
      ']': () => jump(1),
      '-': () => changeSpeed(-1),
      '=': () => changeSpeed(1),
    };
    const keys: Record<string, (() => void) | undefined> = {
      ...anywhere,
      ...(!isOnControl && { ' ': playback.toggle }),
      ...(isOnSlider && {
        ArrowLeft: anywhere[','],
        ArrowDown: anywhere[','],
        ArrowRight: anywhere['.'],
        ArrowUp: anywhere['.'],
      }),
    };
    keys[key]?.();
    return key in keys;
  });

  // The marks are for the mouse; the moment buttons and their keys reach the same places.
  const marks = useMemo(
    () =>
      moments.map((moment, index) => (
        <span
          key={index}
          class={moment === chosen ? `mark ${moment.kind} chosen` : `mark ${moment.kind}`}
          data-testid="moment"
          title={momentText(moment)}
          style={{ left: `${(100 * moves[moment.move].at) / Math.max(duration, 1)}%` }}
          onClick={() => onChoose(moment)}
        >
          <MomentShape kind={moment.kind} />
        </span>
      )),
    [moments, chosen],
  );
  const position = t('{0}, move {1} of {2}', seconds(at), movesMade, moves.length);
  return (
    <div class="transport">
      <div class="marks" aria-hidden="true">
        {marks}
      </div>
      <input
        type="range"
        data-home
        data-testid="timeline"
        aria-label={t('Timeline')}
        aria-valuetext={isPlaying ? t('Playing') : position}
        min={0}
        max={duration}
        value={at}
        style={{ '--played': `${(100 * at) / Math.max(duration, 1)}%` }}
        onInput={({ currentTarget }) => playback.seek(currentTarget.valueAsNumber)}
      />
      <div class="buttons">
        <IconButton
          icon="momentBack"
          label={t('Previous marked moment ([)')}
          disabled={moments.length === 0}
          onClick={() => jump(-1)}
        />
        <IconButton icon="stepBack" label={t('One move back (,)')} onClick={() => step(-1)} />
        <IconButton
          icon={isPlaying ? 'pause' : 'play'}
          label={isPlaying ? t('Pause (Space)') : t('Play (Space)')}
          onClick={playback.toggle}
        />
        <IconButton icon="stepForward" label={t('One move on (.)')} onClick={() => step(1)} />
        <IconButton
          icon="momentForward"
          label={t('Next marked moment (])')}
          disabled={moments.length === 0}
          onClick={() => jump(1)}
        />
        <select
          aria-label={t('Speed (- and =)')}
          title={t('Speed (- and =)')}
          value={speed}
          onChange={({ currentTarget }) => playback.setSpeed(Number(currentTarget.value))}
        >
          {SPEEDS.map((option) => (
            <option key={option} value={option}>
              {option}×
            </option>
          ))}
        </select>
        <span class="position quiet">{position}</span>
      </div>
    </div>
  );
}
