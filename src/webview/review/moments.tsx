import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import type { Moment, MomentKind } from '../../engine/shared/review';
import { percent, seconds } from '../words/format';

/** Each kind has a shape as well as a colour. */
const SHAPES: Record<MomentKind, string> = {
  'needless-guess': 'M6 1l5.5 10H.5z',
  'forced-guess': 'M6 .5 11.5 6 6 11.5.5 6z',
  'wrong-flag': 'M2.5.8 6 4.3 9.5.8l1.7 1.7L7.7 6l3.5 3.5-1.7 1.7L6 7.7l-3.5 3.5L.8 9.5 4.3 6 .8 2.5z',
  'wasted-click': 'M6 3.5a2.5 2.5 0 1 0 .01 0',
  hesitation: 'M2.5 1.5H5v9H2.5zM7 1.5h2.5v9H7z',
};

export const MOMENT_KINDS = Object.keys(SHAPES) as MomentKind[];

export function MomentShape({ kind }: { readonly kind: MomentKind }): JSX.Element {
  return (
    <svg class={`shape ${kind}`} viewBox="0 0 12 12" aria-hidden="true">
      <path d={SHAPES[kind]} />
    </svg>
  );
}

export function momentName(kind: MomentKind): string {
  return {
    'needless-guess': t('Needless guess'),
    'forced-guess': t('Forced guess'),
    'wrong-flag': t('Wrong flag'),
    'wasted-click': t('Wasted click'),
    hesitation: t('Hesitation'),
  }[kind];
}

export function momentText({ kind, risk, pause }: Moment): string {
  if (risk === 1) return t('Opened a provable mine');
  if (risk !== undefined) return t('{0}, with a {1} risk', momentName(kind), percent(risk));
  return pause === undefined ? momentName(kind) : t('{0}, {1}', momentName(kind), seconds(pause));
}
