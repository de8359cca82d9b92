import { SPRITES, SPRITE_SIZE, type SpriteName } from '../art/sprites';
import { drawCell, figureFor, spriteFor, type CellLook } from './cell';

/**
 * A small bitmap of each look, row by row, for the canvas. It is painted from the computed style of a hidden cell
 * with that look, so cells.css stays the one definition. Only what an unlit cell uses is understood: a background,
 * a right and bottom border, inset shadows without blur, the bar of the odds, and a sprite or a line of text.
 */
export class CellPictures {
  private readonly pictures = new Map<number | string, Uint32Array>();

  /** `side` is in device pixels. */
  constructor(
    private readonly model: HTMLElement,
    readonly side: number,
  ) {}

  of(look: CellLook): Uint32Array {
    const key = keyOf(look);
    const picture = this.pictures.get(key) ?? this.paint(look);
    this.pictures.set(key, picture);
    return picture;
  }

  private paint({ face, number, chance }: CellLook): Uint32Array {
    const look = { face, number, chance };
    const { model, side } = this;
    const context = new OffscreenCanvas(side, side).getContext('2d', { willReadFrequently: true });
    if (!context) return new Uint32Array(side * side);
    drawCell(model, look);
    const style = getComputedStyle(model);
    const inner = side - Math.round(pixels(style.borderRightWidth));
    for (context.fillStyle of [style.getPropertyValue('--gap'), style.borderRightColor])
      context.fillRect(0, 0, side, side);
    context.beginPath();
    context.roundRect(0, 0, inner, inner, pixels(style.borderTopLeftRadius));
    context.clip();
    paintGround(context, style, inner);
    const sprite = spriteFor(look);
    if (sprite) paintSprite(context, style, inner, sprite);
    else paintText(context, model, inner);
    return new Uint32Array(context.getImageData(0, 0, side, side).data.buffer);
  }
}

/** Looks that are painted alike get the same key. Most keys are just the face, which saves making a string. */
function keyOf(look: CellLook): number | string {
  const { face, number, chance } = look;
  if (chance !== undefined) return `${face} ${figureFor(chance)} ${spriteFor(look)}`;
  return number ? `${face} ${number}` : face;
}

type Context = OffscreenCanvasRenderingContext2D;

function paintGround(context: Context, style: CSSStyleDeclaration, side: number): void {
  context.fillStyle = style.backgroundColor;
  context.fillRect(0, 0, side, side);
  if (style.backgroundImage !== 'none') {
    const [width, height] = style.backgroundSize.split(' ').map((share) => (parseFloat(share) / 100) * side);
    context.fillStyle = style.getPropertyValue('--lit');
    context.fillRect(0, side - Math.round(height), Math.round(width), side);
  }
  // Each shadow reads like "rgb(1, 2, 3) 0px 1px 0px 0px inset", and the first lies on top.
  const shadows = [...style.boxShadow.matchAll(/(\w+\(.*?\)) (\S+) (\S+) \S+ (\S+) inset/g)];
  for (const [, colour, ...lengths] of shadows.reverse()) {
    const [x, y, spread] = lengths.map((length) => Math.round(pixels(length)));
    context.fillStyle = colour;
    context.beginPath();
    context.rect(0, 0, side, side);
    context.rect(x + spread, y + spread, side - 2 * spread, side - 2 * spread);
    context.fill('evenodd');
  }
}

function paintSprite(context: Context, style: CSSStyleDeclaration, side: number, sprite: SpriteName): void {
  context.scale(side / SPRITE_SIZE, side / SPRITE_SIZE);
  context.lineCap = context.lineJoin = 'round';
  for (const { path, colour, width } of SPRITES[sprite]) {
    const name = /--[\w-]+/.exec(colour)?.[0];
    context.fillStyle = context.strokeStyle = name
      ? style.getPropertyValue(name)
      : colour.replace('currentColor', style.color);
    context.lineWidth = width ?? 1;
    if (width) context.stroke(new Path2D(path));
    else context.fill(new Path2D(path));
  }
}

function paintText(context: Context, model: HTMLElement, side: number): void {
  const style = getComputedStyle(model);
  const suffix = /^"(.*?)"/.exec(getComputedStyle(model, '::after').content)?.[1] ?? '';
  const text = model.textContent + suffix;
  context.font = `${style.fontWeight} ${pixels(style.fontSize)}px ${style.fontFamily}`;
  context.fillStyle = style.color;
  context.textAlign = 'center';
  const height = context.measureText('0').actualBoundingBoxAscent;
  context.fillText(text, side / 2, Math.round((side + height) / 2), side - 1);
}

/** A computed length in device pixels. */
function pixels(length: string): number {
  return parseFloat(length) * devicePixelRatio;
}
