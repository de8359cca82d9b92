/** The community's text format for replays. */
import { GameError } from '../core/error';
import { cutShort, missingField, notThisFormat, unreadableLine, unsupportedMode } from './errors';
import type { Contents, Format } from './format';
import { readPicture } from './layouts';
import { BASIC_KINDS, addEvent, playMouse, type MouseEvent, type MouseKind } from './mouse';
import { decodeName } from './playerName';
import { byteForByte, decodeText, encodeText, headOf, linesOf, utf16Encoding } from './text';

const NAME = 'RAWVF';
/** Options of the header that make the mouse do other things. */
const OTHER_RULES = ['SuperFlag', 'ElmarTechnique', 'NonoMouse'];
const KEYS = [
  ...['width', 'height', 'mines', 'squaresize', 'marks', 'questionmarks', 'superclick'],
  ...['mode', 'level', 'program', 'version', ...OTHER_RULES.map((key) => key.toLowerCase())],
];
const PLACED_KINDS: readonly MouseKind[] = [...BASIC_KINDS, 'sc'];
const TIME_AND_WORD = /^(-?\d{1,9}(?:[.,]\d+)?)\s+([a-z]\w*)/i;
const TIME_ALONE = /^-?\d{1,9}[.,]\d+$/;
const PLACE = /\(\s*(-?\d{1,9})\s+(-?\d{1,9})\s*\)/;

type Header = ReadonlyMap<string, string>;

export const rawvf: Format = {
  name: NAME,
  fits: (bytes) => [...linesOf(headOf(bytes))].some((line) => /^(rawvf_version|width|board)\s*:/i.test(line)),
  read,
};

function read(bytes: Uint8Array): Contents {
  if (!rawvf.fits(bytes)) throw notThisFormat(NAME);
  const text = decodeText(bytes);
  const lines = linesOf(text);
  const header = readHeader(lines);
  if (header.get('mode') === 'cheat') throw unsupportedMode(NAME, 'Cheat');
  if (header.get('level') === 'marathon') throw unsupportedMode(NAME, 'Marathon');
  const otherRule = OTHER_RULES.find((key) => header.get(key.toLowerCase()) === 'on');
  if (otherRule) throw unsupportedMode(NAME, otherRule);
  const arbiter = /arbiter\D*0[.,](\d\d)/.exec(`${header.get('program')} ${header.get('version')}`);

  const size = {
    width: numberAt(header, 'Width'),
    height: numberAt(header, 'Height'),
    // LlamaSweeper writes no such line.
    mines: header.has('mines') ? numberAt(header, 'Mines') : undefined,
  };
  return playMouse({
    layout: readPicture(NAME, lines, size, /^[*0]+$/),
    cellSize: header.has('squaresize') ? numberAt(header, 'SquareSize') : undefined,
    questionMarks: (header.get('marks') ?? header.get('questionmarks')) === 'on',
    superClick: header.get('superclick') === 'on',
    arbiterVersion: Number(arbiter?.[1] ?? 0),
    events: readEvents(lines),
    player: readPlayer(utf16Encoding(bytes) ? encodeText(text) : bytes),
  });
}

/** The known keys and their values, in lower case, up to the line `Board:`. */
function readHeader(lines: Iterator<string, undefined>): Header {
  const header = new Map<string, string>();
  for (let line = lines.next().value; line !== undefined; line = lines.next().value) {
    const [, key, value] = /^([a-z]+)\s*:\s*(.*)/s.exec(line.toLowerCase()) ?? [];
    if (key === 'board') return header;
    if (KEYS.includes(key)) header.set(key, value);
  }
  throw cutShort(NAME);
}

function numberAt(header: Header, key: string): number {
  const value = header.get(key.toLowerCase()) ?? '';
  if (!/^\d{1,9}$/.test(value)) throw missingField(NAME, key);
  return Number(value);
}

/** From the bytes, since a converted file can keep the name in its source's code page. */
function readPlayer(bytes: Uint8Array): string {
  const line = /^(?:ï»¿)?[ \t]*player[ \t]*:([^\r\n]*)/im.exec(byteForByte(bytes));
  if (!line) return '';
  const end = line.index + line[0].length;
  return decodeName(bytes.subarray(end - line[1].length, end), 'unknown');
}

function readEvents(lines: Iterable<string>): MouseEvent[] {
  const events: MouseEvent[] = [];
  /** Whether a marker has set the time to before the game, and nothing has been played since. */
  let isBeforeStart = false;
  for (const line of lines) {
    if (/^board\s*:/i.test(line))
      throw new GameError(
        'unsupported-mode',
        'The {0} replay changes its board midway, which is not supported.',
        NAME,
      );
    if (isBeforeStart && /^number\d/i.test(line))
      throw new GameError(
        'unsupported-mode',
        'The {0} replay begins with cells already open, which is not supported.',
        NAME,
      );
    // A line with no time is a heading, or says what a cell came to show.
    if (/^[a-z]/i.test(line)) continue;
    isBeforeStart = TIME_ALONE.test(line) && line.startsWith('-');
    if (TIME_ALONE.test(line)) continue;
    const parts = TIME_AND_WORD.exec(line);
    if (!parts) throw unreadableLine(NAME, line);
    const at = Math.round(Number(parts[1].replace(',', '.')) * 1000);
    const word = parts[2].toLowerCase();
    const kind = PLACED_KINDS.find((known) => known === word);
    const place = PLACE.exec(line);
    if (word === 'mt') addEvent(events, at, word, NaN, NaN);
    else if (kind && place) addEvent(events, at, kind, Number(place[1]), Number(place[2]));
    // With neither a kind nor a place, it is the writer's note on the game.
    else if (kind || place) throw unreadableLine(NAME, line);
  }
  return events;
}
