/** Banked time plus a running stretch. `now` is any monotonic reading in milliseconds. */
export class Clock {
  private since: number | undefined;

  constructor(private banked = 0) {}

  get running(): boolean {
    return this.since !== undefined;
  }

  read(now: number): number {
    return Math.round(this.banked + (this.since === undefined ? 0 : now - this.since));
  }

  start(now: number): void {
    this.since ??= now;
  }

  stopAt(elapsed: number): void {
    this.banked = elapsed;
    this.since = undefined;
  }
}
