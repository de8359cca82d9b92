import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import { useSpoken } from '../announcer';
import { ActionButton, NoticeLine, ProgressLine } from '../controls';
import { HintText, type ProofProps } from '../proofText';
import { useStore } from '../store';
import { boardName, minutes } from '../words/format';
import { EndingLines } from './ending';

/** Everything that is said beside the game's board. */
export function Commentary({ board }: ProofProps): JSX.Element {
  const { progress, notice, hint, ending } = useStore('progress', 'notice', 'hint', 'ending');
  const { tips, oddsOn, pause, start } = useStore('tips', 'oddsOn', 'pause', 'start');
  const isQuiet = !progress && !notice && !hint && !ending && !pause;
  return (
    <>
      <ProgressLine />
      {!progress && <Unanswered />}
      <NoticeLine />
      {notice?.kind === 'no-board' && (
        <p class="line">
          <ActionButton asks="fewerMines" primary>
            {t('Try {0} mines', notice.fewerMines)}
          </ActionButton>
          <ActionButton asks="ordinaryBoard">{t('Play an ordinary board')}</ActionButton>
        </p>
      )}
      {hint && !pause && <HintText {...hint} board={board} />}
      {oddsOn && !pause && <OddsNote />}
      {ending && <EndingLines ending={ending} board={board} />}
      <ResumeOffer />
      {isQuiet && start !== undefined && <p class="quiet">{t('Start at the marked cell.')}</p>}
      {isQuiet && tips && !oddsOn && <Tips />}
    </>
  );
}

function OddsNote(): JSX.Element | null {
  const { odds, status } = useStore('odds', 'status');
  const note =
    odds?.complete === false
      ? t('This position is too tangled for exact odds, so only the certain cells are shown.')
      : status === 'ready'
        ? t('The odds will show after the first click, and make the game unranked.')
        : undefined;
  useSpoken(note);
  return note ? <p class="quiet">{note}</p> : null;
}

function ResumeOffer(): JSX.Element | null {
  const { previous } = useStore('previous');
  useSpoken(previous && t('You have an unfinished game. Press Tab to reach it.'));
  if (!previous) return null;
  return (
    <p class="line">
      <ActionButton asks="resumePrevious" primary>
        {t('Resume previous game')}
      </ActionButton>
      <span class="quiet">
        {boardName(previous.size)} · {minutes(previous.duration)}
      </span>
    </p>
  );
}

function Unanswered(): JSX.Element | null {
  const { isUnanswered } = useStore('isUnanswered');
  const text = isUnanswered && t('VS Code is not answering. The game is saved up to its last answer.');
  useSpoken(text);
  return text ? <p class="bad">{text}</p> : null;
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
