import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import type { ChartPoint, Statistics } from '../../engine/protocol/records';
import { date, ratio } from '../ui/format';

/** Beyond this, dots would hide the line. */
const MAX_DOTS = 40;

/** How the wins have gone. Speed compares across board sizes; time is drawn only for one size. */
export function Charts({ statistics }: { readonly statistics: Statistics }): JSX.Element | null {
  const { chart, winsPerPoint } = statistics;
  if (chart.length < 2) return null;
  return (
    <div>
      <div class="columns">
        {chart[0].duration !== undefined && (
          <Chart
            title={t('Winning time, in seconds')}
            points={chart}
            valueOf={({ duration = 0 }) => duration / 1000}
          />
        )}
        <Chart title={t('Speed, in 3BV/s')} points={chart} valueOf={(point) => point.threeBVPerSecond} />
      </div>
      {winsPerPoint > 1 && <p class="quiet">{t('Each point is the median of {0} wins.', winsPerPoint)}</p>}
    </div>
  );
}

interface Props {
  readonly title: string;
  /** At least two, oldest first. */
  readonly points: readonly ChartPoint[];
  readonly valueOf: (point: ChartPoint) => number;
}

/** A line through the wins, evenly spaced, with the same figures as a sentence and a list. */
function Chart({ title, points, valueOf }: Props): JSX.Element {
  const values = points.map(valueOf);
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const ticks = ticksFor(least, most);
  // In percent, so that the plot takes any width while its labels keep their size.
  const x = (index: number): number => (100 * index) / (values.length - 1);
  const y = (value: number): number =>
    100 - (100 * (value - ticks[0])) / (ticks[ticks.length - 1] - ticks[0]);
  const [first, last] = [points[0], points[points.length - 1]];
  const summary = t(
    'From {0} on {1} to {2} on {3}; lowest {4}, highest {5}.',
    ratio(valueOf(first)),
    date(first.endedAt),
    ratio(valueOf(last)),
    date(last.endedAt),
    ratio(least),
    ratio(most),
  );
  return (
    <section class="chart">
      <h2>{title}</h2>
      <svg role="img" aria-label={summary}>
        {ticks.map((tick) => (
          <g key={tick}>
            <line x2="100%" y1={`${y(tick)}%`} y2={`${y(tick)}%`} />
            <text x="-6" y={`${y(tick)}%`} dy="0.35em" text-anchor="end">
              {tick}
            </text>
          </g>
        ))}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <polyline points={values.map((value, index) => `${x(index)},${y(value)}`).join(' ')} />
        </svg>
        {values.length <= MAX_DOTS &&
          values.map((value, index) => (
            <circle key={index} cx={`${x(index)}%`} cy={`${y(value)}%`} r="2.2" />
          ))}
        <text y="100%" dy="1.5em">
          {date(first.endedAt, 'short')}
        </text>
        <text x="100%" y="100%" dy="1.5em" text-anchor="end">
          {date(last.endedAt, 'short')}
        </text>
      </svg>
      <details>
        <summary>{t('As text')}</summary>
        <p>{summary}</p>
        <ol>
          {points.map((point, index) => (
            <li key={index}>{t('{0}: {1}.', date(point.endedAt), ratio(values[index]))}</li>
          ))}
        </ol>
      </details>
    </section>
  );
}

/** Round values, at least two, that span the data. */
function ticksFor(least: number, most: number): number[] {
  const rough = Math.max(most - least, 0.1) / 4;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const first = Math.floor(least / step);
  const count = Math.max(Math.ceil(most / step) - first, 1) + 1;
  return Array.from({ length: count }, (_, index) => Number(((first + index) * step).toPrecision(6)));
}
