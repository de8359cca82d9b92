/** The tables of Statistics, and the column that they share with the leaderboard. */
import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import {
  PERSONAL_BEST_KINDS,
  type Category,
  type PastGame as PastGameFacts,
  type PersonalBest,
  type PersonalBestKind,
  type Statistics,
} from '../../engine/protocol/records';
import { efficiency, threeBVPerSecond } from '../../engine/protocol/summary';
import { Icon } from '../art/icon';
import { IconButton } from '../ui/controls';
import { ask } from '../input/vscodeApi';
import { percent } from '../board/percent';
import { boardName, date, dateAndTime, difficultyName, ratio, seconds } from '../ui/format';
import { resultName } from '../ui/resultWords';

export function categoryName(category: Category): string {
  return {
    ordinary: t('Ordinary'),
    noGuess: t('No-guess'),
    level: t('Chosen level'),
    shared: t('Shared or daily'),
    assisted: t('With help'),
  }[category];
}

export function BoardTotals({ rows }: { readonly rows: Statistics['byDifficulty'] }): JSX.Element {
  const time = (value: number | undefined): string => (value === undefined ? '' : seconds(value));
  return (
    <section class="table-box">
      <h2 id="board-totals">{t('By board')}</h2>
      <table aria-labelledby="board-totals">
        <thead>
          <tr>
            <HiddenHeading name={t('Board')} />
            <th class="number from-medium">{t('Played')}</th>
            <th class="number">{t('Won')}</th>
            <th class="number">{t('Best time')}</th>
            <th class="number from-small">{t('Median time')}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ difficulty, played, won, bestTime, medianTime }) => (
            <tr key={difficulty}>
              <th scope="row">{difficultyName(difficulty)}</th>
              <td class="number from-medium">{played}</td>
              <td class="number">{percent(won / played)}</td>
              <td class="number">{time(bestTime)}</td>
              <td class="number from-small">{time(medianTime)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

/** A row for each leaderboard list. Each figure opens its game. */
export function PersonalBests({ bests }: { readonly bests: readonly PersonalBest[] }): JSX.Element {
  const names: Record<PersonalBestKind, string> = {
    speed: '3BV/s',
    efficiency: t('Efficiency'),
    noFlags: t('No flags'),
  };
  const figures = { speed: ratio, efficiency: efficiencyText, noFlags: seconds };
  const listOf = ({ difficulty, noGuess }: PersonalBest): string =>
    noGuess ? t('{0}, no-guess', difficultyName(difficulty)) : difficultyName(difficulty);
  return (
    <section class="table-box">
      <h2 id="personal-bests">{t('Personal bests')}</h2>
      <table class="personal-bests" aria-labelledby="personal-bests">
        <thead>
          <tr>
            <HiddenHeading name={t('Board')} />
            {PERSONAL_BEST_KINDS.map((kind) => (
              <th key={kind} class="number">
                {names[kind]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[...new Set(bests.map(listOf))].map((list) => (
            <tr key={list}>
              <th scope="row">{list}</th>
              {PERSONAL_BEST_KINDS.map((kind) => {
                const best = bests.find((other) => other.kind === kind && listOf(other) === list);
                const figure = best && figures[kind](best.value);
                return (
                  <td key={kind} class="number">
                    {best && (
                      <button
                        class="link"
                        data-testid="personal-best"
                        title={t('Review this game')}
                        aria-label={t('{0}, {1}: {2}. Review this game', list, names[kind], figure ?? '')}
                        onClick={() => ask('review', best.id)}
                      >
                        {figure}
                        <span class="from-medium">
                          <Icon name="play" />
                        </span>
                      </button>
                    )}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

interface PastGamesProps {
  readonly statistics: Statistics;
  readonly onPage: (page: number) => void;
}

export function PastGames({ statistics: { games, page, pages }, onPage }: PastGamesProps): JSX.Element {
  return (
    <section class="table-box">
      <div class="title">
        <h2 id="past-games">{t('Past games')}</h2>
        {pages > 1 && (
          // The buttons are never disabled, which would drop the focus on the last page.
          <span class="pager">
            <IconButton
              icon="stepBack"
              label={t('Newer games')}
              onClick={() => onPage(Math.max(page - 1, 0))}
            />
            <span role="status">{`${page + 1} / ${pages}`}</span>
            <IconButton
              icon="stepForward"
              label={t('Older games')}
              onClick={() => onPage(Math.min(page + 1, pages - 1))}
            />
          </span>
        )}
      </div>
      <table class="past-games" aria-labelledby="past-games">
        <thead>
          <tr>
            <th>{t('Date')}</th>
            <th>{t('Board')}</th>
            <th>{t('Result')}</th>
            <th class="number">{t('Time')}</th>
            <th class="number from-large">3BV</th>
            <th class="number from-large">3BV/s</th>
            <th class="number from-large">{t('Efficiency')}</th>
            <HiddenHeading name={t('Review')} />
          </tr>
        </thead>
        <tbody>
          {games.map((game) => (
            <PastGame key={game.id} game={game} />
          ))}
        </tbody>
      </table>
    </section>
  );
}

function PastGame({ game }: { readonly game: PastGameFacts }): JSX.Element {
  const { result, category, threeBV, solvedThreeBV } = game;
  const [speed, share] = [threeBVPerSecond(game), efficiency(game)];
  return (
    <tr data-testid="past-game">
      <td class="date">
        <span class="from-small">{dateAndTime(game.endedAt)}</span>
        <span class="below-small">{date(game.endedAt, 'short')}</span>
      </td>
      <td class="board-name">
        {boardName(game)}{' '}
        {category !== 'ordinary' && (
          <small class="quiet">
            {category === 'shared'
              ? game.origin === 'daily'
                ? t('Daily')
                : t('Shared')
              : categoryName(category)}
          </small>
        )}
      </td>
      <td class={result === 'won' ? 'ended-as good' : 'ended-as quiet'}>{resultName(result)}</td>
      <td class="number time">{seconds(game.duration)}</td>
      <td class="number from-large">{result === 'won' ? threeBV : `${solvedThreeBV}/${threeBV}`}</td>
      <td class="number from-large">{speed !== undefined && ratio(speed)}</td>
      <td class="number from-large">{share !== undefined && efficiencyText(share)}</td>
      <td class="action">
        <ReviewButton id={game.id} />
      </td>
    </tr>
  );
}

/** Unlike a chance, efficiency can pass 100%, since one chord can solve several units of 3BV. */
function efficiencyText(share: number): string {
  return `${Math.round(share * 100)}%`;
}

/** The heading of a column that needs none for the eye. Only screen readers get its name. */
export function HiddenHeading({ name }: { readonly name: string }): JSX.Element {
  return (
    <th>
      <span class="spoken">{name}</span>
    </th>
  );
}

export function ReviewButton({ id }: { readonly id: string }): JSX.Element {
  return <IconButton icon="play" label={t('Review this game')} onClick={() => ask('review', id)} />;
}
