/** A lesson, a puzzle, or a past game played on: a board, one thing to read, and the ways on. */
import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { isOver } from '../../engine/core/face';
import {
  LESSON_IDS,
  ROUND_LENGTH,
  type ExerciseView,
  type Feedback,
  type LessonView,
} from '../../engine/protocol/learning';
import { useSpoken } from '../ui/announcer';
import { Icon } from '../art/icon';
import { lightsOf, type SeenBoard } from '../board/lights';
import { Stage } from '../ui/stage';
import { NoticeLine, ProgressLine, TextButton, type TextButtonProps } from '../ui/controls';
import { focusHome } from '../input/focus';
import { explainHint, explainLoss, say, type Explanation } from '../explain/explainProof';
import { ExplanationText } from '../explain/proofText';
import { BackButton, Navigation } from '../ui/toolbar';
import { ask } from '../input/vscodeApi';
import { lessonName } from '../explain/skillWords';
import { explainFeedback, explainPuzzle, slipText, explainTask } from './explainExercise';
import { usePracticeBoard } from './practiceBoard';

const MAIN_BUTTON = { primary: true, 'data-home': true };

export function ExerciseScreen({ exercise }: { readonly exercise: ExerciseView }): JSX.Element {
  const { board } = exercise;
  const isDone = exercise.name === 'play-on' ? isOver(board.status) : exercise.isSolved;
  const view = usePracticeBoard(board, !isDone);
  // A wrong answer stays until the next one, unless the player wants the task back first.
  const [dismissed, dismiss] = useState<Feedback>();
  const given = 'feedback' in exercise && exercise.feedback !== dismissed ? exercise.feedback : undefined;
  const slip = exercise.name === 'lesson' ? slipText(exercise, given) : undefined;
  const feedback = slip === undefined ? given : undefined;
  const explanation = useMemo(() => explanationOf(view, exercise, feedback, slip), [exercise, feedback]);
  useLayoutEffect(focusHome, [isDone, board.id, dismissed]);

  const retry = feedback?.kind === 'wrong' && { label: t('Try again'), does: () => dismiss(feedback) };
  const buttons = isDone
    ? waysOn(exercise)
    : [retry, ...helps(exercise, feedback)].filter((button) => button !== false);
  const origin = exercise.name === 'puzzle' && exercise.isOwn && t('From your own game');
  const place = placeOf(exercise);
  useSpoken(place && t('{0}, {1}', titleOf(exercise), place));
  useSpoken(origin);
  return (
    <main
      class="practice"
      data-testid="practice"
      data-exercise={exercise.name}
      data-feedback={feedback?.kind}
      data-done={isDone}
      data-cut={board.cutSides?.join(' ')}
      style={board.cutSides?.map((side) => `--cut-${side}: transparent`).join(';')}
    >
      <Stage
        view={view}
        grid={board.size}
        toolbar={[<BackButton />, <h1>{titleOf(exercise)}</h1>]}
        tools={<Navigation />}
      >
        <p class="line quiet">
          {place && <span>{place}</span>}
          <span data-testid="counter" data-value={board.counter}>
            <Icon name="flag" /> {t('Mines left: {0}', board.counter)}
          </span>
          {origin && <span>{origin}</span>}
        </p>
        <NoticeLine />
        <ExplanationText
          explanation={explanation}
          testId="practice-words"
          board={view}
          onLights={(lights) => view.decorate(lights, undefined)}
        />
        <p class="line">
          {buttons.map((button, index) => (
            <TextButton key={button.label} {...button} {...(isDone && index === 0 && MAIN_BUTTON)} />
          ))}
        </p>
        <ProgressLine />
      </Stage>
    </main>
  );
}

function titleOf(exercise: ExerciseView): string {
  if (exercise.name === 'play-on') return t('Playing on');
  return lessonName(exercise.name === 'lesson' ? exercise.lesson : exercise.skill);
}

function explanationOf(
  board: SeenBoard,
  exercise: ExerciseView,
  feedback: Feedback | undefined,
  slip?: string,
): Explanation {
  if (feedback && feedback.kind !== 'aside') return explainFeedback(board, feedback);
  if (exercise.name === 'puzzle') return explainPuzzle(board, exercise.skill, feedback?.clues);
  if (exercise.name === 'lesson')
    return exercise.isSolved ? praise(exercise) : explainTask(board, exercise, slip);
  const { loss, hint, start } = exercise;
  if (loss) return explainLoss(board, loss);
  if (hint) return explainHint(board, hint, 'answer');
  if (exercise.board.status === 'won') return { ...say(t('Well played.')), title: t('Cleared') };
  const lights = lightsOf('start', start === undefined ? [] : [start]);
  return { headline: [t('Play on from here. There is no clock, and nothing is recorded.')], lights };
}

function praise({ lesson, step, steps }: LessonView): Explanation {
  if (lesson === 'start')
    return { ...say(t('Every safe cell is open. You are ready for a real game.')), title: t('You won') };
  const text =
    step + 1 < steps
      ? t('Now try one by yourself.')
      : t('That is the whole lesson. A few puzzles will make it stick.');
  return { ...say(text), title: t('Cleared') };
}

function pressing({ board }: ExerciseView, kind: 'solution' | 'next', label: string): TextButtonProps {
  return { label, does: () => ask('practiceInput', { kind, board: board.id }) };
}

function helps(exercise: ExerciseView, feedback: Feedback | undefined): (TextButtonProps | false)[] {
  if (exercise.name === 'play-on')
    return [pressing(exercise, 'solution', t('Hint')), pressing(exercise, 'next', t('Start over'))];
  const isShown = feedback?.kind === 'solution';
  if (exercise.name === 'puzzle')
    return [
      !isShown && pressing(exercise, 'solution', t('Show the solution')),
      pressing(exercise, 'next', isShown ? t('Move on') : t('Skip')),
    ];
  // A guided task already says what to do.
  return [!isShown && !exercise.task.cells && pressing(exercise, 'solution', t('Show me a move'))];
}

function waysOn(exercise: ExerciseView): TextButtonProps[] {
  if (exercise.name === 'play-on') return [pressing(exercise, 'next', t('Start over'))];
  if (exercise.name === 'puzzle') {
    const isLast = exercise.outcomes.length === ROUND_LENGTH;
    return [pressing(exercise, 'next', isLast ? t('See how it went') : t('Next puzzle'))];
  }
  const { lesson, step, steps } = exercise;
  if (step + 1 < steps) return [pressing(exercise, 'next', t('Next board'))];
  const next = pressing(exercise, 'next', lesson === LESSON_IDS.at(-1) ? t('All lessons') : t('Next lesson'));
  return lesson === 'start'
    ? [{ label: t('Play a game'), does: 'show' }, next]
    : [next, { label: t('Practise this'), does: () => ask('practise', { skill: lesson }) }];
}

/** How far the lesson or the round has come. */
function placeOf(exercise: ExerciseView): string | undefined {
  if (exercise.name === 'play-on') return undefined;
  if (exercise.name === 'lesson') return t('Step {0} of {1}.', exercise.step + 1, exercise.steps);
  return t('Puzzle {0} of {1}.', exercise.outcomes.length + (exercise.isSolved ? 0 : 1), ROUND_LENGTH);
}
