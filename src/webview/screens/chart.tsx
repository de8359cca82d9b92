import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import type { ChartPoint } from '../../engine/shared/records';
import { date, ratio } from '../words/format';

interface Props {
  readonly title: string;
  /** At least two, oldest first. */
  readonly points: readonly ChartPoint[];
  readonly valueOf: (point: ChartPoint) => number;
}

const PLOT = { left: 34, right: 314, top: 8, bottom: 118 };

/** A line through the wins, evenly spaced, with the same figures as a sentence and a table. */
export function Chart({ title, points, valueOf }: Props): JSX.Element {
  const values = points.map(valueOf);
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const ticks = ticksFor(least, most);
  const x = (index: number): number => PLOT.left + ((PLOT.right - PLOT.left) * index) / (values.length - 1);
  const y = (value: number): number =>
    PLOT.bottom - ((PLOT.bottom - PLOT.top) * (value - ticks[0])) / (ticks[ticks.length - 1] - ticks[0]);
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
      <svg viewBox="0 0 320 138" role="img" aria-label={summary}>
        {ticks.map((tick) => (
          <g key={tick}>
            <path class="rule" d={`M${PLOT.left} ${y(tick)}H${PLOT.right}`} />
            <text x={PLOT.left - 6} y={y(tick) + 3.5} text-anchor="end">
              {tick}
            </text>
          </g>
        ))}
        <polyline points={values.map((value, index) => `${x(index)},${y(value)}`).join(' ')} />
        {values.length <= 40 &&
          values.map((value, index) => <circle key={index} cx={x(index)} cy={y(value)} r="2.2" />)}
        <text x={PLOT.left} y="134">
          {date(first.endedAt)}
        </text>
        <text x={PLOT.right} y="134" text-anchor="end">
          {date(last.endedAt)}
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
