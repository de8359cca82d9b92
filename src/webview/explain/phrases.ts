/** Sentences that point at a cell. They show a picture of it, and a screen reader gets its row and column. */
import { t } from '@vscode/l10n';
import { COVERED, type Face } from '../../engine/core/face';
import type { Grid } from '../../engine/core/grid';
import type { CellLook, Light, Shape } from '../board/cell';
import { clueName, place } from '../board/cellWords';
import type { SeenBoard } from '../board/lights';

/** A screen reader is told the places of up to this many cells. Of more, it gets only the count. */
const MOST_SPOKEN = 5;

export interface Mention {
  /** The picture. Without one, the mention is for screen readers only. */
  readonly look?: CellLook;
  readonly cells: readonly number[];
  /** The spoken name, where the picture stands for a noun. It is absent where the sentence has the noun. */
  readonly name?: string;
}

export type Phrase = readonly (string | Mention)[];
export type Value = string | number | Mention | Phrase;

/** Fills in each `{name}` of a translated text. */
export function fill(template: string, valueOf: (name: string) => Value): Phrase {
  return template.split(/\{(\w+)\}/).flatMap((part, index) => {
    const value = index % 2 === 0 ? part : valueOf(part);
    return typeof value === 'number' ? String(value) : value;
  });
}

export function phrase(template: string, ...values: Value[]): Phrase {
  return fill(template, (index) => values[Number(index)]);
}

export function sentences(...all: (Phrase | string | false | undefined)[]): Phrase {
  const said = all.flatMap((sentence): Phrase[] => (sentence ? [[sentence].flat()] : []));
  return said.reduce((text, next) => phrase(t('{0} {1}'), text, next));
}

export function mention(light: Light, cells: readonly number[], face: Face = COVERED): Mention {
  return { look: { face, light }, cells };
}

/** Several clues can share one picture if they show the same number. */
export function mentionClues(
  board: SeenBoard,
  cells: readonly number[],
  shape: Shape,
  lacks?: number,
): Mention {
  const face = board.faceAt(cells[0]);
  return { look: { face, light: 'clue', shape, lacks }, cells, name: clueName(face, shape) };
}

/** The text for a screen reader. It gives each cell's place only at its first mention. */
export function spokenText(grid: Grid, parts: Phrase): string {
  const placed = new Set<string>();
  const speak = ({ cells, name = '' }: Mention): string => {
    if (placed.has(cells.join())) return name;
    placed.add(cells.join());
    const places =
      cells.length > MOST_SPOKEN
        ? t('{0} cells', cells.length)
        : cells.map((cell) => place(grid, cell)).join('; ');
    return `${name} (${places})`;
  };
  const text = parts.map((part) => (typeof part === 'string' ? part : speak(part))).join('');
  return text.replace(/ +(?=[ .,:])/g, '').trim();
}
