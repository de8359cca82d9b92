import type { Point } from './scroller';
import { wantsMotion } from './theme';
import type { BoardView } from './view';

type Paint = (context: CanvasRenderingContext2D, progress: number) => void;

const CONFETTI = ['#ff5d5d', '#ffc83d', '#4cd07d', '#4aa8ff', '#b48cff'];
const SPARKS = ['#ffd54a', '#ff8f2e', '#ff4d3d'];

/** Decoration painted over the board. The cells beneath are already true, and it takes no input. */
export class Effects {
  readonly element = document.createElement('canvas');
  private frame = 0;

  constructor(private readonly view: BoardView) {
    Object.assign(this.element, { className: 'effects', hidden: true, ariaHidden: 'true' });
  }

  /** The covers shrink away in a ring that spreads from the cell that was opened. */
  ripple(from: number, cells: readonly number[]): void {
    const { element, scroller, cellSize } = this.view;
    const origin = scroller.centreOf(from);
    const [right, bottom] = [element.clientWidth + cellSize, element.clientHeight + cellSize];
    const covers = cells
      .map((cell) => scroller.centreOf(cell))
      .filter(({ x, y }) => x > -cellSize && y > -cellSize && x < right && y < bottom)
      .map(({ x, y }) => ({ x, y, away: Math.hypot(x - origin.x, y - origin.y) }));
    const farthest = covers.reduce((most, { away }) => Math.max(most, away), 1);
    const colour = getComputedStyle(element).getPropertyValue('--covered');
    this.run(240, origin, farthest + cellSize, (context, progress) => {
      context.fillStyle = colour;
      for (const { x, y, away } of covers) {
        const side =
          (cellSize - 1) * Math.min(1, Math.max(0, 1 - (progress - (0.6 * away) / farthest) / 0.4));
        context.fillRect(x - side / 2, y - side / 2, side, side);
      }
    });
  }

  blast(cell: number): void {
    const reach = this.view.cellSize * 4.5;
    const { x, y } = this.view.scroller.centreOf(cell);
    const sparks = Array.from({ length: 28 }, () => {
      const [angle, speed] = [Math.random() * 2 * Math.PI, 0.4 + Math.random() * 0.7];
      return { across: Math.cos(angle) * speed, down: Math.sin(angle) * speed };
    });
    this.run(550, { x, y }, reach * 1.2, (context, progress) => {
      const radius = reach * (1 - (1 - progress) ** 3);
      context.globalAlpha = 1 - progress;
      context.strokeStyle = SPARKS[1];
      context.lineWidth = (reach / 10) * (1 - progress);
      context.arc(x, y, radius, 0, 2 * Math.PI);
      context.stroke();
      sparks.forEach(({ across, down }, index) => {
        context.fillStyle = SPARKS[index % SPARKS.length];
        context.fillRect(x + across * radius, y + down * radius, reach / 30, reach / 30);
      });
    });
  }

  celebrate(): void {
    const { clientWidth: width, clientHeight: height } = this.view.element;
    const pieces = Array.from({ length: 70 }, () => ({
      drift: Math.random() - 0.5,
      lift: 1.6 + Math.random() * 1.9,
      spin: Math.random() * 14,
    }));
    this.run(1300, { x: 0, y: 0 }, Infinity, (context, progress) => {
      context.globalAlpha = Math.min(1, 4 * (1 - progress));
      pieces.forEach(({ drift, lift, spin }, index) => {
        context.fillStyle = CONFETTI[index % CONFETTI.length];
        const y = height * (1 - lift * progress + 2.7 * progress ** 2);
        context.fillRect(width * (0.5 + drift * 1.3 * progress), y, 7, 7 * Math.cos(spin * progress));
      });
    });
  }

  stop(): void {
    cancelAnimationFrame(this.frame);
    this.element.hidden = true;
  }

  /** The canvas covers only what is within `reach` of the point, since every pixel of it is copied in each frame. */
  private run(duration: number, { x, y }: Point, reach: number, paint: Paint): void {
    this.stop();
    const canvas = this.element;
    const context = canvas.getContext('2d');
    if (!context || !wantsMotion()) return;
    const { clientWidth, clientHeight } = this.view.element;
    const [left, top] = [x, y].map((centre) => Math.max(0, Math.floor(centre - reach)));
    canvas.width = Math.max(1, Math.min(clientWidth, Math.ceil(x + reach)) - left);
    canvas.height = Math.max(1, Math.min(clientHeight, Math.ceil(y + reach)) - top);
    canvas.style.translate = `${left}px ${top}px`;
    canvas.hidden = false;
    const start = performance.now();
    const step = (): void => {
      const progress = (performance.now() - start) / duration;
      if (progress >= 1) return this.stop();
      context.reset();
      context.translate(-left, -top);
      paint(context, progress);
      this.frame = requestAnimationFrame(step);
    };
    this.frame = requestAnimationFrame(step);
  }
}
