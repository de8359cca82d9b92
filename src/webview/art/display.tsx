import type { JSX } from 'preact';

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

const LIT: Record<string, string> = {
  0: 'abcdef',
  1: 'bc',
  2: 'abdeg',
  3: 'abcdg',
  4: 'bcfg',
  5: 'acdfg',
  6: 'acdefg',
  7: 'abc',
  8: 'abcdefg',
  9: 'abcdfg',
  '-': 'g',
};

interface Props {
  readonly name: 'counter' | 'clock';
  readonly value: number;
  readonly label: string;
}

/** A seven-segment display of at least three digits. */
export function Display({ name, value, label }: Props): JSX.Element {
  const text = value < 0 ? `-${String(-value).padStart(2, '0')}` : String(value).padStart(3, '0');
  const lit = (symbol: string): string =>
    SEGMENTS.filter((_, index) => LIT[symbol].includes('abcdefg'[index])).join('');
  return (
    <div class={`display ${name}`} data-testid={name} data-value={value} role="img" aria-label={label}>
      <svg viewBox={`0 0 ${text.length * DIGIT_WIDTH - 1} 20.8`} aria-hidden="true">
        {[...text].map((symbol, place) => (
          <g key={place} transform={`translate(${place * DIGIT_WIDTH})`}>
            <path class="unlit" d={SEGMENTS.join('')} />
            <path d={lit(symbol)} />
          </g>
        ))}
      </svg>
    </div>
  );
}
