// Practice with a worker in the same thread, and clocks that a test moves by hand.
import assert from 'node:assert/strict';
import type { GameRecord } from '../../../src/engine/rules/recording';
import { COVERED } from '../../../src/engine/core/face';
import { type PracticeView } from '../../../src/engine/protocol/learning';
import type { MoveKind } from '../../../src/engine/core/move';
import { mineProbabilities } from '../../../src/engine/solver/probability';
import type { PracticeResult } from '../../../src/extension/storage/practice';
import { Practice } from '../../../src/extension/practice/practice';
import { JobRunner } from '../../../src/extension/worker/jobRunner';
import { serve } from '../../../src/extension/worker/jobs';
import { draw, open, recordingOf } from '../../support/pictures';

/** Opening the bottom row shows 1 1 1 1, which proves the middle cells above safe. */
export const WALL = `
  * . . *
  . . . .
  . . . .`;

export const FACTS = {
  startedAt: 0,
  endedAt: 0,
  origin: 'random',
  noGuess: false,
  assisted: false,
  paused: false,
} as const;
export const lostGame = (id: string, picture = WALL): GameRecord => ({
  ...recordingOf(picture, [open(0, 2), open(0, 0)]),
  ...FACTS,
  id,
});

export function setUp(games: GameRecord[] = []) {
  const results: PracticeResult[] = [];
  const calls: string[] = [];
  const worker = { isBroken: false };
  const clocks = { steady: 0, wall: 0 };
  const time = { steady: () => clocks.steady, wall: () => ++clocks.wall, after: () => () => undefined };
  const jobs = new JobRunner(
    (onReply, onCrash) => ({
      post(call) {
        calls.push(call.name);
        const copy = structuredClone(call);
        setImmediate(() => (worker.isBroken ? onCrash('broken') : serve(copy, onReply)));
      },
      stop: () => undefined,
    }),
    time,
    () => undefined,
  );
  const storage = {
    records: { recentGames: (count: number) => Promise.resolve(games.slice(0, count)) },
    practice: {
      results: () => Promise.resolve([...results]),
      add: (result: PracticeResult) => Promise.resolve(void results.push(result)),
    },
  };
  const practice = new Practice({ jobs, time, storage, onChange: () => undefined });
  const view = <Name extends PracticeView['name']>(name: Name) => {
    assert.equal(practice.view?.name, name);
    return practice.view as Extract<PracticeView, { name: Name }>;
  };
  const board = () => (practice.view as Extract<PracticeView, { board: unknown }>).board;
  const press = (kind: string) => practice.input({ kind, board: board().id });
  const click = (kind: MoveKind, cell: number) =>
    practice.input({ kind: 'move', board: board().id, click: { kind, cell } });
  const chances = () => mineProbabilities({ ...board().size, faces: Uint8Array.from(board().faces) });
  const cellsByRisk = () => {
    const risks = chances();
    return [...risks.keys()]
      .filter((cell) => board().faces[cell] === COVERED)
      .sort((a, b) => risks[a] - risks[b]);
  };
  /** Opens a safe cell, or else flags a mine, or else guesses best. */
  const answer = () => {
    const [cells, risks] = [cellsByRisk(), chances()];
    return risks[cells[0]] > 0 && risks[cells.at(-1)!] === 1
      ? click('mark', cells.at(-1)!)
      : click('open', cells[0]);
  };
  const rows = () => draw({ size: board().size, faces: Uint8Array.from(board().faces) });
  return {
    practice,
    results,
    calls,
    worker,
    clocks,
    jobs,
    view,
    board,
    press,
    click,
    chances,
    cellsByRisk,
    answer,
    rows,
  };
}
