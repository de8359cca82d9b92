import type { Point } from './scroller';
import { wantsMotion } from './theme';
import type { BoardView } from './view';

type Paint = (context: CanvasRenderingContext2D, progress: number) => void;

/** In pixels, from the top left corner of what is in sight. */
type Box = Pick<DOMRect, 'left' | 'top' | 'right' | 'bottom'>;

const CONFETTI = ['#ff5d5d', '#ffc83d', '#4cd07d', '#4aa8ff', '#b48cff'];
const SPARKS = ['#ffd54a', '#ff8f2e', '#ff4d3d'];

/** Decoration painted over the board. The cells beneath are already true, and it takes no input. */
export class Effects {
  readonly element = document.createElement('canvas');
  private frame = 0;

  constructor(private readonly view: BoardView) {
    this.element.className = 'effects';
    this.element.hidden = true;
    this.element.setAttribute('aria-hidden', 'true');
  }

  /** The covers shrink away in a ring that spreads from the cell that was opened. */
  ripple(from: number, cells: readonly number[]): void {
    const { view } = this;
    const { cellSize } = view;
    this.run(240, (sight) => {
      const origin = view.centreOf(from);
      const covers = cells
        .map((cell) => view.centreOf(cell))
        .filter(
          ({ x, y }) =>
            x > -cellSize && y > -cellSize && x < sight.right + cellSize && y < sight.bottom + cellSize,
        )
        .map(({ x, y }) => ({ x, y, away: Math.hypot(x - origin.x, y - origin.y) }));
      const farthest = covers.reduce((most, { away }) => Math.max(most, away), 1);
      const colour = getComputedStyle(view.element).getPropertyValue('--covered');
      const paint: Paint = (context, progress) => {
        context.fillStyle = colour;
        for (const { x, y, away } of covers) {
          const side =
            (cellSize - 1) * Math.min(1, Math.max(0, 1 - (progress - (0.6 * away) / farthest) / 0.4));
          context.fillRect(x - side / 2, y - side / 2, side, side);
        }
      };
      return { paint, box: boxAround(origin, farthest + cellSize, sight) };
    });
  }

  blast(cell: number): void {
    const reach = this.view.cellSize * 4.5;
    this.run(550, (sight) => {
      const { x, y } = this.view.centreOf(cell);
      const sparks = Array.from({ length: 28 }, () => ({
        angle: Math.random() * 2 * Math.PI,
        speed: 0.4 + Math.random() * 0.7,
      }));
      const paint: Paint = (context, progress) => {
        const radius = reach * (1 - (1 - progress) ** 3);
        context.globalAlpha = 1 - progress;
        context.strokeStyle = SPARKS[1];
        context.lineWidth = (reach / 10) * (1 - progress);
        context.beginPath();
        context.arc(x, y, radius, 0, 2 * Math.PI);
        context.stroke();
        sparks.forEach(({ angle, speed }, index) => {
          context.fillStyle = SPARKS[index % SPARKS.length];
          context.fillRect(
            x + Math.cos(angle) * radius * speed,
            y + Math.sin(angle) * radius * speed,
            reach / 30,
            reach / 30,
          );
        });
      };
      return { paint, box: boxAround({ x, y }, reach * 1.2, sight) };
    });
  }

  celebrate(): void {
    this.run(1300, (sight) => {
      const { right: width, bottom: height } = sight;
      const pieces = Array.from({ length: 70 }, () => ({
        drift: Math.random() - 0.5,
        lift: 1.6 + Math.random() * 1.9,
        spin: Math.random() * 14,
      }));
      const paint: Paint = (context, progress) => {
        context.globalAlpha = Math.min(1, 4 * (1 - progress));
        pieces.forEach(({ drift, lift, spin }, index) => {
          context.fillStyle = CONFETTI[index % CONFETTI.length];
          const y = height * (1 - lift * progress + 2.7 * progress ** 2);
          context.fillRect(width * (0.5 + drift * 1.3 * progress), y, 7, 7 * Math.cos(spin * progress));
        });
      };
      return { paint, box: sight };
    });
  }

  stop(): void {
    cancelAnimationFrame(this.frame);
    this.element.hidden = true;
  }

  private run(duration: number, prepare: (sight: Box) => { paint: Paint; box: Box }): void {
    this.stop();
    const canvas = this.element;
    const context = canvas.getContext('2d');
    if (!context || !wantsMotion()) return;
    const { clientWidth, clientHeight } = this.view.element;
    const { paint, box } = prepare({ left: 0, top: 0, right: clientWidth, bottom: clientHeight });
    // No larger than the effect, since every pixel of it is copied in each frame.
    canvas.width = Math.max(1, box.right - box.left);
    canvas.height = Math.max(1, box.bottom - box.top);
    canvas.style.translate = `${box.left}px ${box.top}px`;
    canvas.hidden = false;
    const start = performance.now();
    const step = (): void => {
      const progress = (performance.now() - start) / duration;
      if (progress >= 1) return this.stop();
      context.reset();
      context.translate(-box.left, -box.top);
      paint(context, progress);
      this.frame = requestAnimationFrame(step);
    };
    this.frame = requestAnimationFrame(step);
  }
}

function boxAround({ x, y }: Point, reach: number, within: Box): Box {
  return {
    left: Math.max(within.left, Math.floor(x - reach)),
    top: Math.max(within.top, Math.floor(y - reach)),
    right: Math.min(within.right, Math.ceil(x + reach)),
    bottom: Math.min(within.bottom, Math.ceil(y + reach)),
  };
}
