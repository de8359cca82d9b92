/** The last column of a table of games, which leads to each one's review. */
import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import { IconButton } from '../controls';
import { post } from '../host';

export function ReviewHeading(): JSX.Element {
  return (
    <th class="action">
      <span class="spoken">{t('Review')}</span>
    </th>
  );
}

export function ReviewButton({ id }: { readonly id: string }): JSX.Element {
  return (
    <IconButton icon="play" label={t('Review this game')} onClick={() => post({ type: 'reviewGame', id })} />
  );
}
