import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Moment, Replay } from '../../engine/protocol/review';
import { shareSolvedBy } from '../../engine/protocol/timeline';
import { IconButton, type Tool } from '../ui/controls';
import { useKeys } from '../input/dispatcher';
import { seconds } from '../ui/format';
import { jumpFrom, kindOf, nextAmong, placeMarks } from './marks';
import { MarkShape, markName } from './moments';
import { PaceGraph } from './paceGraph';
import type { Playback } from './playback';

interface Props {
  readonly replay: Replay;
  readonly playback: Playback;
  readonly moments: readonly Moment[];
  readonly chosen: Moment | undefined;
  readonly onChoose: (moment: Moment) => void;
}

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];

/** The timeline with its marks, and the buttons and keys that move along it. */
export function Transport({ replay, playback, moments, chosen, onChoose }: Props): JSX.Element {
  const { duration, moves } = replay.timeline;
  const { at, movesMade, isPlaying, speed } = playback;
  const step = (by: number): void => playback.stepTo(movesMade + by);
  const changeSpeed = (by: number): void => playback.setSpeed(SPEEDS[SPEEDS.indexOf(speed) + by] ?? speed);
  const jump = (by: 1 | -1): void => {
    const next = jumpFrom(moments, chosen ?? movesMade, by);
    if (next) onChoose(next);
  };

  useKeys(({ key, target }) => {
    // Among the transport's own buttons, Enter presses and Space still plays.
    const isOnOtherButton = target instanceof HTMLButtonElement && !target.closest('.transport');
    const keys: Record<string, (() => void) | undefined> = {
      ',': () => step(-1),
      '.': () => step(1),
      '[': () => jump(-1),
      ']': () => jump(1),
      '-': () => changeSpeed(-1),
      '=': () => changeSpeed(1),
      '+': () => changeSpeed(1),
    };
    if (!isOnOtherButton) keys[' '] = playback.toggle;
    if (target instanceof HTMLInputElement) {
      keys.ArrowLeft = keys.ArrowDown = keys[','];
      keys.ArrowRight = keys.ArrowUp = keys['.'];
    }
    keys[key]?.();
    return key in keys;
  });

  const jumpButton = (by: 1 | -1, icon: Tool['icon'], label: string): JSX.Element => (
    <IconButton icon={icon} label={label} disabled={moments.length === 0} onClick={() => jump(by)} />
  );
  const position = t('{0}, move {1} of {2}', seconds(at), movesMade, moves.length);
  return (
    <div class="transport">
      <div class="graph">
        <PaceGraph replay={replay} at={at} />
        <Marks replay={replay} moments={moments} chosen={chosen} onChoose={onChoose} />
      </div>
      <input
        type="range"
        data-home
        data-testid="timeline"
        title={position}
        aria-label={t('Timeline')}
        aria-valuetext={isPlaying ? t('Replaying') : position}
        min={0}
        max={duration}
        value={at}
        style={{ '--played': `${(100 * at) / (duration || 1)}%` }}
        onInput={({ currentTarget }) => playback.seek(currentTarget.valueAsNumber)}
      />
      <div class="buttons">
        {jumpButton(-1, 'momentBack', t('Previous marked moment ([)'))}
        <IconButton icon="stepBack" label={t('One move back (,)')} onClick={() => step(-1)} />
        <IconButton
          icon={isPlaying ? 'pause' : 'play'}
          label={isPlaying ? t('Pause (Space)') : t('Play (Space)')}
          onClick={playback.toggle}
        />
        <IconButton icon="stepForward" label={t('One move on (.)')} onClick={() => step(1)} />
        {jumpButton(1, 'momentForward', t('Next marked moment (])'))}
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
      </div>
    </div>
  );
}

/** The marks sit on the line of the pace. They are for the mouse; the jump buttons and their keys reach the same places. */
function Marks({ replay, moments, chosen, onChoose }: Omit<Props, 'playback'>): JSX.Element {
  const { timeline, pace } = replay;
  const lane = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setWidth(Math.floor(contentRect.width)));
    if (lane.current) observer.observe(lane.current);
    return () => observer.disconnect();
  }, []);
  const marks = useMemo(() => placeMarks(moments, timeline, width), [moments, width]);
  const drawn = useMemo(
    () =>
      marks.map(({ x, moments: near }) => {
        const shown = chosen && near.includes(chosen) ? chosen : near[0];
        const kind = kindOf(shown);
        const others = near.length - 1;
        const share = shareSolvedBy(pace, timeline.moves[near[0].move].at);
        return (
          <span
            key={x}
            class={shown === chosen ? `mark ${kind} chosen` : `mark ${kind}`}
            data-testid="moment"
            data-several={others > 0 || undefined}
            title={others > 0 ? t('{0}, and {1} more here', markName(kind), others) : markName(kind)}
            style={{ left: `${x}px`, bottom: `${100 * share}%` }}
            onClick={() => onChoose(nextAmong(near, chosen))}
          >
            <MarkShape kind={kind} />
          </span>
        );
      }),
    [marks, chosen],
  );
  return (
    <div class="marks" ref={lane} aria-hidden="true">
      {drawn}
    </div>
  );
}
