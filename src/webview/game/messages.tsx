import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import type { Step } from '../../engine/shared/analysis';
import type { PanelState } from '../../engine/shared/panelState';
import { NoticeLine, Progress, RequestButton } from '../controls';
import { useSpoken } from '../hooks';
import { HintText } from '../proofText';
import { boardName, minutes } from '../words/format';
import { EndingLines } from './endingLines';
import type { LiveGame } from './liveGame';

interface Props {
  readonly state: PanelState;
  readonly game: LiveGame;
  readonly onPointAtStep: (step: Step | undefined) => void;
}

/** Everything that is said under the board. */
export function Messages({ state, game, onPointAtStep }: Props): JSX.Element {
  const { work, notice, hint, odds, ending, previous } = state;
  const board = { grid: game.snapshot.size, faceAt: (cell: number) => game.faceAt(cell) };
  const isQuiet = !work && !notice && !hint && !ending && !game.pause;
  const oddsNote =
    !state.oddsOn || game.pause
      ? ''
      : odds?.complete === false
        ? t('This position is too tangled for exact odds, so only the certain cells are shown.')
        : game.status === 'ready'
          ? t('The odds will show after the first click, and make the game unranked.')
          : '';
  useSpoken(oddsNote);
  return (
    <section class="messages" aria-label={t('Messages')} tabIndex={hint || ending ? 0 : undefined}>
      {work ? <Progress work={work} /> : game.isUnanswered && <Unanswered />}
      {notice?.kind === 'no-board' ? (
        <>
          <NoticeLine notice={notice} />
          <p class="line">
            <RequestButton asks="fewerMines" primary>
              {t('Try {0} mines', notice.fewerMines)}
            </RequestButton>
            <RequestButton asks="ordinaryBoard">{t('Play an ordinary board')}</RequestButton>
          </p>
        </>
      ) : (
        notice && <NoticeLine notice={notice} />
      )}
      {hint && !game.pause && <HintText {...hint} board={board} onPointAtStep={onPointAtStep} />}
      {oddsNote && <p class="quiet">{oddsNote}</p>}
      {ending && (
        <EndingLines ending={ending} loss={state.loss} board={board} onPointAtStep={onPointAtStep} />
      )}
      {previous && <ResumeOffer previous={previous} />}
      {isQuiet && game.status === 'ready' && game.snapshot.start !== undefined && (
        <p class="quiet">{t('Start at the marked cell.')}</p>
      )}
      {isQuiet && state.tips && !state.oddsOn && <Tips />}
    </section>
  );
}

function ResumeOffer({ previous }: { readonly previous: NonNullable<PanelState['previous']> }): JSX.Element {
  useSpoken(t('You have an unfinished game. Press Tab to reach it.'));
  return (
    <p class="line">
      <RequestButton asks="resumePrevious" primary>
        {t('Resume previous game')}
      </RequestButton>
      <span class="quiet">
        {boardName(previous.size)} · {minutes(previous.duration)}
      </span>
    </p>
  );
}

function Unanswered(): JSX.Element {
  const text = t('VS Code is not answering. The game is saved up to its last answer.');
  useSpoken(text);
  return <p class="bad">{text}</p>;
}

function Tips(): JSX.Element {
  return (
    <div class="quiet" data-testid="tips">
      <p>{t('Click to open. Right-click to flag. Click a number to open around it.')}</p>
      <p>{t('Or use the arrows, Enter and Space. Press ? for all the keys.')}</p>
      <p>{t('A hint or the odds make a game unranked.')}</p>
    </div>
  );
}
