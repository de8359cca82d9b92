import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { PRESET_NAMES } from '../../engine/core/boardSize';
import type { Screen } from '../../engine/protocol/panelState';
import type { LeaderboardRow } from '../../engine/protocol/records';
import { Icon } from '../art/icon';
import { Choice, Sign } from '../ui/controls';
import { useStore } from '../store';
import { date, difficultyName, seconds } from '../ui/format';
import { Sheet } from '../ui/sheet';
import { Table, reviewButton, spoken, type Column } from './table';

export function LeaderboardScreen({ rows, newest }: Extract<Screen, { name: 'leaderboard' }>): JSX.Element {
  const setting = useStore('settings').settings.noGuess;
  const [chosen, setNoGuess] = useState<boolean>();
  // Until the player chooses, it shows a list that has something in it.
  const likeliest =
    rows.find(({ id }) => id === newest) ?? rows.find((row) => row.noGuess === setting) ?? rows.at(0);
  const noGuess = chosen ?? likeliest?.noGuess ?? setting;
  const shown = rows.filter((row) => row.noGuess === noGuess);
  useLayoutEffect(() => document.querySelector('tr[aria-current]')?.scrollIntoView({ block: 'nearest' }), []);
  const kinds = [
    [false, t('Ordinary')],
    [true, t('No-guess')],
  ] as const;
  const noReplay = <Sign meaning={t('Played on another machine, so there is no replay here.')}>–</Sign>;
  const columns: Column<LeaderboardRow & { rank: number }>[] = [
    [spoken(t('Rank')), 'number quiet rank', ({ rank }) => rank],
    [t('Name'), '', nameOf],
    [t('Time'), 'number', ({ duration }) => seconds(duration)],
    ['3BV', 'number quiet from-medium', ({ threeBV }) => threeBV],
    [t('Date'), 'number date from-small', ({ endedAt }) => date(endedAt, 'short')],
    [spoken(t('Review')), 'action', (row) => (row.hasReplay ? reviewButton(row) : noReplay)],
  ];
  return (
    <Sheet
      title={t('Leaderboard')}
      aside={<Choice label={t('Kind of game')} options={kinds} value={noGuess} onChoose={setNoGuess} />}
    >
      <div class="records columns top-tens">
        {PRESET_NAMES.map((preset) => (
          <Table
            key={preset}
            id={preset}
            title={difficultyName(preset)}
            columns={columns}
            rows={shown
              .filter((row) => row.difficulty === preset)
              .map((row, index) => ({ ...row, rank: index + 1 }))}
            rowTestId="record"
            current={newest}
          />
        ))}
      </div>
      {shown.some(({ hasReplay }) => !hasReplay) && (
        <p class="quiet">{t('– Played on another machine, so there is no replay here.')}</p>
      )}
    </Sheet>
  );
}

function nameOf({ name, paused }: LeaderboardRow): JSX.Element {
  return (
    <span class="name">
      <bdi>{name || t('Anonymous')}</bdi>
      {paused && (
        <Sign class="quiet" meaning={t('The game was paused at some point.')}>
          <Icon name="pause" />
        </Sign>
      )}
    </span>
  );
}
