import type { PanelState } from '../../engine/shared/panelState';
import type { ToPanel } from '../../engine/shared/protocol';
import { toProblem } from '../problem';

/** The host's copy of what a panel shows. It outlives the page, which gets all of it when it says `ready`. */
export class PanelLink {
  private send: ((message: ToPanel) => void) | undefined;

  constructor(public state: PanelState) {}

  get isConnected(): boolean {
    return this.send !== undefined;
  }

  connect(send: (message: ToPanel) => void): void {
    this.send = send;
    send({ type: 'state', state: this.state });
  }

  disconnect(): void {
    this.send = undefined;
  }

  post(message: ToPanel): void {
    this.send?.(message);
  }

  update(changes: Partial<PanelState>): void {
    const changed = Object.entries(changes).filter(
      ([key, value]) => this.state[key as keyof PanelState] !== value,
    );
    if (changed.length === 0) return;
    this.state = { ...this.state, ...changes };
    this.post({ type: 'state', state: Object.fromEntries(changed) });
  }

  /** Waits for work done in the background, and shows its failure under the board. */
  async report(work: Promise<unknown>): Promise<void> {
    try {
      await work;
    } catch (error) {
      this.update({ notice: { kind: 'problem', problem: toProblem(error) } });
    }
  }
}
