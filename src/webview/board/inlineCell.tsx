import type { JSX } from 'preact';
import { inlineCellName } from './cellWords';
import { drawCell, type CellLook } from './cell';

/** A cell in a line of text, so that a sentence can point at the board. */
export function InlineCell({ look }: { readonly look: CellLook }): JSX.Element {
  const draw = (element: HTMLElement | null): void => {
    if (element) drawCell(element, look);
  };
  return <span class="cell inline-cell" role="img" aria-label={inlineCellName(look)} ref={draw} />;
}
