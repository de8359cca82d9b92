import { GameError } from '../shared/error';

const MAX_FILE_MEGABYTES = 32;
export const MAX_FILE_BYTES = MAX_FILE_MEGABYTES * 2 ** 20;

/** Mouse events, or moves. A Hard game has about ten thousand mouse events. */
export const MAX_EVENTS = 1_000_000;

export function checkFileSize(bytes: number): void {
  if (bytes > MAX_FILE_BYTES)
    throw new GameError('file-too-large', 'The file is larger than the limit of {0} MB.', MAX_FILE_MEGABYTES);
}

export function checkEventCount(count: number): void {
  if (count > MAX_EVENTS)
    throw new GameError('too-many-events', 'The replay has more than the limit of {0} events.', MAX_EVENTS);
}
