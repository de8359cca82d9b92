import type { JSX } from 'preact';
import { COVERED, FLAG, QUESTION } from '../../engine/shared/face';
import { drawCell, type CellLook } from '../board/cell';

const LOOKS: Record<string, CellLook | undefined> = {
  '#': { face: COVERED },
  F: { face: FLAG },
  '?': { face: QUESTION },
  s: { face: COVERED, light: 'safe' },
  m: { face: COVERED, light: 'deduced' },
};

interface Props {
  /** Rows apart by spaces: a digit, `#` covered, `F` flag, `?` question mark, `s` proven safe, `m` proven mine. */
  readonly picture: string;
  readonly title: string;
  readonly text: string;
}

/** A scrap of board with its lesson, drawn with the game's own cells. */
export function Illustration({ picture, title, text }: Props): JSX.Element {
  const draw =
    (symbol: string) =>
    (element: HTMLElement | null): void => {
      if (element) drawCell(element, LOOKS[symbol] ?? { face: Number(symbol) });
    };
  return (
    <div class="lesson">
      <div class="scrap" aria-hidden="true">
        {picture.split(' ').map((row, y) => (
          <div key={y}>
            {[...row].map((symbol, x) => (
              <div key={x} class="cell" ref={draw(symbol)} />
            ))}
          </div>
        ))}
      </div>
      <div>
        <h3>{title}</h3>
        <p>{text}</p>
      </div>
    </div>
  );
}
