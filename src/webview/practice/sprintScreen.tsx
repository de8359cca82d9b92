/** A sprint: the puzzle and the clock, and beside them a card with the score, which ends as the result. */
import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo } from 'preact/hooks';
import { COVERED } from '../../engine/core/face';
import { SPRINT_PENALTY_MS, type SprintView } from '../../engine/protocol/learning';
import { Icon } from '../art/icon';
import { Header } from '../board/header';
import { combine, lightsOf } from '../board/lights';
import type { BoardView } from '../board/view';
import { phrase, sentences } from '../explain/phrases';
import { ExplanationText } from '../explain/proofText';
import { lessonName, roughSeconds } from '../explain/skillWords';
import { useKeys } from '../input/dispatcher';
import { focusHome } from '../input/focus';
import { resumesPlay } from '../input/keyRouting';
import { bindingOf } from '../input/keys';
import { ask } from '../input/vscodeApi';
import { useSpoken } from '../ui/announcer';
import { IconButton, TextButton } from '../ui/controls';
import { PauseCard } from '../ui/pauseCard';
import { Stage } from '../ui/stage';
import { BackButton, Navigation } from '../ui/toolbar';
import { explainFeedback } from './explainExercise';
import { usePracticeBoard } from './practiceBoard';

export function SprintScreen({ sprint }: { readonly sprint: SprintView }): JSX.Element {
  const { board, answers, left, pause, end, miss } = sprint;
  const send = (kind: 'pause' | 'resume' | 'tick' | 'next'): void =>
    ask('practiceInput', { kind, board: board.id });
  const again = (): void => ask('practise', { sprint: true });
  // This comes before the board's keys, so that the key which resumes does nothing else.
  useKeys(({ key, target, repeat }) => {
    if (end || (target instanceof HTMLButtonElement && (key === 'Enter' || key === ' '))) return false;
    const isTaken = pause ? resumesPlay(key) : bindingOf(key)?.command === 'pause';
    if (isTaken && !repeat) send(pause ? 'resume' : 'pause');
    return isTaken;
  });
  const view = usePracticeBoard(board, !pause && !end);
  useLayoutEffect(focusHome, [answers.length]);
  // The host has the only clock. The panel asks for the time whenever the display is due to change.
  useEffect(() => {
    const timer = pause || end ? undefined : setTimeout(() => send('tick'), left % 1000);
    return () => clearTimeout(timer);
  }, [sprint]);

  const score = answers.filter((isRight) => isRight).length;
  const misses = answers.length - score;
  const isBest = end && score > end.best;
  const [outcome, standing] = [t('{0} solved', score), standingText(sprint, score)];
  // Until the sprint ends, Escape pauses it.
  const back = end ? (
    <BackButton />
  ) : (
    <IconButton icon="back" label={t('Back')} onClick={() => ask('back')} />
  );
  const flash = answers.length > 0 && (
    <div key={answers.length} class={`flash ${answers.at(-1) ? 'good' : 'bad'}`} />
  );
  useSpoken(t('{0}, {1}', outcome, standing));
  return (
    <main
      class="practice"
      data-testid="sprint"
      data-paused={pause}
      data-best={isBest || undefined}
      onPointerDown={({ target }) => pause && view.element.contains(target as Node) && send('resume')}
      // The second click of a double-click would answer the next puzzle unseen.
      onMouseDownCapture={(event) => event.detail > 1 && event.stopPropagation()}
    >
      <Stage
        view={view}
        grid={board.size}
        toolbar={[back, <h1>{t('Sprint')}</h1>]}
        tools={<Navigation />}
        header={
          <Header
            counter={board.counter}
            seconds={Math.ceil(left / 1000)}
            status={pause ? 'paused' : isBest ? 'won' : 'playing'}
            label={t('Sprint again')}
            onFace={again}
          />
        }
        overlay={[flash, pause && <PauseCard key="pause" reason={pause} />]}
      >
        <section class="ending" data-testid={end ? 'ending' : undefined}>
          <div class="summary">
            <div>
              <h2>{outcome}</h2>
              <p class="standing">
                {isBest && <Icon name="leaderboard" />}
                {standing}
              </p>
            </div>
            {end ? (
              <p class="line">
                <TextButton label={t('Sprint again')} does={again} primary />
                {misses > (miss ? 1 : 0) && (
                  <TextButton
                    label={miss ? t('Next miss') : t('See the misses ({0})', misses)}
                    does={() => send('next')}
                  />
                )}
              </p>
            ) : (
              <p>{t('Find one certain move: open a safe cell, or flag a mine.')}</p>
            )}
          </div>
          {miss && <Miss miss={miss} answers={answers} view={view} />}
        </section>
      </Stage>
    </main>
  );
}

function standingText({ answers, end }: SprintView, score: number): string {
  const penalty = roughSeconds(SPRINT_PENALTY_MS);
  if (end) return score > end.best ? t('Personal best') : t('Best score: {0}', end.best);
  if (answers.length === 0) return t('A wrong answer costs {0}.', penalty);
  return answers.at(-1) ? t('Correct') : t('That one cost you {0}.', penalty);
}

type MissProps = Required<Pick<SprintView, 'miss' | 'answers'>> & { readonly view: BoardView };

/** A right answer to a missed puzzle, with its proof and the cell that the player chose. */
function Miss({ miss, answers, view }: MissProps): JSX.Element {
  const explanation = useMemo(() => {
    const solution = explainFeedback(view, { kind: 'solution', finding: miss.finding });
    const place = answers.slice(0, miss.index + 1).filter((isRight) => !isRight).length;
    const title = t('Miss {0}: {1}', place, lessonName(miss.skill));
    const cells = [miss.played.cell];
    const text =
      miss.played.kind === 'flag' ? t('You flagged this cell {0}.') : t('You opened this cell {0}.');
    const lights = combine(lightsOf('played', cells), solution.lights);
    const look = { face: COVERED, ...lights.get(miss.played.cell) };
    const headline = sentences(phrase(text, { look, cells }), solution.headline);
    return { ...solution, title, headline, lights };
  }, [miss]);
  return (
    <div class="details">
      <ExplanationText
        explanation={explanation}
        testId="practice-words"
        board={view}
        onLights={(lights) => view.decorate(lights, undefined)}
      />
    </div>
  );
}
