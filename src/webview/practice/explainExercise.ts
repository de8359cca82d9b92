/** What is said and lit for a lesson's task, and for an answer. */
import { t } from '@vscode/l10n';
import { FLAG } from '../../engine/core/face';
import { neighbours } from '../../engine/core/grid';
import type { Feedback, LessonView, Skill, Task } from '../../engine/protocol/learning';
import type { Lights } from '../board/cell';
import { clueLights, lightsOf, readClues, constraintLights, type SeenBoard } from '../board/lights';
import { explainProof, say, type Explanation } from '../explain/explainProof';
import { percent } from '../board/percent';
import { lessonWords, skillIdea } from '../explain/skillWords';
import { mention, mentionClues, phrase } from '../explain/phrases';

/** The idea comes first, and then what to do. Only screen readers get coordinates. */
export function explainTask(
  board: SeenBoard,
  { lesson, step, task }: LessonView,
  slip?: string,
): Explanation {
  const { cells = [], circled = [], squared = [] } = task;
  const clues = [mentionClues(board, circled, 'circle'), mentionClues(board, squared, 'square')];
  const [idea, todo] = lessonWords(lesson)[step].map((text) =>
    phrase(text, ...clues, mention('start', cells)),
  );
  return {
    // A warning replaces the idea, since a low tab has no room for both.
    ...(slip === undefined ? { headline: idea } : { warning: [slip], headline: [] }),
    lights: circled.length > 0 ? taskLights(board, task, lesson === 'reduction') : lightsOf('start', cells),
    slides: [{ text: cells.length > 0 ? [...todo, { cells }] : todo }],
  };
}

/** The warning for a small slip, which needs no proof. Undefined for any other feedback. */
export function slipText({ task }: LessonView, feedback: Feedback | undefined): string | undefined {
  if (feedback?.kind === 'aside') return t('One step at a time: do this first.');
  if (feedback?.kind !== 'wrong' || !task.cells?.includes(feedback.finding.cell)) return undefined;
  return task.goal === 'flag'
    ? t('Right cell, but opening a mine loses the game. Flag it instead.')
    : t('Right cell, but it is safe, so it needs no flag. Open it instead.');
}

/** `clues` are given after a right move that was beside the point. */
export function explainPuzzle(board: SeenBoard, skill: Skill, clues: readonly number[] = []): Explanation {
  if (clues.length > 0) {
    const text = t('True, but that is not what you missed. Look at the circled numbers{0}.');
    return { headline: phrase(text, { cells: clues }), lights: clueLights(board, clues) };
  }
  const todo =
    skill === 'guess'
      ? t('No cell is certainly safe. Open one of the safest.')
      : t('Find one certain move: open a safe cell, or flag a mine.');
  return { ...say(skillIdea(skill)), slides: [{ text: [todo] }] };
}

export function explainFeedback(
  board: SeenBoard,
  { kind, finding }: Exclude<Feedback, { kind: 'aside' }>,
): Explanation {
  const title = { right: t('Correct'), wrong: t('Not that one'), solution: t('Solution') }[kind];
  const cells = [finding.cell];
  switch (finding.kind) {
    case 'safe':
    case 'mine':
      return { ...explainProof(board, finding.proof, finding.kind === 'mine'), title };
    case 'unproven':
    case 'poor-guess': {
      const text =
        finding.kind === 'unproven'
          ? t('That cell may or may not be a mine: nothing proves it yet, and luck does not count here.')
          : t('That cell has a {0} risk, and others are much safer.', percent(finding.risk));
      return { title, headline: [text, { cells }], lights: lightsOf('played', cells) };
    }
    case 'good-guess': {
      const text = t('This cell {0} is a good guess, with a {1} risk.');
      return { ...say(text, mention('guess', cells), percent(finding.risk)), title };
    }
  }
}

/** Flags stay as they are. A number turns into what it lacks only in the lesson that teaches it. */
function taskLights(board: SeenBoard, { circled = [], squared = [] }: Task, reduces: boolean): Lights {
  const mines = [...circled, ...squared]
    .flatMap((clue) => neighbours(board.grid, clue))
    .filter((cell) => board.faceAt(cell) === FLAG);
  const known = { mines, safe: [] };
  const lights = constraintLights(
    board,
    readClues(board, circled, 'circle', known),
    readClues(board, squared, 'square', known),
  );
  const unflagged = [...lights].filter(([cell]) => !mines.includes(cell));
  return new Map(unflagged.map(([cell, lit]) => [cell, reduces ? lit : { ...lit, lacks: undefined }]));
}
