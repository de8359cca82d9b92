/** The pictures that cells show, as paths that both SVG and a canvas can draw. */

export const SPRITE_SIZE = 24;

interface Stroke {
  readonly path: string;
  /** A CSS colour, `currentColor` or `var(--name)`. */
  readonly colour: string;
  /** The width of a line with round ends. Without one, the path is filled. */
  readonly width?: number;
}

const disc = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;

function mine(scale: number): Stroke[] {
  const [spike, slant, glint] = [8.8 * scale, 5.2 * scale, 12 - 2 * scale];
  const spikes = `M12 ${12 - spike}v${2 * spike}M${12 - spike} 12h${2 * spike}`;
  const slants = `M${12 - slant} ${12 - slant}l${2 * slant} ${2 * slant}m0 ${-2 * slant}l${-2 * slant} ${2 * slant}`;
  return [
    { path: spikes + slants, colour: 'currentColor', width: scale },
    { path: disc(12, 12, 5.4 * scale), colour: 'currentColor' },
    { path: disc(glint, glint, 1.4 * scale), colour: 'var(--glint)' },
  ];
}

const PENNANT = 'M13.5 3.4 4 8.6l9.5 5.2z';
const FLAG: Stroke[] = [
  { path: PENNANT, colour: 'var(--flag)' },
  { path: PENNANT, colour: 'var(--flag)', width: 1 },
  {
    path: 'M13.1 3.2h2v13.6h-2zM7.5 20.4v-1.8c2.6-.3 3.9-1 4.7-2.4h3.7c.6 1.4 1.3 2.1 2.6 2.4v1.8z',
    colour: 'var(--ink)',
  },
];
const CROSS = 'M4.5 4.5l15 15m0-15-15 15';
const BURST =
  'm12 .5 2.3 5.2 5.8-1.8-1.8 5.8 5.2 2.3-5.2 2.3 1.8 5.8-5.8-1.8-2.3 5.2-2.3-5.2-5.8 1.8 1.8-5.8L.5 12l5.2-2.3-1.8-5.8 5.8 1.8z';

export type SpriteName = 'flag' | 'wrong-flag' | 'mine' | 'exploded' | 'safe' | 'deduced' | 'start';

export const SPRITES: Record<SpriteName, readonly Stroke[]> = {
  flag: FLAG,
  'wrong-flag': [
    ...FLAG,
    { path: CROSS, colour: 'var(--open)', width: 4 },
    { path: CROSS, colour: 'var(--cross)', width: 2.2 },
  ],
  mine: mine(1),
  exploded: [{ path: BURST, colour: '#ffd54a' }, ...mine(0.8)],
  safe: [{ path: 'm6.5 12.5 4 4 7-8.5', colour: 'currentColor', width: 2.8 }],
  deduced: mine(0.85),
  start: [
    { path: disc(12, 12, 6.5), colour: 'currentColor', width: 2 },
    { path: disc(12, 12, 2.6), colour: 'currentColor' },
  ],
};

const SVG = 'http://www.w3.org/2000/svg';

export function createSprite(name: SpriteName): SVGElement {
  const svg = document.createElementNS(SVG, 'svg');
  svg.setAttribute('viewBox', `0 0 ${SPRITE_SIZE} ${SPRITE_SIZE}`);
  svg.setAttribute('aria-hidden', 'true');
  for (const { path, colour, width } of SPRITES[name]) {
    const element = svg.appendChild(document.createElementNS(SVG, 'path'));
    element.setAttribute('d', path);
    element.setAttribute(width ? 'stroke' : 'fill', colour);
    if (width) element.setAttribute('stroke-width', String(width));
  }
  return svg;
}
