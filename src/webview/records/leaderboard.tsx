import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { PRESET_NAMES, type Preset } from '../../engine/core/boardSize';
import type { LeaderboardRow } from '../../engine/protocol/records';
import { Icon } from '../art/icon';
import { Choice } from '../ui/controls';
import { useStore } from '../store';
import { date, difficultyName, seconds } from '../ui/format';
import { HiddenHeading, ReviewButton } from './recordTables';
import { Sheet } from '../ui/sheet';

interface Props {
  readonly rows: readonly LeaderboardRow[];
  /** The id of the game to highlight. */
  readonly newest?: string;
}

export function LeaderboardScreen({ rows, newest }: Props): JSX.Element {
  const setting = useStore('settings').settings.noGuess;
  const [chosen, setNoGuess] = useState<boolean>();
  // Until the player chooses, it shows a list that has something in it.
  const likeliest =
    rows.find(({ id }) => id === newest) ?? rows.find((row) => row.noGuess === setting) ?? rows.at(0);
  const noGuess = chosen ?? likeliest?.noGuess ?? setting;
  const shown = rows.filter((row) => row.noGuess === noGuess);
  useLayoutEffect(() => document.querySelector('.newest')?.scrollIntoView({ block: 'nearest' }), []);
  const kinds = [
    [false, t('Ordinary')],
    [true, t('No-guess')],
  ] as const;
  return (
    <Sheet
      title={t('Leaderboard')}
      aside={<Choice label={t('Kind of game')} options={kinds} value={noGuess} onChoose={setNoGuess} />}
    >
      <div class="records top-tens">
        {PRESET_NAMES.map((preset) => (
          <TopTen
            key={preset}
            preset={preset}
            rows={shown.filter(({ difficulty }) => difficulty === preset)}
            newest={newest}
          />
        ))}
      </div>
      {shown.some(({ paused }) => paused) && (
        <p class="quiet legend">
          <Icon name="pause" /> {t('The game was paused at some point.')}
        </p>
      )}
      {shown.some(({ hasReplay }) => !hasReplay) && (
        <p class="quiet legend">{t('– Played on another machine, so there is no replay here.')}</p>
      )}
    </Sheet>
  );
}

function TopTen({ preset, rows, newest }: Props & { readonly preset: Preset }): JSX.Element {
  return (
    <section class="table-box">
      <h2 id={preset}>{difficultyName(preset)}</h2>
      {rows.length === 0 ? (
        <p class="quiet">{t('No wins yet.')}</p>
      ) : (
        <table class="top-ten" aria-labelledby={preset}>
          <thead>
            <tr>
              <th class="number rank">
                <span aria-hidden="true">#</span>
                <span class="spoken">{t('Rank')}</span>
              </th>
              <th>{t('Name')}</th>
              <th class="number">{t('Time')}</th>
              <th class="number from-medium">3BV</th>
              <th class="number from-small">{t('Date')}</th>
              <HiddenHeading name={t('Review')} />
            </tr>
          </thead>
          <tbody>
            {rows.map((row, index) => (
              <Entry key={row.id} row={row} rank={index + 1} isNewest={row.id === newest} />
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}

function Entry(props: Readonly<{ row: LeaderboardRow; rank: number; isNewest: boolean }>): JSX.Element {
  const { row, rank, isNewest } = props;
  const noReplay = t('Played on another machine, so there is no replay here.');
  return (
    <tr data-testid="record" class={isNewest ? 'newest' : undefined} aria-current={isNewest || undefined}>
      <td class="number quiet">{rank}</td>
      <td class="name">
        <bdi>{row.name || t('Anonymous')}</bdi>
        {row.paused && (
          <span class="quiet" role="img" title={t('Paused')} aria-label={t('Paused')}>
            <Icon name="pause" />
          </span>
        )}
      </td>
      <td class="number">{seconds(row.duration)}</td>
      <td class="number quiet from-medium">{row.threeBV}</td>
      <td class="number date from-small">
        <span class="from-large">{date(row.endedAt)}</span>
        <span class="below-large">{date(row.endedAt, 'short')}</span>
      </td>
      <td class="action">
        {row.hasReplay ? (
          <ReviewButton id={row.id} />
        ) : (
          <span role="img" title={noReplay} aria-label={noReplay}>
            –
          </span>
        )}
      </td>
    </tr>
  );
}
