import type { Memento } from 'vscode';
import { median } from '../../engine/core/median';

const STORAGE_KEY = 'runs';
const MOST_COMMANDS = 100;
const MOST_RUNS = 5;
/** A run agrees with the median if neither is more than this many times the other. */
const AGREEMENT = 1.5;

/** A command's hash, and the milliseconds of its last successful runs. With none, it has only ever been stopped. */
type Entry = [hash: number, times: number[]];

/** How this workspace's tasks and commands went before. The most recently run come last. */
export class RunHistory {
  constructor(private readonly memento: Pick<Memento, 'get' | 'update'>) {}

  /** True if it has ever succeeded, false if it has only been stopped, and undefined if it has done neither. */
  finishes(hash: number): boolean | undefined {
    const times = this.timesOf(hash);
    return times && times.length > 0;
  }

  /** The median, if two runs in three agree with it. */
  usualTime(hash: number): number | undefined {
    const times = this.timesOf(hash) ?? [];
    const usual = median(times);
    const agreeing = times.filter((time) => time <= usual * AGREEMENT && usual <= time * AGREEMENT);
    return usual > 0 && agreeing.length * 3 >= times.length * 2 ? usual : undefined;
  }

  /** Takes the time of a run that succeeded, or no time for one that was stopped. */
  add(hash: number, time?: number): void {
    const times = (this.timesOf(hash) ?? []).concat(time ?? []).slice(-MOST_RUNS);
    const others = this.entries.filter(([other]) => other !== hash);
    void this.memento.update(STORAGE_KEY, [...others, [hash, times]].slice(-MOST_COMMANDS));
  }

  private get entries(): Entry[] {
    return this.memento.get(STORAGE_KEY, []);
  }

  private timesOf(hash: number): number[] | undefined {
    return this.entries.find(([other]) => other === hash)?.[1];
  }
}

/** FNV-1a. Its 32 bits tell a hundred commands apart, and are too few to hold a token. */
export function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash >>> 0;
}
