// One small game, and what the tests of every format do with it.
import assert from 'node:assert/strict';
import { readGameFile } from '../../../src/engine/formats/gameFile';
import { GameError } from '../../../src/engine/core/error';
import { layoutOf } from '../../support/pictures';
import { avf, evf, mvf, rawvf, rmv, type Mouse, type Script } from './builders';

export const LAYOUT = layoutOf(`
  . . . * .
  . . . . .
  . . . . *`);

export const on = (at: number, kind: string, column: number, row: number): Mouse => [
  at,
  kind,
  column * 16 + 8,
  row * 16 + 8,
];
export const click = (at: number, column: number, row: number) => [
  on(at, 'lc', column, row),
  on(at, 'lr', column, row),
];

/** An open, a 1.5 click, a middle click and an open that slides. */
export const WON: Script = {
  layout: LAYOUT,
  name: [...Buffer.from('Ada')],
  mouse: [
    ...click(0, 0, 0),
    on(500, 'rc', 3, 0),
    on(600, 'mv', 2, 1),
    on(700, 'lc', 2, 1),
    on(800, 'lr', 2, 1),
    on(810, 'rr', 2, 1),
    on(1500, 'mc', 3, 1),
    on(1600, 'mr', 3, 1),
    ...click(2000, 4, 1),
    on(2200, 'lc', 4, 2),
    on(2340, 'lr', 4, 0),
  ],
};

export const WRITERS: [fileName: string, write: (script: Script) => Uint8Array][] = [
  ['game.avf', avf],
  ['game.rawvf', rawvf],
  ...[1, 2].map((version): (typeof WRITERS)[0] => [`v${version}.rmv`, (script) => rmv(script, version)]),
  ...[0, 1, 2, 3, 4].map((version): (typeof WRITERS)[0] => [
    `v${version}.evf`,
    (script) => evf(script, version),
  ]),
  ...[2005, 2006, 2007].map((year): (typeof WRITERS)[0] => [`${year}.mvf`, (script) => mvf(script, year)]),
];

/** Such as `500 mark 3`. */
export const movesOf = (bytes: Uint8Array) =>
  readGameFile(bytes, 'game').recording!.moves.map(({ at, kind, cell }) => `${at} ${kind} ${cell}`);

export function assertRefused(bytes: Uint8Array, fileName: string, code: string, message = /./) {
  assert.throws(() => readGameFile(bytes, fileName), { code, message });
}

/** Undefined for a clear error. Any other failure is thrown on. */
export function unlessRefused<Result>(read: () => Result) {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
    assert.doesNotMatch(error.message, /undefined|NaN|\{\d\}/);
    return undefined;
  }
}
