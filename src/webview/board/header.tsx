import { t } from '@vscode/l10n';
import type { ComponentChildren, JSX } from 'preact';
import type { Status } from '../../engine/core/face';

interface Props {
  readonly counter: number;
  readonly seconds: number;
  readonly status: Status | 'paused';
  /** What a click on the face does. */
  readonly label: string;
  readonly onFace: () => void;
  /** A face to show in place of the status's. */
  readonly children?: ComponentChildren;
}

/** The counter, the face and the clock. */
export function Header({ counter, seconds, status, label, onFace, children }: Props): JSX.Element {
  return (
    <>
      <Display name="counter" value={counter} label={t('Mines left: {0}', counter)} />
      <button
        class="face"
        data-testid="face"
        data-status={status}
        title={label}
        aria-label={label}
        onClick={onFace}
      >
        {children ?? <Smiley mood={status} />}
      </button>
      <Display name="clock" value={seconds} label={t('Seconds: {0}', seconds)} />
    </>
  );
}

const DIGIT_WIDTH = 13;
const across = (y: number): string => `M2.1 ${y}l1.2-1.2h5.4l1.2 1.2-1.2 1.2H3.3z`;
const upright = (x: number, y: number): string => `M${x} ${y}l1.2 1.2v5.4l-1.2 1.2-1.2-1.2v-5.4z`;

/** Segments a to g: clockwise from the top, then the middle. */
const SEGMENTS = [
  across(1.6),
  upright(10.4, 2.1),
  upright(10.4, 10.9),
  across(19.2),
  upright(1.6, 10.9),
  upright(1.6, 2.1),
  across(10.4),
];

const DIGITS = 'abcdef bc abdeg abcdg bcfg acdfg acdefg abc abcdefg abcdfg'.split(' ');

interface DisplayProps {
  readonly name: 'counter' | 'clock';
  readonly value: number;
  readonly label: string;
}

/** A seven-segment display of at least three digits. */
function Display({ name, value, label }: DisplayProps): JSX.Element {
  const text = value < 0 ? `-${String(-value).padStart(2, '0')}` : String(value).padStart(3, '0');
  const lit = (symbol: string): string =>
    SEGMENTS.filter((_, index) => (DIGITS[Number(symbol)] ?? 'g').includes('abcdefg'[index])).join('');
  return (
    <div
      class={`display ${name}`}
      style={{ '--digits': text.length }}
      data-testid={name}
      data-value={value}
      role="img"
      aria-label={label}
    >
      <svg viewBox={`0 0 ${text.length * DIGIT_WIDTH - 1} 20.8`} aria-hidden="true">
        {[...text].map((symbol, place) => (
          <g key={place} transform={`translate(${place * DIGIT_WIDTH})`}>
            <path class="unlit" fill-opacity="0.09" d={SEGMENTS.join('')} />
            <path d={lit(symbol)} />
          </g>
        ))}
      </svg>
    </div>
  );
}

export type Mood = Props['status'] | 'tense';

const FEATURES: Record<Exclude<Mood, 'ready'>, { readonly filled?: string; readonly lines?: string }> = {
  playing: {
    filled: 'M8.6 8a1.3 1.6 0 1 0 .01 0M15.4 8a1.3 1.6 0 1 0 .01 0',
    lines: 'M7.4 14.2c2 3.7 7.2 3.7 9.2 0',
  },
  tense: {
    filled: 'M8.5 7.4a1.6 1.9 0 1 0 .01 0M15.5 7.4a1.6 1.9 0 1 0 .01 0',
    lines: 'M12 13.8a2 2.3 0 1 0 .01 0',
  },
  won: {
    filled: 'M4.8 8h6.4v2.2c0 3.4-6.4 3.4-6.4 0zM12.8 8h6.4v2.2c0 3.4-6.4 3.4-6.4 0z',
    lines: 'M2.6 8.6h18.8M8.2 15.4c2.4 2.6 6.4 2.2 8-.6',
  },
  lost: { lines: 'm7 8 3 3m0-3-3 3m7-3 3 3m0-3-3 3M8 17.2c2-3 6-3 8 0' },
  paused: { lines: 'M6.6 10c1 1.4 2.8 1.4 3.8 0m3.2 0c1 1.4 2.8 1.4 3.8 0M10 16h4' },
};

export function Smiley({ mood }: { readonly mood: Mood }): JSX.Element {
  const { filled, lines } = FEATURES[mood === 'ready' ? 'playing' : mood];
  return (
    <svg class="smiley" viewBox="0 0 24 24" data-mood={mood} aria-hidden="true">
      <circle cx="12" cy="12" r="10.5" fill="#ffd23e" stroke="#b8860b" stroke-width="0.7" />
      <path d={filled} fill="#33260a" />
      <path d={lines} fill="none" stroke="#33260a" stroke-linecap="round" stroke-width="1.4" />
    </svg>
  );
}
