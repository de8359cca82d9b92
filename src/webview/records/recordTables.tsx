/** The tables of Statistics. */
import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import type { Category, PastGame, PersonalBest, Statistics } from '../../engine/protocol/records';
import { efficiency, threeBVPerSecond } from '../../engine/protocol/summary';
import { IconButton, TextButton } from '../ui/controls';
import { ask } from '../input/vscodeApi';
import { percent } from '../board/percent';
import { boardName, dateAndTime, difficultyName, ratio, seconds, wholePercent } from '../ui/format';
import { resultName } from '../ui/resultWords';
import { Table, reviewButton, spoken, type Column } from './table';

export function categoryName(category: Category): string {
  return {
    ordinary: t('Ordinary'),
    noGuess: t('No-guess'),
    level: t('Chosen level'),
    shared: t('Shared or daily'),
    assisted: t('With help'),
  }[category];
}

export function BoardTotals({ totals }: { readonly totals: Statistics['byDifficulty'] }): JSX.Element {
  const rows = totals.map((row) => ({ ...row, id: row.difficulty }));
  const columns: Column<(typeof rows)[number]>[] = [
    [spoken(t('Board')), '', ({ difficulty }) => difficultyName(difficulty)],
    [t('Played'), 'number from-medium', ({ played }) => played],
    [t('Won'), 'number', ({ won, played }) => percent(won / played)],
    [t('Best time'), 'number', ({ bestTime }) => bestTime !== undefined && seconds(bestTime)],
    [
      t('Median time'),
      'number from-small',
      ({ medianTime }) => medianTime !== undefined && seconds(medianTime),
    ],
  ];
  return <Table id="board-totals" title={t('By board')} columns={columns} rows={rows} />;
}

/** A row for each leaderboard list. Each figure opens its game. */
export function PersonalBests({ bests }: { readonly bests: readonly PersonalBest[] }): JSX.Element {
  const names = { speed: '3BV/s', efficiency: t('Efficiency'), noFlags: t('No flags') };
  const figures = { speed: ratio, efficiency: wholePercent, noFlags: seconds };
  const listOf = ({ difficulty, noGuess }: PersonalBest): string =>
    noGuess ? t('{0}, no-guess', difficultyName(difficulty)) : difficultyName(difficulty);
  const link = (list: string, kind: PersonalBest['kind']): JSX.Element | null => {
    const best = bests.find((other) => other.kind === kind && listOf(other) === list);
    if (!best) return null;
    const figure = figures[kind](best.value);
    const label = t('{0}, {1}: {2}. Review this game', list, names[kind], figure);
    return (
      <TextButton
        label={figure}
        title={t('Review this game')}
        aria-label={label}
        does={() => ask('review', best.id)}
      />
    );
  };
  const columns: Column<{ id: string }>[] = [
    [spoken(t('Board')), '', ({ id }) => id],
    [names.speed, 'number', ({ id }) => link(id, 'speed')],
    [names.efficiency, 'number from-small', ({ id }) => link(id, 'efficiency')],
    [names.noFlags, 'number', ({ id }) => link(id, 'noFlags')],
  ];
  const rows = [...new Set(bests.map(listOf))].map((id) => ({ id }));
  return <Table id="personal-bests" title={t('Personal bests')} columns={columns} rows={rows} />;
}

export function PastGames({ statistics }: { readonly statistics: Statistics }): JSX.Element {
  const { difficulty, category, games, page, pages } = statistics;
  const turn = (by: number): void =>
    ask('showStatistics', { difficulty, category, page: Math.max(page + by, 0) });
  // The buttons are never disabled, which would drop the focus on the last page.
  const pager = pages > 1 && (
    <span>
      <IconButton icon="stepBack" label={t('Newer games')} onClick={() => turn(-1)} />
      <span role="status">{`${page + 1} / ${pages}`}</span>
      <IconButton icon="stepForward" label={t('Older games')} onClick={() => turn(1)} />
    </span>
  );
  const columns: Column<PastGame>[] = [
    [t('Date'), 'date', ({ endedAt }) => dateAndTime(endedAt)],
    [t('Board'), '', boardText],
    [
      t('Result'),
      'number',
      ({ result }) => <span class={result === 'won' ? 'good' : 'quiet'}>{resultName(result)}</span>,
    ],
    [t('Time'), 'number', ({ duration }) => seconds(duration)],
    [
      '3BV',
      'number from-large',
      (game) => (game.result === 'won' ? game.threeBV : `${game.solvedThreeBV}/${game.threeBV}`),
    ],
    ['3BV/s', 'number from-large', (game) => ratio(threeBVPerSecond(game))],
    [t('Efficiency'), 'number from-large', (game) => wholePercent(efficiency(game))],
    [spoken(t('Review')), 'action', reviewButton],
  ];
  return (
    <Table
      id="past-games"
      title={t('Past games')}
      aside={pager}
      columns={columns}
      rows={games}
      rowTestId="past-game"
    />
  );
}

function boardText(game: PastGame): JSX.Element {
  const known = game.origin === 'daily' ? t('Daily') : t('Shared');
  const category = game.category === 'shared' ? known : categoryName(game.category);
  const kind = game.forked && !game.assisted ? t('Played in two windows') : category;
  return (
    <>
      {boardName(game)} {game.category !== 'ordinary' && <small class="quiet unbroken">{kind}</small>}
    </>
  );
}
