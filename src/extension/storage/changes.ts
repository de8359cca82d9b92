import type { Disposable } from './files';

/** Tells listeners that something changed, once for each burst of changes. */
export class Changes {
  private readonly listeners = new Set<() => void>();
  private isDue = false;

  subscribe(listener: () => void): Disposable {
    this.listeners.add(listener);
    return { dispose: () => this.listeners.delete(listener) };
  }

  readonly announce = (): void => {
    if (this.isDue) return;
    this.isDue = true;
    queueMicrotask(() => {
      this.isDue = false;
      for (const listener of [...this.listeners]) listener();
    });
  };
}
