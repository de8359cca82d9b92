/** The pictures of Learn and How to Play. Each is a whole board, and a test proves what it claims. */
import type { Skill } from '../../engine/protocol/learning';

export interface Picture {
  /** Spaces separate the rows. A cell is a digit, `#` covered, `F` flag, `?` question mark, `s` proven safe, `m` proven mine, `g` good guess. */
  readonly rows: string;
  readonly mines: number;
  /** The numbers that prove it. */
  readonly clues: readonly number[];
}

export const PICTURES: Readonly<Record<Skill | 'numbers' | 'marks' | 'chord' | 'one-two-one', Picture>> = {
  numbers: { rows: '0001# 0001m 00011', mines: 1, clues: [13] },
  marks: { rows: '01F## 012?# 001##', mines: 3, clues: [] },
  chord: { rows: '1Fs## 11s## sss##', mines: 3, clues: [6] },
  'all-mines': { rows: 'mm### 22111 00000', mines: 3, clues: [5] },
  'all-safe': { rows: 'FFs## 22111 00000', mines: 3, clues: [6] },
  'one-one': { rows: '##s## 11111 00000', mines: 2, clues: [5, 6] },
  'one-two': { rows: 's##m# 11222 00000', mines: 3, clues: [6, 7] },
  'one-two-one': { rows: 'smsms 11211 00000', mines: 2, clues: [6, 7, 8] },
  reduction: { rows: '01FFs 0123# 0001#', mines: 3, clues: [13, 8] },
  group: { rows: '##s## 12### 01###', mines: 3, clues: [5, 6, 11] },
  count: { rows: '002Fs 002F# 0012#', mines: 3, clues: [13] },
  guess: { rows: 'g#### #1##3 #####', mines: 4, clues: [] },
};
