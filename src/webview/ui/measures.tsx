import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import type { PersonalBestKind } from '../../engine/protocol/records';
import { efficiency, estimatedTime, threeBVPerSecond } from '../../engine/protocol/summary';
import { Icon } from '../art/icon';
import { Sign } from './controls';
import { ratio, seconds, wholePercent } from './format';
import type { PlayedGame } from './resultWords';

type Row = readonly [name: string, value: string | number, meaning: string, contest?: PersonalBestKind];

interface Props {
  readonly game: PlayedGame;
  /** The measures in which the game set a personal best. */
  readonly bests?: readonly PersonalBestKind[];
  /** Rows to add at the end. */
  readonly more?: readonly Row[];
}

/** The figures that speed players compare, each with its meaning. */
export function Measures({ game, bests = [], more = [] }: Props): JSX.Element {
  const estimate = estimatedTime(game);
  const solved = game.result === 'won' ? game.threeBV : `${game.solvedThreeBV}/${game.threeBV}`;
  const rows: Row[] = [
    ['3BV', solved, t('Fewest clicks, no chords')],
    ['3BV/s', ratio(threeBVPerSecond(game)), t('3BV solved per second'), 'speed'],
    [t('Clicks'), game.clicks, t('Wasted ones too')],
    [t('Efficiency'), wholePercent(efficiency(game) ?? 0), t('3BV solved per click'), 'efficiency'],
  ];
  if (estimate !== undefined) rows.push([t('Estimated time'), seconds(estimate), t('To win at this pace')]);
  if (bests.includes('noFlags'))
    rows.push([t('No flags'), seconds(game.duration), t('Won without a flag'), 'noFlags']);
  return (
    <table class="measures" data-testid="measures">
      {[...rows, ...more].map(([name, value, meaning, contest]) => (
        <tr key={name}>
          <th scope="row">{name}</th>
          <td>
            {contest && bests.includes(contest) && (
              <Sign meaning={t('Personal best')}>
                <Icon name="leaderboard" />
              </Sign>
            )}
            {value}
          </td>
          <td>{meaning}</td>
        </tr>
      ))}
    </table>
  );
}
