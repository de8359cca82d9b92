import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import { PRESET_NAMES } from '../../engine/shared/boardSize';
import type { Statistics, StatisticsQuery } from '../../engine/shared/records';
import { efficiency, threeBVPerSecond } from '../../engine/shared/summary';
import { Choice, IconButton, ActionButton } from '../controls';
import { ask } from '../vscodeApi';
import { boardName, dateAndTime, difficultyName, percent, ratio, seconds } from '../words/format';
import { resultName } from '../words/results';
import { Chart } from './chart';
import { Sheet } from './sheet';
import { ReviewButton, ReviewHeading } from './leaderboard';

interface Props {
  readonly statistics: Statistics;
  readonly dailyStreak: number;
}

export function StatisticsScreen({ statistics, dailyStreak }: Props): JSX.Element {
  const { difficulty, category, page, pages, chart, winsPerPoint } = statistics;
  const show = (change: Partial<StatisticsQuery>): void =>
    ask('showStatistics', { difficulty, category, page: 0, ...change });
  const difficulties = [...PRESET_NAMES, 'custom' as const].map(
    (name) => [name, difficultyName(name)] as const,
  );
  const categories = [
    ['ordinary', t('Ordinary')],
    ['noGuess', t('No-guess')],
    ['shared', t('Shared')],
    ['assisted', t('Assisted')],
  ] as const;
  return (
    <Sheet title={t('Statistics')}>
      <div class="filters">
        <Choice
          label={t('Difficulty')}
          options={difficulties}
          value={difficulty}
          onChoose={(value) => show({ difficulty: value })}
        />
        <Choice
          label={t('Kind of game')}
          options={categories}
          value={category}
          onChoose={(value) => show({ category: value })}
        />
      </div>
      <Totals statistics={statistics} />
      {dailyStreak > 0 && <p class="quiet">{t('Daily streak: {0}', dailyStreak)}</p>}
      {chart.length > 1 && (
        <div class="charts">
          <Chart
            title={t('Winning time, in seconds')}
            points={chart}
            valueOf={({ duration }) => duration / 1000}
          />
          <Chart title={t('Speed, in 3BV/s')} points={chart} valueOf={(point) => point.threeBVPerSecond} />
        </div>
      )}
      {winsPerPoint > 1 && <p class="quiet">{t('Each point is the median of {0} wins.', winsPerPoint)}</p>}
      <div class="title">
        <h2 id="past-games">{t('Past games')}</h2>
        {pages > 1 && (
          <span class="pager">
            <IconButton
              icon="stepBack"
              label={t('Newer games')}
              onClick={() => show({ page: Math.max(page - 1, 0) })}
            />
            {page + 1} / {pages}
            <IconButton
              icon="stepForward"
              label={t('Older games')}
              onClick={() => show({ page: Math.min(page + 1, pages - 1) })}
            />
          </span>
        )}
      </div>
      {statistics.played === 0 ? (
        <p class="quiet">{t('No games of this kind yet.')}</p>
      ) : (
        <PastGames statistics={statistics} />
      )}
      <p class="line data-actions">
        <ActionButton asks="exportData">{t('Export records…')}</ActionButton>
        <ActionButton asks="importData">{t('Import records…')}</ActionButton>
        <ActionButton asks="resetRecords">{t('Reset records…')}</ActionButton>
      </p>
    </Sheet>
  );
}

function Totals({ statistics }: Pick<Props, 'statistics'>): JSX.Element {
  const { played, won, streak, bestStreak, bestTime, medianTime } = statistics;
  const time = (value: number | undefined): string => (value === undefined ? '–' : seconds(value));
  const totals = [
    [t('Played'), played],
    [t('Won'), played === 0 ? won : `${won} (${percent(won / played)})`],
    [t('Streak'), streak],
    [t('Best streak'), bestStreak],
    [t('Best time'), time(bestTime)],
    [t('Median time'), time(medianTime)],
  ];
  return (
    <dl class="totals">
      {totals.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function PastGames({ statistics: { games, difficulty } }: Pick<Props, 'statistics'>): JSX.Element {
  const showsSize = difficulty === 'custom';
  return (
    <table aria-labelledby="past-games">
      <thead>
        <tr>
          <th>{t('Date')}</th>
          {showsSize && <th>{t('Board')}</th>}
          <th>{t('Result')}</th>
          <th class="number">{t('Time')}</th>
          <th class="number when-wide">3BV</th>
          <th class="number when-wide">3BV/s</th>
          <th class="number when-wide">{t('Efficiency')}</th>
          <ReviewHeading />
        </tr>
      </thead>
      <tbody>
        {games.map((game) => (
          <tr key={game.id} data-testid="past-game">
            <td>{dateAndTime(game.endedAt)}</td>
            {showsSize && <td>{boardName(game)}</td>}
            <td class={game.result === 'won' ? 'good' : 'quiet'}>{resultName(game.result)}</td>
            <td class="number">{seconds(game.duration)}</td>
            <td class="number when-wide">{game.threeBV}</td>
            <td class="number when-wide">{ratio(threeBVPerSecond(game))}</td>
            <td class="number when-wide">{Math.round((efficiency(game) ?? 0) * 100)}%</td>
            <td class="action">
              <ReviewButton id={game.id} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
