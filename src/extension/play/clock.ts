import { Clock } from '../../engine/core/clock';

export interface Time {
  /** Monotonic milliseconds. */
  steady(): number;
  /** Milliseconds since 1970. */
  wall(): number;
  /** Gives the function that cancels the call. */
  after(ms: number, callback: () => void): () => void;
}

export const REAL_TIME: Time = {
  steady: () => performance.now(),
  wall: Date.now,
  after(ms, callback) {
    const timer = setTimeout(callback, ms);
    return () => clearTimeout(timer);
  },
};

/** The panel sends a heartbeat once a second. A silence this long means sleep, or a lost connection. */
const LONGEST_SILENCE_MS = 4000;

/** How far the panel's stamp on a move may differ from the host's clock. */
const LONGEST_LAG_MS = 4000;

/** The host's clock for one game. It counts only the time for which the player was known to be there. */
export class GameClock {
  private readonly clock: Clock;
  private lastHeartbeat = { steady: 0, wall: 0 };

  constructor(
    private readonly time: Time,
    private lastStamp: number,
  ) {
    this.clock = new Clock(lastStamp);
  }

  get running(): boolean {
    return this.clock.running;
  }

  /** The steady clock stands still in sleep on some systems, and only the wall clock shows the gap. */
  get playerIsGone(): boolean {
    const silence = Math.max(
      this.time.steady() - this.lastHeartbeat.steady,
      this.time.wall() - this.lastHeartbeat.wall,
    );
    return this.running && silence > LONGEST_SILENCE_MS;
  }

  get elapsed(): number {
    return Math.max(
      this.clock.read(this.playerIsGone ? this.lastHeartbeat.steady : this.time.steady()),
      this.lastStamp,
    );
  }

  recordHeartbeat(): void {
    this.lastHeartbeat = { steady: this.time.steady(), wall: this.time.wall() };
  }

  start(): void {
    this.stopAt(this.elapsed);
    this.recordHeartbeat();
    this.clock.start(this.time.steady());
  }

  stopAt(elapsed: number): void {
    this.clock.stopAt(elapsed);
    this.lastStamp = elapsed;
  }

  /** Takes the panel's time for a move as far as it is believable, so that lag is not charged to the player. */
  stamp(claimed: number): number {
    const now = this.elapsed;
    this.lastStamp = Math.min(Math.max(claimed, this.lastStamp, now - LONGEST_LAG_MS), now + LONGEST_LAG_MS);
    return this.lastStamp;
  }
}
