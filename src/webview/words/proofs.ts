/** The solver's proofs, as plain sentences. */
import { t } from '@vscode/l10n';
import type { Hint, Proof, Step } from '../../engine/shared/analysis';
import { isOpen, type Face } from '../../engine/shared/face';
import type { Grid } from '../../engine/shared/grid';
import type { Loss } from '../../engine/shared/review';
import { place } from './cells';
import { mineCount, percent } from './format';

export interface SeenBoard {
  readonly grid: Grid;
  faceAt(cell: number): Face;
}

export function hintHeadline({ grid }: SeenBoard, hint: Hint, stage: 'area' | 'answer'): string {
  const where = place(grid, hint.cell);
  if (hint.kind === 'guess')
    return t('No cell is certainly safe. The best guess is {0}, with a {1} risk.', where, percent(hint.risk));
  if (hint.steps.length === 0) return t('The marked cell is safe.');
  if (stage === 'answer') return t('The cell at {0} is safe.', where);
  const clue = hint.steps.flatMap(({ clues }) => clues).at(0);
  if (clue === undefined) return t('Count the mines that are left. Ask again for the answer.');
  return t('Look at the ringed numbers near {0}. Ask again for the answer.', place(grid, clue));
}

export function wrongFlagNote({ grid }: SeenBoard, flags: readonly number[]): string {
  if (flags.length === 0) return '';
  const where = place(grid, flags[0]);
  return flags.length === 1
    ? t('Your flag at {0} is wrong: that cell is provably safe.', where)
    : t('{0} of your flags are on cells that are provably safe, the first at {1}.', flags.length, where);
}

export function lossHeadline({ grid }: SeenBoard, loss: Loss): string {
  switch (loss.kind) {
    case 'time':
      return t('Time ran out.');
    case 'first-click':
      return t('The first click hit a mine: a {0} risk that nothing could avoid.', percent(loss.risk));
    case 'missed-start':
      return t('The marked cell was safe.');
    case 'wrong-flag':
      return t('The wrong flag at {0} misled the chord.', place(grid, loss.flags[0]));
    case 'known-mine':
      return t('That cell was provably a mine.');
    case 'safe-available':
      return t('There was no need to guess: the cell at {0} was safe.', place(grid, loss.proof.cell));
    case 'forced':
      return loss.best.risk < loss.risk
        ? t(
            'A guess was forced. Yours had a {0} risk; the best, at {1}, had {2}.',
            percent(loss.risk),
            place(grid, loss.best.cell),
            percent(loss.best.risk),
          )
        : t('A guess was forced, and yours was as safe as the best: a {0} risk.', percent(loss.risk));
    case 'too-tangled':
      return t('That position was too tangled to judge.');
  }
}

/** A listener can't see which cells are lit, so each sentence begins with where its numbers are. */
export function spokenSteps(board: SeenBoard, { steps }: Proof): string {
  const spoken = (step: Step): string =>
    step.clues.length === 0
      ? stepSentence(board, step)
      : t(
          'At {0}: {1}',
          step.clues
            .slice(0, 4)
            .map((clue) => place(board.grid, clue))
            .join('; '),
          stepSentence(board, step),
        );
  return steps.map(spoken).join(' ');
}

export function stepSentence(board: SeenBoard, step: Step): string {
  const numbers = step.clues.map((clue) => board.faceAt(clue)).filter(isOpen);
  const sentence = { single, pair, group, count }[step.rule](step, numbers);
  return step.pattern ? t('{0} pattern. {1}', step.pattern, sentence) : sentence;
}

function single({ mines }: Step, [number]: Face[]): string {
  if (mines.length > 0) {
    return number === 1
      ? t('This 1 has only one cell left for its mine.')
      : t('This {0} has only {0} cells left for its mines, so all of them are mines.', number);
  }
  if (number === 0) return t('This blank touches no mine, so the cells around it are safe.');
  return number === 1
    ? t('This 1 already touches its mine, so the others are safe.')
    : t('This {0} already touches its {0} mines, so the others are safe.', number);
}

function pair({ missing: [allowed, needed], mines }: Step, [first, second]: Face[]): string {
  const other = first === second ? t('the other {0}', second) : t('the {0}', second);
  return mines.length === 0
    ? t(
        'This {0} must have {2} in the cells that it shares with {1}. That completes {1}, so its other cells are safe.',
        first,
        other,
        mineCount(needed),
      )
    : t(
        'This {0} allows only {2} in the cells that it shares with {1}, which needs {3}, so the rest around {1} are mines.',
        first,
        other,
        mineCount(allowed),
        needed,
      );
}

function group(step: Step, numbers: Face[]): string {
  return t('However the mines around these {0} numbers lie, {1}.', numbers.length, conclusion(step));
}

function count(step: Step): string {
  return step.clues.length === 0
    ? t('Count the mines that are left: the total works out only if {0}.', conclusion(step))
    : t(
        'Count the mines that are left: with what the ringed numbers need, the total works out only if {0}.',
        conclusion(step),
      );
}

function conclusion({ safe, mines }: Step): string {
  const safePart = safe.length === 1 ? t('the ticked cell is safe') : t('the ticked cells are safe');
  const minePart = mines.length === 1 ? t('the marked cell is a mine') : t('the marked cells are mines');
  if (safe.length > 0 && mines.length > 0) return t('{0} and {1}', minePart, safePart);
  return safe.length > 0 ? safePart : minePart;
}
