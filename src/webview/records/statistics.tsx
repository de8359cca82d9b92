import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import { PRESET_NAMES } from '../../engine/core/boardSize';
import type { Daily, Screen } from '../../engine/protocol/panelState';
import { percentOf } from '../../engine/protocol/race';
import { CATEGORIES, type StatisticsQuery } from '../../engine/protocol/records';
import { useSpoken } from '../ui/announcer';
import { Choice, NoticeLine, TextButton } from '../ui/controls';
import { SkillSummary } from './skillSummary';
import { TimeTrendSection } from './timeTrend';
import { useStore } from '../store';
import { ask } from '../input/vscodeApi';
import { percent } from '../board/percent';
import { difficultyName, seconds } from '../ui/format';
import { Charts } from './chart';
import { BoardTotals, PastGames, PersonalBests, categoryName } from './recordTables';
import { Sheet } from '../ui/sheet';

type Props = Extract<Screen, { name: 'statistics' }>;

export function StatisticsScreen({ statistics, daily, practice }: Props): JSX.Element {
  const { skills } = useStore('skills');
  const { difficulty, category, played, won, byDifficulty, personalBests } = statistics;
  useSpoken(t('{0} played, {1} won.', played, won));
  return (
    <Sheet title={t('Statistics')} aside={<Filters statistics={statistics} />}>
      <div class="records">
        <Totals statistics={statistics} />
        {skills && skills.games > 0 && (
          <>
            <TimeTrendSection trend={skills.time} />
            <SkillSummary report={skills} solved={practice.solved} />
          </>
        )}
        <PracticeStanding practice={practice} />
        {played === 0 && (
          <p class="quiet">
            {difficulty || category ? t('No games of this kind yet.') : t('Finished games will appear here.')}
          </p>
        )}
        {(byDifficulty.length > 1 || personalBests.length > 0) && (
          <div class="columns">
            {byDifficulty.length > 1 && <BoardTotals totals={byDifficulty} />}
            {personalBests.length > 0 && <PersonalBests bests={personalBests} />}
          </div>
        )}
        <DailyStanding daily={daily} />
        <Charts statistics={statistics} />
        {played > 0 && <PastGames statistics={statistics} />}
        <p class="line">
          <TextButton label={t('Export records…')} does="exportData" />
          <TextButton label={t('Import records…')} does="importData" />
          <TextButton label={t('Reset records…')} does="resetRecords" />
        </p>
      </div>
    </Sheet>
  );
}

function Filters({ statistics: { difficulty, category } }: Pick<Props, 'statistics'>): JSX.Element {
  const show = (change: Partial<StatisticsQuery>): void =>
    ask('showStatistics', { difficulty, category, page: 0, ...change });
  const difficulties = [undefined, ...PRESET_NAMES, 'custom' as const].map(
    (name) => [name, name ? difficultyName(name) : t('All')] as const,
  );
  return (
    <div class="line record-filters">
      <Choice
        label={t('Difficulty')}
        options={difficulties}
        value={difficulty}
        onChoose={(chosen) => show({ difficulty: chosen })}
      />
      <select
        aria-label={t('Kind of game')}
        value={category ?? ''}
        onChange={({ currentTarget }) =>
          show({ category: CATEGORIES.find((kind) => kind === currentTarget.value) })
        }
      >
        <option value="">{t('All kinds')}</option>
        {CATEGORIES.map((kind) => (
          <option value={kind}>{categoryName(kind)}</option>
        ))}
      </select>
    </div>
  );
}

function Totals({ statistics }: Pick<Props, 'statistics'>): JSX.Element {
  const { played, won, streak, bestStreak, bestTime, medianTime } = statistics;
  const totals = [
    [t('Played'), played],
    [t('Won'), won, played > 0 && percent(won / played)],
    [t('Streak'), streak],
    [t('Best streak'), bestStreak],
    ...(bestTime === undefined ? [] : [[t('Best time'), seconds(bestTime)]]),
    ...(medianTime === undefined ? [] : [[t('Median time'), seconds(medianTime)]]),
  ];
  return (
    <dl class="totals">
      {totals.map(([name, value, share]) => (
        <div key={name}>
          <dt class="quiet">{name}</dt>
          <dd>
            <strong>{value}</strong>
            {share && <small class="quiet"> ({share})</small>}
          </dd>
        </div>
      ))}
    </dl>
  );
}

function PracticeStanding({ practice }: Pick<Props, 'practice'>): JSX.Element {
  const solved = Object.values(practice.solved).reduce((sum: number, count = 0) => sum + count, 0);
  return (
    <section class="line" data-testid="practice-standing" aria-labelledby="practice-standing">
      <h2 id="practice-standing">{t('Practice')}</h2>
      <span>{t('{0} solved', solved)}</span>
      {practice.sprints > 0 && <span>{t('Best sprint: {0}', practice.bestSprint)}</span>}
      <TextButton label={t('Learn')} does="learn" />
      <TextButton label={t('Sprint')} does={() => ask('practise', { sprint: true })} />
    </section>
  );
}

function DailyStanding({ daily: { attempt, streak } }: Pick<Props, 'daily'>): JSX.Element {
  return (
    <section class="line daily-standing" aria-labelledby="daily-standing">
      <h2 id="daily-standing">{t("Today's Board")}</h2>
      <span>{attemptText(attempt)}</span>
      {streak > 0 && <span class="quiet">{t('Daily streak: {0}', streak)}</span>}
      {attempt ? (
        <TextButton label={t('Copy result')} does="copyDailyResult" />
      ) : (
        <TextButton label={t('Play it')} does="daily" />
      )}
      <NoticeLine />
    </section>
  );
}

function attemptText(attempt: Daily['attempt']): string {
  if (!attempt) return t('Not finished yet');
  const time = seconds(attempt.duration);
  if (attempt.result === 'won')
    return attempt.assisted ? t('Won with help in {0}', time) : t('Won in {0}', time);
  return t('{0}% cleared in {1}', percentOf(attempt.solvedThreeBV / attempt.threeBV), time);
}
