/** The board's colours, worked out from the theme's so that they keep their contrast in any theme. */

export type Rgb = readonly [number, number, number];

export interface Theme {
  readonly background: Rgb;
  readonly foreground: Rgb;
  readonly accent: Rgb;
  readonly highContrast: boolean;
}

const WHITE: Rgb = [255, 255, 255];
const BLACK: Rgb = [0, 0, 0];

/** A little over 4.5:1, to survive rounding. */
const TEXT_CONTRAST = 4.6;

/** Blue, green, red, navy, maroon, teal, black and grey, as they work on each kind of ground. */
const DIGITS_ON_LIGHT = [0x1558e6, 0x0b7d26, 0xd81b1b, 0x12127f, 0x801010, 0x007c80, 0x000000, 0x707070];
const DIGITS_ON_DARK = [0x58a6ff, 0x5bd16f, 0xff6461, 0xa9a0ff, 0xe8a598, 0x3fd6cf, 0xffffff, 0xa0a0a0];

export function contrast(one: Rgb, other: Rgb): number {
  const [first, second] = [luminance(one), luminance(other)];
  return (Math.max(first, second) + 0.05) / (Math.min(first, second) + 0.05);
}

/** By the name of its CSS variable. */
export function paletteFor({ background, foreground, accent, highContrast }: Theme): Record<string, Rgb> {
  const away = poleFor(background);
  const isDark = away === WHITE;
  const open = highContrast ? background : mix(background, away, 0.045);
  const tint = mix(mix(foreground, away, 0.2), accent, highContrast ? 0 : 0.52);
  const covered = standOut(mix(background, tint, 0.3), open, highContrast ? 3.1 : isDark ? 2 : 1.7);
  const ink = poleFor(covered);
  const digits = (isDark ? DIGITS_ON_DARK : DIGITS_ON_LIGHT).map(fromHex);
  const readable = (colour: Rgb, ground: Rgb): Rgb =>
    standOut(colour, ground, highContrast ? 7 : TEXT_CONTRAST);
  const warned = mix(open, digits[2], 0.25);
  const safe = mix(open, digits[1], 0.28);
  return {
    background,
    open,
    covered,
    gap: highContrast ? mix(background, away, 0.3) : background,
    'covered-edge': highContrast ? away : mix(covered, WHITE, isDark ? 0.16 : 0.45),

    ink: standOut(mix(ink, covered, highContrast ? 0 : 0.15), covered, TEXT_CONTRAST + 1),
    'on-open': readable(foreground, open),
    quiet: readable(mix(foreground, background, 0.3), mix(background, away, 0.1)),
    good: readable(digits[1], mix(background, away, 0.1)),
    bad: readable(digits[2], mix(background, away, 0.1)),
    gold: readable(fromHex(isDark ? 0xffc83d : 0x915e00), open),
    lit: standOut(fromHex(isDark ? 0xffc83d : 0xa35200), covered, 3),
    'lit-square': standOut(fromHex(isDark ? 0xe0b8ff : 0x6b2fc0), covered, 3),
    safe,
    'on-safe': readable(digits[1], safe),
    mine: isDark ? standOut(BLACK, covered, 2.2) : standOut(covered, covered, 3),
    warned,
    'on-warned': readable(foreground, warned),
    finished: readable(mix(foreground, open, 0.7), open),
    link: readable(digits[0], mix(background, away, 0.1)),
    cursor: away,
    flag: fromHex(isDark ? 0xff5a52 : 0xd8141f),
    ...Object.fromEntries(digits.map((colour, index) => [`digit-${index + 1}`, readable(colour, open)])),
  };
}

/** Moves a colour towards white or black, just far enough to reach a contrast with its ground. */
function standOut(colour: Rgb, ground: Rgb, least: number): Rgb {
  const pole = poleFor(ground);
  for (let share = 0; share < 1; share += 0.02) {
    const moved = mix(colour, pole, share);
    if (contrast(moved, ground) >= least) return moved;
  }
  return pole;
}

function poleFor(ground: Rgb): Rgb {
  return contrast(ground, WHITE) > contrast(ground, BLACK) ? WHITE : BLACK;
}

function mix(from: Rgb, to: Rgb, share: number): Rgb {
  const channel = (index: number): number => Math.round(from[index] + (to[index] - from[index]) * share);
  return [channel(0), channel(1), channel(2)];
}

function luminance(colour: Rgb): number {
  return 0.2126 * linear(colour[0]) + 0.7152 * linear(colour[1]) + 0.0722 * linear(colour[2]);
}

function linear(channel: number): number {
  return channel <= 10 ? channel / 3294.6 : ((channel / 255 + 0.055) / 1.055) ** 2.4;
}

function fromHex(hex: number): Rgb {
  return [hex >> 16, (hex >> 8) & 255, hex & 255];
}
