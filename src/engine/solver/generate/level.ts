import type { Level } from '../../protocol/learning';
import { OPEN } from '../deduce/knowledge';
import type { Workspace } from '../workspace';
import type { Minefield } from './minefield';
import { Playthrough } from './playthrough';

/**
 * Plays a minefield with no more logic than its level allows. A board has a level when that logic
 * finishes it and simpler logic does not. The order of moves can't change that, since a deduction never hurts.
 */
export class LevelledPlaythrough extends Playthrough {
  constructor(
    field: Minefield,
    work: Workspace,
    private readonly level: Level,
  ) {
    super(field, work);
  }

  override followNumbers(): void {
    if (this.level === 'simple') this.followSingles();
    else if (this.level === 'patterns') this.followPairs();
    else super.followNumbers();
  }

  hasLevel(): boolean {
    this.begin();
    if (this.level !== 'simple') {
      if (this.level === 'patterns') this.followSingles();
      else this.followPairs();
      if (this.isWon) return false;
    }
    if (this.level !== 'deep') {
      this.followNumbers();
      return this.isWon;
    }
    // A group must open a cell here, before the mine total has had a chance to do its work.
    const opened = this.countOpen();
    this.followNumbers();
    if (this.countOpen() === opened) return false;
    this.followAllLogic();
    return this.isWon;
  }

  private followPairs(): void {
    do this.followSingles();
    while (!this.isWon && this.deducer.applyPairs());
  }

  private countOpen(): number {
    return this.deducer.knowledge.cellsWith(OPEN).length;
  }
}
