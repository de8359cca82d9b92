import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import { minutes } from '../../engine/core/clock';
import { isOver } from '../../engine/core/face';
import type { Daily, Notice, Offer } from '../../engine/protocol/panelState';
import { useSpoken } from '../ui/announcer';
import { restChance } from '../board/odds';
import { NoticeLine, ProgressLine, TextButton } from '../ui/controls';
import { HintText, type ProofProps } from '../explain/proofText';
import { lightGame, useStore } from '../store';
import { restOddsText } from '../board/cellWords';
import { dailyLine, gameName } from '../ui/resultWords';
import { EndingCard } from './ending';
import { RaceBars } from './race';

/** All the text beside the game's board, the most urgent first. */
export function Commentary({ board }: ProofProps): JSX.Element {
  const { progress, notice, hint, ending, offer } = useStore('progress', 'notice', 'hint', 'ending', 'offer');
  const { daily, tips, oddsOn, pause, start } = useStore('daily', 'tips', 'oddsOn', 'pause', 'start');
  const { isUnanswered } = useStore('isUnanswered');
  const unanswered =
    isUnanswered && !progress && t('VS Code is not answering. The game is saved up to its last answer.');
  useSpoken(unanswered);
  if (ending)
    return (
      <>
        <EndingCard key={ending.summary.id} ending={ending} board={board} />
        <RaceBars />
        <ProgressLine />
      </>
    );
  const isQuiet = !progress && !notice && !hint && !pause;
  return (
    <>
      <RaceBars />
      <ProgressLine />
      {unanswered && <p class="bad">{unanswered}</p>}
      <NoticeLine />
      {notice?.kind === 'no-board' && <OtherBoards {...notice} />}
      {hint && !pause && <HintText {...hint} board={board} onLights={lightGame} />}
      {oddsOn && !pause && <OddsNote board={board} />}
      {daily && <DailyLine daily={daily} />}
      <NoGuessNote />
      {isQuiet && start !== undefined && <p class="quiet">{t('Start at the marked cell.')}</p>}
      {offer && <OfferLine offer={offer} />}
      {isQuiet && tips && !oddsOn && <Tips />}
    </>
  );
}

function OtherBoards({ fewerMines, level }: Extract<Notice, { kind: 'no-board' }>): JSX.Element {
  return (
    <p class="line">
      {level && <TextButton label={t('Play a no-guess board of any level')} does="anyLevel" primary />}
      {!!fewerMines && (
        <TextButton
          label={fewerMines === 1 ? t('Try 1 mine') : t('Try {0} mines', fewerMines)}
          does="fewerMines"
          primary={!level}
        />
      )}
      <TextButton label={t('Play an ordinary board')} does="ordinaryBoard" />
    </p>
  );
}

function OddsNote({ board }: ProofProps): JSX.Element {
  const { shownOdds: odds, status } = useStore('shownOdds', 'status');
  const rest = odds?.complete
    ? restChance(board.grid, (cell) => board.faceAt(cell), odds.chances)
    : undefined;
  const note =
    odds?.complete === false
      ? t('This position is too tangled for exact odds, so only the certain cells are shown.')
      : status === 'ready' && t('The odds will show after the first click, and make the game unranked.');
  useSpoken(note);
  if (note) return <p class="quiet">{note}</p>;
  // An empty line keeps the place while the next odds are worked out.
  return rest === undefined ? <p>{'\u00a0'}</p> : <p data-testid="other-odds">{restOddsText(rest)}</p>;
}

function OfferLine({ offer }: { readonly offer: Offer }): JSX.Element {
  const { game } = useStore('game');
  const isLesson = offer.kind === 'lesson';
  useSpoken(
    isLesson
      ? t('There is a two-minute lesson for newcomers. Press Tab to reach it.')
      : t('You have an unfinished game. Press Tab to reach it.'),
  );
  if (isLesson)
    return (
      <p class="line" data-testid="offer">
        <TextButton label={t('Learn to play in two minutes')} does="acceptOffer" primary />
        <TextButton label={t('No thanks')} does="dismissOffer" />
      </p>
    );
  const { isPrevious, duration, others } = offer;
  // A player who has asked for Today's Board or a code means to play that, so the offer stays quiet there.
  return (
    <p class="line" data-testid="offer">
      <TextButton
        label={isPrevious ? t('Resume previous game') : t('Resume saved game')}
        does="acceptOffer"
        primary={game?.origin === 'random'}
      />
      <span class="quiet">{`${gameName(offer)} · ${minutes(duration)}`}</span>
      {others > 0 && <TextButton label={t('{0} more…', others)} does="resume" />}
    </p>
  );
}

function DailyLine({ daily }: { readonly daily: Daily }): JSX.Element {
  const text = dailyLine(daily);
  useSpoken(text);
  return (
    <p class="line" data-testid="daily">
      <span class="quiet">{text}</span>
      {daily.attempt && <TextButton label={t('Copy result')} does="copyDailyResult" />}
    </p>
  );
}

/** The switch shows the board in play, so this says when the next board will be of the other kind. */
function NoGuessNote(): JSX.Element | null {
  const { game, settings, status } = useStore('game', 'settings', 'status');
  if (game?.origin !== 'random' || game.noGuess === settings.noGuess || isOver(status)) return null;
  return (
    <p class="quiet">
      {game.noGuess
        ? t('This is a no-guess board. The next will be an ordinary one.')
        : t('This is an ordinary board. The next will be a no-guess one.')}
    </p>
  );
}

function Tips(): JSX.Element {
  return (
    <div class="quiet tips" data-testid="tips">
      <p>{t('Click to open. Right-click to flag. Click a number to open around it.')}</p>
      <p>{t('Or use the arrows, Enter and Space. Press ? for all the keys.')}</p>
      <p>{t('A hint or the odds make a game unranked.')}</p>
    </div>
  );
}
