import { GameError } from '../../engine/shared/error';

const MAX_DAMAGE_REPORTS = 3;

/** Tells the player of each fault once. */
export class Problems {
  private readonly told = new Set<string>();
  private readonly damagedPlaces = new Set<string>();

  constructor(private readonly report: (problem: GameError) => void) {}

  cannotWrite(error: unknown): void {
    this.once(
      new GameError(
        'write-failed',
        'Your game and records cannot be saved. Is the disk full or read-only? You can play on, and saving is tried again while this window is open. ({0})',
        causeOf(error),
      ),
    );
  }

  canWriteAgain(): void {
    this.told.delete('write-failed');
  }

  cannotRead(error: unknown): void {
    this.once(
      new GameError(
        'read-failed',
        'Some of your games could not be read just now. They have been left as they are. ({0})',
        causeOf(error),
      ),
    );
  }

  newer(): void {
    this.once(
      new GameError(
        'newer-data',
        'Some of your games were stored by a newer version of Minesweeper. They are safe, and will show once you update.',
      ),
    );
  }

  damaged(place: string): void {
    if (this.damagedPlaces.has(place)) return;
    this.damagedPlaces.add(place);
    if (this.damagedPlaces.size > MAX_DAMAGE_REPORTS) {
      this.once(new GameError('more-damaged', 'More of your stored games are damaged and were set aside.'));
    } else {
      this.report(
        new GameError(
          'damaged',
          'The stored data in {0} is damaged and was set aside. The rest is safe.',
          place,
        ),
      );
    }
  }

  private once(problem: GameError): void {
    if (this.told.has(problem.code)) return;
    this.told.add(problem.code);
    this.report(problem);
  }
}

export function causeOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** For a failure that loses nothing. */
export function ignore(): undefined {
  return undefined;
}
