import type { JSX } from 'preact';
import { COVERED, FLAG, QUESTION } from '../../engine/core/face';
import { drawCell, type CellLook } from '../board/cell';
import { shapeAmong } from '../board/lights';
import type { Picture } from './pictures';

const LOOKS: Record<string, CellLook | undefined> = {
  '#': { face: COVERED },
  F: { face: FLAG },
  '?': { face: QUESTION },
  s: { face: COVERED, light: 'safe' },
  m: { face: COVERED, light: 'deduced' },
  g: { face: COVERED, light: 'guess' },
};

/** A small board with its edge, drawn with the game's own cells. The text beside it says all that it shows. */
export function Illustration({ picture: { rows, clues } }: { readonly picture: Picture }): JSX.Element {
  const draw = (element: HTMLElement | null, symbol: string, cell: number): void => {
    const lit = clues.includes(cell) && ({ light: 'clue', shape: shapeAmong(clues, cell) } as const);
    if (element) drawCell(element, LOOKS[symbol] ?? { face: Number(symbol), ...lit });
  };
  return (
    <div class="scrap" style={{ '--columns': rows.indexOf(' ') }} aria-hidden="true">
      {[...rows.replaceAll(' ', '')].map((symbol, cell) => (
        <div key={cell} class="cell" ref={(element) => draw(element, symbol, cell)} />
      ))}
    </div>
  );
}
