/** What one cell looks like, as data and as markup. The styles are in cells.css. */
import {
  COVERED,
  EXPLODED,
  FLAG,
  MINE,
  QUESTION,
  WRONG_FLAG,
  isOpen,
  type Face,
} from '../../engine/core/face';
import { CERTAIN_MINE } from '../../engine/protocol/panelState';
import { createSprite, type SpriteName } from '../art/sprites';
import { percent } from './percent';

export type Light = 'clue' | 'safe' | 'deduced' | 'target' | 'guess' | 'wrong' | 'start' | 'played';

/** Tells two numbers of one step apart. Each shape has its own colour too. */
export type Shape = 'circle' | 'square';

/** How a hint, a loss or a lesson points at a cell. */
export interface Lit {
  readonly light?: Light;
  /** The shape around a clue. The default is a circle. */
  readonly shape?: Shape;
  /** Stripes on a covered cell, which show the clue that it touches. */
  readonly shade?: Shape | 'both';
  /** The mines that a clue still lacks, once the known ones are taken off. */
  readonly lacks?: number;
}

export type Lights = ReadonlyMap<number, Lit>;

/** A number with more flags around it than mines, or with nothing left to open. */
export type NumberState = 'overflagged' | 'finished';

export interface CellLook extends Lit {
  readonly face: Face;
  /** In thousandths. */
  readonly chance?: number;
  readonly number?: NumberState;
}

const PARTS = ['face', 'chance', 'number', 'light', 'shape', 'shade', 'lacks'] as const;

const FACE_SPRITES: Record<Face, SpriteName | undefined> = {
  [FLAG]: 'flag',
  [MINE]: 'mine',
  [EXPLODED]: 'exploded',
  [WRONG_FLAG]: 'wrong-flag',
};

const FACE_NAMES: Record<Face, string | undefined> = {
  ...FACE_SPRITES,
  [COVERED]: 'covered',
  [QUESTION]: 'question',
};

const LIGHT_SPRITES: Partial<Record<Light, SpriteName>> = {
  safe: 'safe',
  target: 'safe',
  deduced: 'deduced',
  start: 'start',
};

export function isSameLook(look: CellLook, other: CellLook | undefined): boolean {
  return PARTS.every((part) => look[part] === other?.[part]);
}

/** Draws one cell, on the board or in an illustration. */
export function drawCell(element: HTMLElement, look: CellLook): void {
  element.classList.toggle('cell', true);
  markCell(element, look);
  // The browser shares one computed style among like cells, but only while they have no style of their own.
  const risk = oddsOf(look) === 'unsure' ? String((look.chance ?? 0) / CERTAIN_MINE) : '';
  if (risk || element.hasAttribute('style')) element.style.setProperty('--risk', risk);
  if (element.getAttribute('style') === '') element.removeAttribute('style');
  element.replaceChildren(...contentOf(look));
}

/** Leaves a cell unpainted and empty, with only the attributes that name its look. */
export function emptyCell(element: HTMLElement, look: CellLook): void {
  element.removeAttribute('class');
  markCell(element, look);
  element.replaceChildren();
}

function markCell(element: HTMLElement, look: CellLook): void {
  const { face, light, shape = 'circle', shade, number } = look;
  setData(element, 'face', FACE_NAMES[face] ?? String(face));
  setData(element, 'number', number);
  setData(element, 'odds', oddsOf(look));
  setData(element, 'light', light);
  setData(element, 'shape', light === 'clue' ? shape : undefined);
  setData(element, 'shade', shade);
}

export function setData(element: HTMLElement, name: string, value: string | undefined): void {
  if (value === undefined) element.removeAttribute(`data-${name}`);
  else if (element.getAttribute(`data-${name}`) !== value) element.setAttribute(`data-${name}`, value);
}

function oddsOf({ chance }: CellLook): 'safe' | 'mine' | 'unsure' | undefined {
  if (chance === undefined) return undefined;
  return chance === 0 ? 'safe' : chance === CERTAIN_MINE ? 'mine' : 'unsure';
}

export function spriteFor({ face, light, chance }: CellLook): SpriteName | undefined {
  if (face !== COVERED) return FACE_SPRITES[face];
  if (chance === 0) return 'safe';
  return chance === CERTAIN_MINE ? 'deduced' : light && LIGHT_SPRITES[light];
}

/** The percentage on a cell, which has room for two characters. */
export function figureFor(chance: number): string {
  return percent(chance / CERTAIN_MINE).replace(/[>%]/g, '');
}

function contentOf(look: CellLook): (Node | string)[] {
  const { face, chance, lacks = face } = look;
  const sprite = spriteFor(look);
  if (sprite) return [createSprite(sprite)];
  if (face === QUESTION) return ['?'];
  if (!isOpen(face)) return chance === undefined ? [] : [figureFor(chance)];
  if (lacks === face) return face === 0 ? [] : [String(face)];
  // CSS draws the count, since a cell's text must be a part of its label, which has words between the two.
  const count = document.createElement('b');
  count.dataset.count = String(lacks);
  return [Object.assign(document.createElement('s'), { textContent: String(face) }), count];
}
