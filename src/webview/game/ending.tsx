/** The card at the end of a game. Closed, it has at most 25 words and three controls; the rest is in its details. */
import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import { isOpen } from '../../engine/core/face';
import { cellCount } from '../../engine/core/grid';
import type { Ending } from '../../engine/protocol/panelState';
import type { Loss } from '../../engine/protocol/review';
import type { GameSummary } from '../../engine/protocol/summary';
import { Icon } from '../art/icon';
import { LossText, type ProofProps } from '../explain/proofText';
import { ask } from '../input/vscodeApi';
import { lightGame, useStore } from '../store';
import { useSpoken } from '../ui/announcer';
import { NoticeLine, TextButton } from '../ui/controls';
import { mineCount } from '../ui/format';
import { Measures } from '../ui/measures';
import { dailyStanding, outcomeText, standing } from '../ui/resultWords';
import { NameField, PlayerName } from './nameField';
import { awaitsReply, verdictText } from './raceWords';

interface Props extends ProofProps {
  readonly ending: Ending;
}

export function EndingCard({ ending, board }: Props): JSX.Element {
  const { showsDetails, daily, race } = useStore('showsDetails', 'daily', 'race');
  const { summary, name } = ending;
  const outcome = outcomeText(summary);
  useSpoken(outcome);
  return (
    <section class="ending" data-testid="ending" aria-label={t('Result')}>
      <div class="summary">
        <div data-testid="result">
          <h2>{outcome}</h2>
          <Standing ending={ending} board={board} />
        </div>
        <p class="line">
          <TextButton label={t('New game')} does="newGame" primary />
          <button class="link disclosure" aria-expanded={showsDetails} onClick={() => ask('toggleDetails')}>
            {summary.result === 'won' ? t('Details') : t('Why?')}
            <Icon name="down" />
          </button>
          {awaitsReply(race) ? (
            <TextButton label={t('Copy reply')} does="copyChallenge" />
          ) : (
            daily?.attempt && <TextButton label={t('Copy result')} does="copyDailyResult" />
          )}
        </p>
      </div>
      {name?.asks && <NameField value={name.value} />}
      {showsDetails ? <Details ending={ending} board={board} /> : <NoticeLine />}
    </section>
  );
}

/** The rank and the reason for a loss arrive after the outcome. This line is always there, so they move nothing. */
function Standing({ ending, board }: Props): JSX.Element {
  const { loss, daily, race } = useStore('loss', 'daily', 'race');
  const isBadLuck = !daily && !race && loss !== null && isPureLuck(loss);
  const cause = isBadLuck ? t('Pure bad luck.') : loss?.kind === 'time' ? t('Time ran out.') : undefined;
  const verdict = race?.own && verdictText(race.rival, race.own);
  const news = verdict ?? (daily ? dailyStanding(daily) : (cause ?? standing(ending)));
  useSpoken(news);
  return (
    <p class="standing" key={news} data-testid={daily && !race ? 'daily' : 'standing'}>
      {ending.rank === 1 && <Icon name="leaderboard" />}
      {news ?? progressText(ending.summary, board)}{' '}
      {isBadLuck && <TextButton label={t('Play no-guess')} does="playNoGuess" />}
    </p>
  );
}

function isPureLuck(loss: Loss): boolean {
  if (loss.kind === 'needless') return loss.harmless === true;
  return loss.kind === 'forced' || loss.kind === 'unavoidable' || loss.kind === 'first-click';
}

/** How far the game got, for one that has no standing. */
function progressText({ result, mines }: GameSummary, board: Props['board']): string {
  if (result === 'won') return t('{0} found', mineCount(mines));
  const faces = Array.from({ length: cellCount(board.grid) }, (_, cell) => board.faceAt(cell));
  return t('Safe cells left: {0}', faces.filter((face) => !isOpen(face)).length - mines);
}

function Details({ ending: { summary, name, personalBests }, board }: Props): JSX.Element {
  const { loss, daily, race } = useStore('loss', 'daily', 'race');
  const isLost = summary.result === 'lost';
  return (
    <div class="details" data-testid="details">
      {loss && loss.kind !== 'time' && <LossText loss={loss} board={board} onLights={lightGame} />}
      <p class="line">
        {isLost && loss?.kind !== 'time' && <TextButton label={t('Take it back')} does="undo" />}
        {isLost && <TextButton label={t('Try this board again')} does="retry" />}
        <TextButton label={t('Review')} does="review" />
        {!isLost && !daily && !awaitsReply(race) && (
          <TextButton label={t('Copy challenge')} does="copyChallenge" />
        )}
        {summary.origin !== 'daily' && <TextButton label={t('Copy board code')} does="copyBoardCode" />}
      </p>
      <NoticeLine />
      {race && daily && (
        <p class="quiet" data-testid="daily">
          {dailyStanding(daily)}
        </p>
      )}
      <Measures game={summary} bests={personalBests.map(({ kind }) => kind)} />
      {name && !name.asks && <PlayerName value={name.value} />}
    </div>
  );
}
