/** Sentences that point at a cell. They show a picture of it, and a screen reader gets its row and column. */
import { t } from '@vscode/l10n';
import type { Grid } from '../../engine/core/grid';
import type { CellLook } from '../board/cell';
import { clueName, place } from '../board/cellWords';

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

/** Fills in the `{0}`s of a translated text. */
export function phrase(template: string, ...values: (string | number | Mention | Phrase)[]): Phrase {
  return template.split(/\{(\d)\}/).flatMap((part, index) => {
    const value = index % 2 === 0 ? part : values[Number(part)];
    return typeof value === 'number' ? String(value) : value;
  });
}

export function sentences(...all: (Phrase | false | undefined)[]): Phrase {
  const said = all.filter((sentence) => typeof sentence === 'object');
  return said.reduce((text, next) => phrase(t('{0} {1}'), text, next));
}

export function mentionClue(cell: number, look: CellLook): Mention {
  return { look, cells: [cell], name: clueName(look.face, look.shape) };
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
