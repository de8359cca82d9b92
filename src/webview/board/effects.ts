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
    this.element.className = 'effects';
    this.element.hidden = true;
    this.element.setAttribute('aria-hidden', 'true');
  }

  /** The covers shrink away in a ring that spreads from the cell that was opened. */
  ripple(from: number, cells: readonly number[]): void {
    const { element, cellSize } = this.view;
    this.run(240, () => {
      const origin = this.view.centreOf(from);
      const { clientWidth, clientHeight } = element;
      const covers = cells
        .map((cell) => this.view.centreOf(cell))
        .filter(
          ({ x, y }) =>
            x > -cellSize && y > -cellSize && x < clientWidth + cellSize && y < clientHeight + cellSize,
        )
        .map(({ x, y }) => ({ x, y, away: Math.hypot(x - origin.x, y - origin.y) }));
      const farthest = covers.reduce((most, { away }) => Math.max(most, away), 1);
      const colour = getComputedStyle(element).getPropertyValue('--covered');
      return (context, progress) => {
        context.fillStyle = colour;
        for (const { x, y, away } of covers) {
          const side =
            (cellSize - 1) * Math.min(1, Math.max(0, 1 - (progress - (0.6 * away) / farthest) / 0.4));
          context.fillRect(x - side / 2, y - side / 2, side, side);
        }
      };
    });
  }

  blast(cell: number): void {
    const reach = this.view.cellSize * 4.5;
    this.run(550, () => {
      const { x, y } = this.view.centreOf(cell);
      const sparks = Array.from({ length: 28 }, () => ({
        angle: Math.random() * 2 * Math.PI,
        speed: 0.4 + Math.random() * 0.7,
      }));
      return (context, progress) => {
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
    });
  }

  celebrate(): void {
    this.run(1300, () => {
      const { clientWidth: width, clientHeight: height } = this.view.element;
      const pieces = Array.from({ length: 70 }, () => ({
        drift: Math.random() - 0.5,
        lift: 1.6 + Math.random() * 1.9,
        spin: Math.random() * 14,
      }));
      return (context, progress) => {
        context.globalAlpha = Math.min(1, 4 * (1 - progress));
        pieces.forEach(({ drift, lift, spin }, index) => {
          context.fillStyle = CONFETTI[index % CONFETTI.length];
          const y = height * (1 - lift * progress + 2.7 * progress ** 2);
          context.fillRect(width * (0.5 + drift * 1.3 * progress), y, 7, 7 * Math.cos(spin * progress));
        });
      };
    });
  }

  stop(): void {
    cancelAnimationFrame(this.frame);
    this.element.hidden = true;
  }

  private run(duration: number, prepare: () => Paint): void {
    this.stop();
    const canvas = this.element;
    const context = canvas.getContext('2d');
    if (!context || !wantsMotion()) return;
    const paint = prepare();
    const { clientWidth, clientHeight } = this.view.element;
    // Setting a size allocates the canvas afresh.
    if (canvas.width !== clientWidth) canvas.width = clientWidth;
    if (canvas.height !== clientHeight) canvas.height = clientHeight;
    canvas.hidden = false;
    const start = performance.now();
    const step = (): void => {
      const progress = (performance.now() - start) / duration;
      if (progress >= 1) return this.stop();
      context.clearRect(0, 0, canvas.width, canvas.height);
      context.globalAlpha = 1;
      paint(context, progress);
      this.frame = requestAnimationFrame(step);
    };
    this.frame = requestAnimationFrame(step);
  }
}
