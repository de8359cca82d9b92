/** What is said and lit for a hint, a loss or a guess. The loss and the review share one explanation of each verdict. */
import { t } from '@vscode/l10n';
import type { Guess, Hint, Proof, Verdict } from '../../engine/protocol/analysis';
import { FLAG, WRONG_FLAG } from '../../engine/core/face';
import type { Loss } from '../../engine/protocol/review';
import type { Lights } from '../board/cell';
import { clueLights, combine, lightsOf, constraintLights, shapeAmong, type SeenBoard } from '../board/lights';
import { percent } from '../board/percent';
import { mention, mentionClues, phrase, sentences, type Phrase, type Value } from './phrases';
import { reasonText } from './proofWords';
import { cluesOf, reasonsOf } from './reasons';

interface Slide {
  readonly text: Phrase;
  readonly lights?: Lights;
}

export interface Explanation {
  readonly warning?: Phrase;
  /** The name of a verdict, which goes before the headline. */
  readonly title?: string;
  readonly headline: Phrase;
  /** These stay lit through every step, over the step's own lights. */
  readonly lights: Lights;
  /** The proof of the headline, to be shown one at a time. */
  readonly slides?: readonly Slide[];
}

/** A headline, with each cell that it shows a picture of lit on the board too. */
export function say(template: string, ...values: Value[]): Explanation {
  const headline = phrase(template, ...values);
  const mentions = headline.filter((part) => typeof part === 'object');
  const lights = mentions.flatMap(({ look, cells }) => (look?.light ? lightsOf(look.light, cells) : []));
  return { headline, lights: combine(...lights) };
}

export function verdictName(verdict: Verdict): string {
  return {
    blunder: t('Opened a provable mine'),
    needless: t('Needless guess'),
    poor: t('Poor guess'),
    forced: t('Forced guess'),
    unavoidable: t('Unavoidable guess'),
  }[verdict];
}

export function explainProof(board: SeenBoard, proof: Proof, isMine = false): Explanation {
  const { cell } = proof;
  const slides = slidesOf(board, proof);
  if (isMine)
    return { ...say(t('This cell {0} is a mine.'), mention('deduced', [cell], board.faceAt(cell))), slides };
  if (slides.length === 0) return explainMarker(t('The marked cell is safe.'), cell);
  return { ...say(t('This cell {0} is safe.'), mention('target', [cell])), slides };
}

function explainMarker(text: string, cell: number): Explanation {
  return { headline: [text, { cells: [cell] }], lights: lightsOf('target', [cell]) };
}

/** `area` shows only the numbers, and leaves the player to find the cell. */
export function explainHint(board: SeenBoard, hint: Hint, stage: 'area' | 'answer'): Explanation {
  const { wrongFlags } = hint;
  const explanation = explainMove(board, hint, stage);
  if (wrongFlags.length === 0) return explanation;
  const text =
    wrongFlags.length === 1
      ? t('This flag {0} is wrong: there is no mine under it.')
      : t('These {1} flags {0} are wrong: there is no mine under them.');
  const { headline, lights } = say(text, mention('wrong', wrongFlags, FLAG), wrongFlags.length);
  return { ...explanation, warning: headline, lights: combine(lights, explanation.lights) };
}

function explainMove(board: SeenBoard, hint: Hint, stage: 'area' | 'answer'): Explanation {
  if (hint.kind === 'safe')
    return stage === 'area' && hint.steps.length > 0 ? explainArea(board, hint) : explainProof(board, hint);
  const text = t('No cell is certainly safe. This one {0} is the best guess: its risk of a mine is {1}.');
  return say(text, mention('guess', [hint.cell]), percent(hint.risk));
}

export function explainLoss(board: SeenBoard, loss: Loss): Explanation {
  switch (loss.kind) {
    case 'time':
      return say(t('Time ran out.'));
    case 'too-tangled':
      return say(t('That position was too tangled to judge.'));
    case 'first-click':
      return say(t('The first click hit a mine. Nothing could avoid that risk of {0}.', percent(loss.risk)));
    case 'missed-start':
      return explainMarker(t('The marked cell was safe.'), loss.start);
    case 'wrong-flag':
      return say(
        t('A wrong flag {0} made the number look finished, so a mine beside it was opened.'),
        mention('wrong', loss.flags, WRONG_FLAG),
      );
    default:
      return explainGuess(board, { ...loss, verdict: loss.kind }, loss.proof);
  }
}

/** The proof is of the mine for a blunder, and of a safe cell for a needless guess. */
export function explainGuess(board: SeenBoard, guess: Guess, proof?: Proof): Explanation {
  const { verdict, risk, best, harmless } = guess;
  const title = harmless ? t('Harmless guess') : verdictName(verdict);
  const chance = percent(risk);
  const titled = (text: string, ...values: Value[]): Explanation => ({ ...say(text, ...values), title });
  switch (verdict) {
    case 'blunder':
      return proof ? { ...explainProof(board, proof, true), title, headline: [] } : titled('');
    case 'needless': {
      if (!proof) return titled(t('Its risk was {0}.'), chance);
      const text = harmless
        ? t('Its risk was {0}, but it wins as often as opening this safe cell {1}.')
        : t('Its risk was {0}, while this cell {1} was safe.');
      return { ...titled(text, chance, mention('target', [proof.cell])), slides: slidesOf(board, proof) };
    }
    case 'poor': {
      if (!best) return titled(t('Its risk was {0}.'), chance);
      const text = t('Its risk was {0}, while this cell {1} had only {2}.');
      return titled(text, chance, mention('guess', [best.cell]), percent(best.risk));
    }
    case 'forced':
      return titled(
        t('No cell was certainly safe, and this one was a sound choice: its risk was {0}.'),
        chance,
      );
    case 'unavoidable':
      return titled(t('No number could ever settle this 50/50, so it was right to take it.'));
  }
}

function explainArea(board: SeenBoard, hint: Hint): Explanation {
  const spokenOf = reasonsOf(board, hint).flatMap(({ constraints }) =>
    constraints.flatMap(({ clues }) => clues),
  );
  const clues = cluesOf(hint).filter((clue) => spokenOf.includes(clue));
  const named = clues.map((clue) => mentionClues(board, [clue], shapeAmong(clues, clue)));
  const look =
    clues.length > 2
      ? phrase(t('Look at the circled numbers{0}.'), { cells: clues })
      : clues.length > 0 &&
        phrase(clues.length === 1 ? t('Look at {0}.') : t('Look at {0} and {1}.'), ...named);
  const count = hint.steps.some(({ rule }) => rule === 'count') && t('Count the mines left on the board.');
  return {
    headline: sentences(look, count, t('Ask again for the answer.')),
    lights: clueLights(board, clues),
  };
}

function slidesOf(board: SeenBoard, proof: Proof): Slide[] {
  const isUnprovenFlag = (cell: number): boolean =>
    cell !== proof.cell && [FLAG, WRONG_FLAG].includes(board.faceAt(cell));
  let isDoubtSaid = false;
  return reasonsOf(board, proof).map((reason) => {
    const { kind, constraints, found } = reason;
    // A number that has all its mines is spoken of as it is, not as a 0.
    const shown = kind === 'complete' ? [{ ...constraints[0], mines: [] }] : constraints;
    const mines = [...constraints.flatMap((constraint) => constraint.mines), ...(found?.mines ?? [])];
    const hasDoubt = !isDoubtSaid && constraints.some(({ cells }) => cells.some(isUnprovenFlag));
    isDoubtSaid ||= hasDoubt;
    const doubt = hasDoubt && t('A flag with stripes is not proven, so it counts as covered.');
    const outcome = combine(lightsOf('deduced', mines), lightsOf('safe', found?.safe ?? []));
    return {
      text: sentences(reasonText(board, reason), doubt),
      lights: combine(constraintLights(board, ...shown), outcome),
    };
  });
}
