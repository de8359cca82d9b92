import type { Memento } from 'vscode';
import { PRESETS, type BoardSize } from '../engine/shared/boardSize';
import { parseSizeArgument } from './sizeArgument';

/** The two small things that are remembered without being settings. Losing either costs nothing. */
export class Preferences {
  constructor(private readonly memento: Pick<Memento, 'get' | 'update'>) {}

  get lastSize(): BoardSize {
    try {
      return parseSizeArgument(this.memento.get('lastSize'));
    } catch {
      return PRESETS.easy;
    }
  }

  set lastSize({ width, height, mines }: BoardSize) {
    this.remember('lastSize', { width, height, mines });
  }

  get hasPlayed(): boolean {
    return this.memento.get('hasPlayed') === true;
  }

  set hasPlayed(value: boolean) {
    this.remember('hasPlayed', value);
  }

  private remember(key: string, value: unknown): void {
    // Every write rewrites all of globalState, and may undo another window's.
    if (JSON.stringify(this.memento.get(key)) !== JSON.stringify(value)) void this.memento.update(key, value);
  }
}
