/** What is said and lit for a hint, a loss or a guess. The loss and the review share one explanation of each verdict. */
import { t } from '@vscode/l10n';
import type { Guess, Hint, Proof, Verdict } from '../../engine/protocol/analysis';
import { COVERED, FLAG, WRONG_FLAG, type Face } from '../../engine/core/face';
import type { Loss } from '../../engine/protocol/review';
import type { Light, Lights } from '../board/cell';
import {
  NO_LIGHTS,
  clueLights,
  combine,
  lightsOf,
  constraintLights,
  shapeAmong,
  type SeenBoard,
} from '../board/lights';
import { percent } from '../board/percent';
import { mentionClue, phrase, sentences, type Mention, type Phrase } from './phrases';
import { reasonText } from './proofWords';
import { cluesOf, reasonsOf } from './reasons';

export interface Slide {
  readonly text: Phrase;
  readonly lights: Lights;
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
  if (isMine) {
    const headline = phrase(t('This cell {0} is a mine.'), lit('deduced', [cell], board.faceAt(cell)));
    return { headline, lights: lightsOf('deduced', [cell]), slides };
  }
  const headline =
    slides.length === 0
      ? [t('The marked cell is safe.'), { cells: [cell] }]
      : phrase(t('This cell {0} is safe.'), lit('target', [cell]));
  return { headline, lights: lightsOf('target', [cell]), slides };
}

/** `area` shows only the numbers, and leaves the player to find the cell. */
export function explainHint(board: SeenBoard, hint: Hint, stage: 'area' | 'answer'): Explanation {
  const { wrongFlags } = hint;
  const explanation =
    hint.kind === 'guess'
      ? explainBestGuess(hint)
      : stage === 'area' && hint.steps.length > 0
        ? explainArea(board, hint)
        : explainProof(board, hint);
  if (wrongFlags.length === 0) return explanation;
  const warning = phrase(
    wrongFlags.length === 1
      ? t('This flag {0} is wrong: there is no mine under it.')
      : t('These {1} flags {0} are wrong: there is no mine under them.'),
    lit('wrong', wrongFlags, FLAG),
    wrongFlags.length,
  );
  return { ...explanation, warning, lights: combine(lightsOf('wrong', wrongFlags), explanation.lights) };
}

export function explainLoss(board: SeenBoard, loss: Loss): Explanation {
  const plain = (text: string): Explanation => ({ headline: [text], lights: NO_LIGHTS });
  switch (loss.kind) {
    case 'time':
      return plain(t('Time ran out.'));
    case 'too-tangled':
      return plain(t('That position was too tangled to judge.'));
    case 'first-click':
      return plain(
        t('The first click hit a mine. Nothing could avoid that risk of {0}.', percent(loss.risk)),
      );
    case 'missed-start':
      return {
        headline: [t('The marked cell was safe.'), { cells: [loss.start] }],
        lights: lightsOf('target', [loss.start]),
      };
    case 'wrong-flag':
      return {
        headline: phrase(
          t('A wrong flag {0} made the number look finished, so a mine beside it was opened.'),
          lit('wrong', loss.flags, WRONG_FLAG),
        ),
        lights: lightsOf('wrong', loss.flags),
      };
    default:
      return explainGuess(board, { ...loss, verdict: loss.kind }, loss.proof);
  }
}

/** The proof is of the mine for a blunder, and of a safe cell for a needless guess. */
export function explainGuess(board: SeenBoard, guess: Guess, proof?: Proof): Explanation {
  const { verdict, risk, best, harmless } = guess;
  const title = harmless ? t('Harmless guess') : verdictName(verdict);
  const chance = percent(risk);
  const plain = (text: string): Explanation => ({ title, headline: [text], lights: NO_LIGHTS });
  switch (verdict) {
    case 'blunder':
      return { ...(proof ? explainProof(board, proof, true) : { lights: NO_LIGHTS }), title, headline: [] };
    case 'needless': {
      if (!proof) return plain(t('Its risk was {0}.', chance));
      const headline = phrase(
        harmless
          ? t('Its risk was {0}, but it wins as often as opening this safe cell {1}.')
          : t('Its risk was {0}, while this cell {1} was safe.'),
        chance,
        lit('target', [proof.cell]),
      );
      return { ...explainProof(board, proof), title, headline };
    }
    case 'poor': {
      if (!best) return plain(t('Its risk was {0}.', chance));
      const values = [chance, lit('guess', [best.cell]), percent(best.risk)];
      const headline = phrase(t('Its risk was {0}, while this cell {1} had only {2}.'), ...values);
      return { title, headline, lights: lightsOf('guess', [best.cell]) };
    }
    case 'forced':
      return plain(
        t('No cell was certainly safe, and this one was a sound choice: its risk was {0}.', chance),
      );
    case 'unavoidable':
      return plain(t('No number could ever settle this 50/50, so it was right to take it.'));
  }
}

function explainBestGuess({ cell, risk }: Hint): Explanation {
  return {
    headline: phrase(
      t('No cell is certainly safe. This one {0} is the best guess: its risk of a mine is {1}.'),
      lit('guess', [cell]),
      percent(risk),
    ),
    lights: lightsOf('guess', [cell]),
  };
}

function explainArea(board: SeenBoard, hint: Hint): Explanation {
  const spokenOf = reasonsOf(board, hint).flatMap(({ constraints }) =>
    constraints.flatMap(({ clues }) => clues),
  );
  const clues = cluesOf(hint).filter((clue) => spokenOf.includes(clue));
  const named = clues.map((clue) =>
    mentionClue(clue, { face: board.faceAt(clue), light: 'clue', shape: shapeAmong(clues, clue) }),
  );
  const look =
    clues.length > 2
      ? phrase(t('Look at the circled numbers{0}.'), { cells: clues })
      : clues.length > 0 &&
        phrase(clues.length === 1 ? t('Look at {0}.') : t('Look at {0} and {1}.'), ...named);
  const isCounted = hint.steps.some(({ rule }) => rule === 'count');
  return {
    headline: sentences(look, isCounted && [t('Count the mines left on the board.')], [
      t('Ask again for the answer.'),
    ]),
    lights: clueLights(board, clues),
  };
}

function slidesOf(board: SeenBoard, proof: Proof): Slide[] {
  let isDoubtSaid = false;
  return reasonsOf(board, proof).map((reason) => {
    const { kind, constraints, found } = reason;
    // A number that has all its mines is spoken of as it is, not as a 0.
    const shown = kind === 'complete' ? [{ ...constraints[0], mines: [] }] : constraints;
    const doubted = constraints
      .flatMap(({ cells }) => cells)
      .filter((cell) => cell !== proof.cell && [FLAG, WRONG_FLAG].includes(board.faceAt(cell)));
    const doubt = doubted.length > 0 &&
      !isDoubtSaid && [t('A flag with stripes is not proven, so it counts as covered.')];
    isDoubtSaid ||= doubted.length > 0;
    return {
      text: sentences(reasonText(board, reason), doubt),
      lights: combine(
        constraintLights(board, ...shown),
        lightsOf(
          'deduced',
          constraints.flatMap(({ mines }) => mines),
        ),
        lightsOf('safe', found?.safe ?? []),
        lightsOf('deduced', found?.mines ?? []),
      ),
    };
  });
}

function lit(light: Light, cells: readonly number[], face: Face = COVERED): Mention {
  return { look: { face, light }, cells };
}
