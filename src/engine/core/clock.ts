/** A stopwatch. `now` is any monotonic reading in milliseconds. */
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

/** What a clock shows. It agrees with a result, which has two decimals: 77,996 ms is both 78 and "78.00". */
export function wholeSeconds(milliseconds: number): number {
  return Math.floor(Number((milliseconds / 1000).toFixed(2)));
}

/** As m:ss. */
export function minutes(milliseconds: number): string {
  const whole = Math.floor(milliseconds / 1000);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`;
}
