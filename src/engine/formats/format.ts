/** What every format gives, and what a format must have to be read. */
import { measure } from '../records/metrics';
import type { Game } from '../rules/game';
import type { Layout } from '../rules/layout';
import type { Recording } from '../rules/recording';
import type { MousePath } from '../protocol/review';
import { plainText } from '../core/text';

/** A replay or a board. A board has only its `format`, its `layout` and perhaps a `start`. */
export interface GameFile {
  /** Such as `AVF`. */
  readonly format: string;
  readonly layout: Layout;
  /** The cell that the board marks as the place to begin, or else the one that was opened first. */
  readonly start?: number;
  readonly recording?: Recording;
  readonly seconds?: number;
  readonly result?: 'won' | 'lost' | 'unfinished';
  readonly player?: string;
  /** Left, right and chords, wasted ones too. */
  readonly clicks?: number;
  readonly path?: MousePath;
}

export type Contents = Omit<GameFile, 'format'>;

export interface Format {
  /** It is also the ending of a file's name. */
  readonly name: string;
  /** Whether the bytes look like this format. */
  fits(bytes: Uint8Array): boolean;
  read(bytes: Uint8Array): Contents;
}

/** What a file says of a recording, given the game as it ended. */
export function contentsOf(recording: Recording, game: Game, player: string | undefined): Contents {
  const start = recording.start ?? game.start;
  return {
    layout: recording.layout,
    recording,
    seconds: recording.duration / 1000,
    result: game.status === 'won' || game.status === 'lost' ? game.status : 'unfinished',
    clicks: measure(recording).clicks,
    ...(start === undefined ? {} : { start }),
    ...(player === undefined ? {} : { player: plainText(player) }),
  };
}
