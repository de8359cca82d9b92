export interface Disposable {
  dispose(): void;
}

/** Like VS Code's `EventEmitter`, for the code that must also run without VS Code. */
export class Emitter<T = void> {
  private readonly listeners = new Set<(value: T) => void>();

  readonly event = (listener: (value: T) => void): Disposable => {
    this.listeners.add(listener);
    return { dispose: () => this.listeners.delete(listener) };
  };

  readonly fire = (value: T): void => this.listeners.forEach((listener) => listener(value));
}
