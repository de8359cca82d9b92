import { COVERED, EXPLODED, FLAG, MINE, QUESTION, WRONG_FLAG, isOpen } from '../../engine/shared/face';
import type { Face } from '../../engine/shared/face';
import { CERTAIN_MINE } from '../../engine/shared/panelState';
import { shortPercent } from '../words/format';
import type { Light, Lit } from './lights';

export interface CellLook extends Partial<Lit> {
  readonly face: Face;
  /** In thousandths. */
  readonly chance?: number;
}

const FACE_NAMES: Record<Face, string> = {
  [COVERED]: 'covered',
  [FLAG]: 'flag',
  [QUESTION]: 'question',
  [MINE]: 'mine',
  [EXPLODED]: 'exploded',
  [WRONG_FLAG]: 'wrong-flag',
};

const LIGHT_SPRITES: Partial<Record<Light, string>> = {
  safe: 'safe',
  target: 'safe',
  deduced: 'deduced',
  start: 'start',
};

const SVG = 'http://www.w3.org/2000/svg';

export function isSameLook(look: CellLook, other: CellLook | undefined): boolean {
  return (['face', 'light', 'step', 'chance'] as const).every((part) => look[part] === other?.[part]);
}

/** Draws one cell, on the board or in an illustration. */
export function drawCell(element: HTMLElement, look: CellLook): void {
  const { face, light, step, chance } = look;
  element.dataset.face = FACE_NAMES[face] ?? String(face);
  setData(element, 'light', light);
  setData(element, 'step', step?.toString());
  setData(
    element,
    'odds',
    chance === undefined ? undefined : chance === 0 ? 'safe' : chance === CERTAIN_MINE ? 'mine' : 'unsure',
  );
  if (chance !== undefined) element.style.setProperty('--risk', String(chance / CERTAIN_MINE));

  const sprite = spriteFor(look);
  if (sprite) element.replaceChildren(spriteElement(sprite));
  else if (face === COVERED && chance !== undefined) element.replaceChildren(riskElement(chance));
  else element.textContent = face === QUESTION ? '?' : face === 0 || face === COVERED ? '' : String(face);
}

export function setData(element: HTMLElement, name: string, value: string | undefined): void {
  if (value === undefined) element.removeAttribute(`data-${name}`);
  else element.setAttribute(`data-${name}`, value);
}

function spriteFor({ face, light, chance }: CellLook): string | undefined {
  if (face !== COVERED) return isOpen(face) || face === QUESTION ? undefined : FACE_NAMES[face];
  if (chance === 0) return 'safe';
  return chance === CERTAIN_MINE ? 'deduced' : light && LIGHT_SPRITES[light];
}

function riskElement(chance: number): HTMLElement {
  const span = document.createElement('span');
  span.textContent = shortPercent(chance / CERTAIN_MINE);
  return span;
}

function spriteElement(name: string): SVGElement {
  const svg = document.createElementNS(SVG, 'svg');
  svg.setAttribute('aria-hidden', 'true');
  svg.appendChild(document.createElementNS(SVG, 'use')).setAttribute('href', `#${name}`);
  return svg;
}
