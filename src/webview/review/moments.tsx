/** A marked moment's shape, its name, and what is said of it. */
import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import type { Hint } from '../../engine/protocol/analysis';
import type { Moment } from '../../engine/protocol/review';
import type { Timeline } from '../../engine/protocol/timeline';
import { NO_LIGHTS, type SeenBoard } from '../board/lights';
import { explainGuess, explainHint, say, verdictName, type Explanation } from '../explain/explainProof';
import { roughSeconds } from '../explain/skillWords';
import { mention, sentences } from '../explain/phrases';
import { kindOf, type MarkKind } from './marks';

const DOT = 'M6 2.5a3.5 3.5 0 1 0 .01 0';

/** Kinds that can be on the timeline together differ in shape as well as colour. */
const SHAPES: Record<MarkKind, string> = {
  blunder:
    'M6 0l1.3 2.9 2.9-1.1-1.1 2.9L12 6 9.1 7.3l1.1 2.9-2.9-1.1L6 12 4.7 9.1l-2.9 1.1 1.1-2.9L0 6l2.9-1.3-1.1-2.9 2.9 1.1z',
  needless: 'M6 1l5.5 10H.5z',
  poor: 'M6 11 .5 1h11z',
  'wrong-flag': 'M2.5.8 6 4.3 9.5.8l1.7 1.7L7.7 6l3.5 3.5-1.7 1.7L6 7.7l-3.5 3.5L.8 9.5 4.3 6 .8 2.5z',
  harmless: 'M6 1l5.5 10H.5zm0 3.5-2.7 5h5.4z',
  forced: 'M6 .5 11.5 6 6 11.5.5 6z',
  unavoidable: 'M6 .5a5.5 5.5 0 1 0 .01 0zM6 2a4 4 0 0 1 0 8z',
  thinking: 'M2 .5h8v2.2L7 6l3 3.3v2.2H2V9.3L5 6 2 2.7z',
  wastedClicks: DOT,
  unusedFlags: DOT,
  playing: DOT,
};

export function MarkShape({ kind }: { readonly kind: MarkKind }): JSX.Element {
  return (
    <svg class={`shape ${kind}`} data-part={kind} viewBox="0 0 12 12" aria-hidden="true">
      <path d={SHAPES[kind]} />
    </svg>
  );
}

export function markName(kind: MarkKind): string {
  if (kind === 'harmless') return t('Harmless guess');
  if (kind === 'wrong-flag') return t('Wrong flag');
  if (kind === 'thinking') return t('Hesitation');
  if (kind === 'wastedClicks') return t('Wasted click');
  if (kind === 'unusedFlags') return t('Unused flag');
  return kind === 'playing' ? t('Playing') : verdictName(kind);
}

/** Whether its explanation has to wait for the solver's view of the position. */
export function needsAnalysis(moment: Moment): boolean {
  return moment.kind === 'thinking' || (moment.kind === 'guess' && moment.verdict !== 'blunder');
}

/** The board is as it was before the move, and `hint` is the hint there. */
export function explainMoment(
  board: SeenBoard,
  { changeCounts }: Timeline,
  moment: Moment,
  hint: Hint | undefined,
): Explanation {
  const title = markName(kindOf(moment));
  const played = mention('played', [moment.cell], board.faceAt(moment.cell));
  const plain = (text: string): Explanation => ({ ...say(text, played), title });
  switch (moment.kind) {
    case 'guess': {
      const proof = moment.proof ?? (hint?.kind === 'safe' ? hint : undefined);
      const best = hint && hint.risk < moment.risk ? hint : undefined;
      const explanation = explainGuess(board, { ...moment, best }, proof);
      return { ...explanation, headline: [{ cells: played.cells }, ...explanation.headline] };
    }
    case 'wrong-flag':
      return plain(t('This cell {0} had no mine.'));
    case 'wastedClicks':
      return changeCounts[moment.move + 1] === changeCounts[moment.move]
        ? plain(t('A click here {0} changed nothing.'))
        : plain(t('A mark here {0} was put on and taken off again.'));
    case 'unusedFlags':
      return plain(t('No chord used the flag that was put here {0}.'));
    case 'playing':
      return plain(t('A click here {0} opened a cell, or prepared a chord.'));
    case 'thinking': {
      const way = hint && explainHint(board, hint, 'answer');
      const pause = t('{0} went on thinking.', roughSeconds(moment.time));
      return { lights: NO_LIGHTS, ...way, title, headline: sentences(pause, way?.headline) };
    }
  }
}
