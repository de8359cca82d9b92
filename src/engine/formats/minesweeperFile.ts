/** Our own format. docs/file-formats.md describes it. */
import crc32 from 'crc-32';
import type { KnownBoard, Layout } from '../rules/layout';
import { checkRecording, replay, type Recording } from '../rules/recording';
import { GameError } from '../core/error';
import { cellAt, cellCount, columnOf, rowOf, type Grid } from '../core/grid';
import { MOVE_KINDS, type Move } from '../core/move';
import type { Rules } from '../core/rules';
import { MAX_MOVES, cutShort, missingField, notThisFormat, tooManyMoves, unreadableLine } from './errors';
import { contentsOf, type Contents, type Format } from './format';
import { readPicture } from './layouts';
import { decodeText, encodeText, headOf, linesOf } from './text';

const NAME = '.minesweeper';
const VERSION = 1;
const FIRST_LINE = /^\s*minesweeper\s+(\d{1,9})\s/i;
const NUMBER = String.raw`\d{1,21}(?:\.\d+)?(?:e-\d+)?`;
const MOVE = new RegExp(String.raw`^(${NUMBER}) ([a-z]+) (\d+) (\d+)$`);
const FIELDS = {
  size: /^(\d+) (\d+) (\d+)$/,
  start: /^(\d+) (\d+)$/,
  player: /^(\S*)$/,
  rules: /^(standard|community)$/,
  'question-marks': /^(on|off)$/,
  'left-click-on-mark': /^(clear|ignore)$/,
  'time-limit': new RegExp(`^(${NUMBER})$`),
  duration: new RegExp(`^(${NUMBER})$`),
};

type Header = ReadonlyMap<string, string>;

export const minesweeperFile: Format = { name: NAME, fits: (bytes) => FIRST_LINE.test(headOf(bytes)), read };

export function writeGameFile(game: Recording & { readonly player?: string }): Uint8Array {
  const { rules, moves, duration, player } = game;
  const header = [
    ...(player === undefined ? [] : [`player ${escapeName(player)}`.trimEnd()]),
    `rules ${rules.community ? 'community' : 'standard'}`,
    `question-marks ${rules.questionMarks ? 'on' : 'off'}`,
    `left-click-on-mark ${rules.leftClickOnMark}`,
    `time-limit ${rules.timeLimit}`,
    `duration ${duration}`,
  ];
  return write(game, header, moves);
}

export function writeBoardFile(layout: Layout, start?: number): Uint8Array {
  return write({ layout, start }, [], []);
}

function write({ layout, start }: KnownBoard, header: string[], moves: readonly Move[]): Uint8Array {
  const { width, height, minesAt } = layout;
  const symbols = new Array<string>(cellCount(layout)).fill('.');
  for (const mine of minesAt) symbols[mine] = '*';
  const lines = [
    `minesweeper ${VERSION}`,
    `size ${width} ${height} ${minesAt.length}`,
    ...(start === undefined ? [] : [`start ${placeOf(layout, start)}`]),
    ...header,
    'board',
    ...Array.from({ length: height }, (_, row) => symbols.slice(row * width, (row + 1) * width).join('')),
    ...moves.map(({ at, kind, cell }) => `${at} ${kind} ${placeOf(layout, cell)}`),
  ];
  return encodeText(`${lines.join('\n')}\n${checkLineOf(lines)}\n`);
}

function placeOf(grid: Grid, cell: number): string {
  return `${columnOf(grid, cell) + 1} ${rowOf(grid, cell) + 1}`;
}

function checkLineOf(lines: Iterable<string>): string {
  let sum = 0;
  for (const line of lines) sum = crc32.str(`${line}\n`, sum);
  return `check ${(sum >>> 0).toString(16).padStart(8, '0')}`;
}

function read(bytes: Uint8Array): Contents {
  const lines = linesOf(checkedText(decodeText(bytes)));
  const header = readHeader(lines);
  const [width, height, mines] = field(header, 'size').map(Number);
  const layout = readPicture(NAME, lines, { width, height, mines }, /^[*.]+$/);
  const moves = readMoves(lines, layout);
  const board = { layout, ...readStart(header, layout) };
  if (moves.length === 0 && !header.has('duration')) return board;

  const duration = Number(field(header, 'duration')[0]);
  const recording = { ...board, rules: readRules(header), moves, duration };
  checkRecording(recording);
  const player = header.has('player') ? unescapeName(field(header, 'player')[0]) : undefined;
  return contentsOf(recording, replay(recording), player);
}

/** The normalised text before the check line, once the version and the checksum are right. */
function checkedText(raw: string): string {
  const version = FIRST_LINE.exec(raw)?.[1];
  if (version === undefined)
    throw 'minesweeper 1'.startsWith(raw.trim().toLowerCase()) ? cutShort(NAME) : notThisFormat(NAME);
  if (Number(version) > VERSION) {
    throw new GameError(
      'unsupported-version',
      'The file is in version {0} of the .minesweeper format. Update the extension to open it.',
      version,
    );
  }
  const text = raw.toLowerCase().replace(/[^\S\r\n]{2,}|[^\S \r\n]/g, ' ');
  const checkAt = text.search(/^ ?check [\da-f]{8}/m);
  if (checkAt < 0) throw cutShort(NAME);
  const [checkLine, extraLine] = linesOf(text.slice(checkAt));
  if (extraLine !== undefined) throw unreadableLine(NAME, extraLine);
  const content = text.slice(0, checkAt);
  if (checkLine !== checkLineOf(linesOf(content)))
    throw new GameError(
      'damaged-file',
      'The {0} file was changed or damaged: its checksum does not match.',
      NAME,
    );
  return content;
}

function readHeader(lines: Iterator<string, undefined>): Header {
  const header = new Map<string, string>();
  for (let line = lines.next().value; line !== 'board'; line = lines.next().value) {
    if (line === undefined) throw missingField(NAME, 'board');
    const [key] = line.split(' ', 1);
    if (Object.hasOwn(FIELDS, key)) header.set(key, line.slice(key.length + 1));
  }
  return header;
}

function field(header: Header, key: keyof typeof FIELDS): string[] {
  const parts = FIELDS[key].exec(header.get(key) ?? '');
  if (!parts) throw missingField(NAME, key);
  return parts.slice(1);
}

function readStart(header: Header, grid: Grid): { start?: number } {
  if (!header.has('start')) return {};
  const [column, row] = field(header, 'start').map(Number);
  const start = cellAt(grid, column - 1, row - 1);
  if (start === undefined) throw missingField(NAME, 'start');
  return { start };
}

function readRules(header: Header): Rules {
  return {
    questionMarks: field(header, 'question-marks')[0] === 'on',
    leftClickOnMark: field(header, 'left-click-on-mark')[0] === 'clear' ? 'clear' : 'ignore',
    timeLimit: Number(field(header, 'time-limit')[0]),
    community: field(header, 'rules')[0] === 'community',
  };
}

function readMoves(lines: Iterable<string>, grid: Grid): Move[] {
  const moves: Move[] = [];
  for (const line of lines) {
    if (moves.length === MAX_MOVES) throw tooManyMoves();
    const [, at, word, column, row] = MOVE.exec(line) ?? [];
    const kind = MOVE_KINDS.find((known) => known === word);
    const cell = cellAt(grid, Number(column) - 1, Number(row) - 1);
    if (!kind || cell === undefined) throw unreadableLine(NAME, line);
    moves.push({ kind, cell, at: Number(at) });
  }
  return moves;
}

/** Spells any name in lower-case ASCII with no spaces, so that no editor's tidying can change it. */
function escapeName(name: string): string {
  return name.replace(/[^a-z0-9.-]/g, (unit) => {
    if (unit === ' ') return '_';
    if (/[A-Z]/.test(unit)) return `^${unit.toLowerCase()}`;
    return `%${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  });
}

function unescapeName(escaped: string): string {
  return escaped.replace(/_|\^[a-z]|%[\da-f]{4}/g, (escape) => {
    if (escape === '_') return ' ';
    return escape[0] === '^' ? escape[1].toUpperCase() : String.fromCharCode(parseInt(escape.slice(1), 16));
  });
}
