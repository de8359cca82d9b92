/** The lessons' boards and tasks. Their sentences are in the webview, one for each task, in this order. */
import { Game } from '../rules/game';
import { sizeOf } from '../rules/layout';
import type { LessonId, Task } from '../protocol/learning';
import { DEFAULT_RULES } from '../core/rules';

export interface LessonBoard {
  /** A digit is an open cell, `#` a safe one, `*` a mine and `F` a flagged mine. Cells count from 0. */
  readonly rows: readonly string[];
  readonly tasks: readonly Task[];
}

const CLEAR: Task = { goal: 'clear' };

// prettier-ignore
export const LESSONS: Readonly<Record<LessonId, readonly LessonBoard[]>> = {
  start: [
    { rows: ['#####*',
             '####*#',
             '######',
             '##*###',
             '#####*'],
      tasks: [{ goal: 'open', cells: [7] },
              { goal: 'flag', cells: [20], circled: [13] },
              { goal: 'open', cells: [21], circled: [14] },
              { goal: 'chord', cells: [21], circled: [21] },
              CLEAR] },
  ],
  'all-mines': [
    { rows: ['**##*',
             '22111',
             '00000'], tasks: [{ goal: 'flag', cells: [0, 1], circled: [5] }, CLEAR] },
    { rows: ['01#**',
             '01*#*',
             '01121',
             '00000'], tasks: [CLEAR] },
  ],
  'all-safe': [
    { rows: ['FF##*',
             '22111',
             '00000'], tasks: [{ goal: 'open', cells: [2], circled: [6] }, CLEAR] },
    { rows: ['*##**',
             '112F#',
             '00111',
             '00000'], tasks: [CLEAR] },
  ],
  'one-one': [
    { rows: ['*##*',
             '1111',
             '0000'], tasks: [{ goal: 'open', cells: [2], circled: [4], squared: [5] }, CLEAR] },
    { rows: ['*##**',
             '1113#',
             '0001*',
             '0001#'], tasks: [CLEAR] },
  ],
  'one-two': [
    { rows: ['*#*',
             '121',
             '000'], tasks: [{ goal: 'flag', cells: [2], circled: [3], squared: [4] }, CLEAR] },
    { rows: ['001#*',
             '002**',
             '002*#',
             '001##'], tasks: [CLEAR] },
  ],
  reduction: [
    { rows: ['01FF#',
             '0123#',
             '0001*'], tasks: [{ goal: 'open', cells: [4], circled: [13], squared: [8] }, CLEAR] },
    { rows: ['*###*',
             '12F3F',
             '01121',
             '00000'], tasks: [CLEAR] },
  ],
  group: [
    { rows: ['*####',
             '12###',
             '01*#*'], tasks: [{ goal: 'open', cells: [2], circled: [5, 11], squared: [6] }, CLEAR] },
    { rows: ['*###*',
             '####*',
             '###21',
             '##*10'], tasks: [CLEAR] },
  ],
  count: [
    { rows: ['002F#',
             '002F#',
             '0012*'], tasks: [{ goal: 'open', cells: [4], circled: [13] }, CLEAR] },
    { rows: ['#*2##',
             '112FF',
             '#1122',
             '*1000'], tasks: [CLEAR] },
  ],
  guess: [
    { rows: ['*###*#',
             '#1#*4*',
             '####*#'], tasks: [{ goal: 'guess', circled: [7], squared: [10] }] },
    { rows: ['2*####',
             '*#####',
             '####*#'], tasks: [{ goal: 'guess' }] },
  ],
};

export function setUp({ rows }: LessonBoard): Game {
  const symbols = [...rows.join('')];
  const cellsWith = (pattern: RegExp): number[] =>
    [...symbols.keys()].filter((cell) => pattern.test(symbols[cell]));
  const layout = { width: rows[0].length, height: rows.length, minesAt: cellsWith(/[*F]/) };
  const game = new Game(sizeOf(layout), DEFAULT_RULES, layout);
  for (const cell of cellsWith(/\d/)) game.play({ kind: 'open', cell });
  for (const cell of cellsWith(/F/)) game.play({ kind: 'flag', cell });
  return game;
}
