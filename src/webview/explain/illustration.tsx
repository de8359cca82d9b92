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
  const draw =
    (symbol: string, cell: number) =>
    (element: HTMLElement | null): void => {
      const lit = clues.includes(cell) && ({ light: 'clue', shape: shapeAmong(clues, cell) } as const);
      if (element) drawCell(element, LOOKS[symbol] ?? { face: Number(symbol), ...lit });
    };
  return (
    <div class="scrap" aria-hidden="true">
      {rows.split(' ').map((row, y) => (
        <div key={y}>
          {[...row].map((symbol, x) => (
            <div key={x} class="cell" ref={draw(symbol, y * row.length + x)} />
          ))}
        </div>
      ))}
    </div>
  );
}
