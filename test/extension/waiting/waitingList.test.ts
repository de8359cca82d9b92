import assert from 'node:assert/strict';
import { BRIEF_MS, WaitingList } from '../../../src/extension/waiting/waitingList';

describe('the waiting list', () => {
  let now: number;
  let interruptions: number;
  let list: WaitingList;

  beforeEach(() => {
    now = interruptions = 0;
    list = new WaitingList(
      () => now,
      (interrupts) => (interruptions += Number(interrupts)),
    );
  });

  const job = (label: string, startedAt?: number) => ({ label, startedAt, reveal: () => label });
  const begin = (label: string) => list.begin(label, job(label, now));

  it('shows the newest work, so that a server does not hide a build', () => {
    begin('server');
    now = 1000;
    begin('build');
    now = 3000;
    assert.deepEqual(list.activity, { state: 'running', label: 'build', elapsed: 2000, others: 1 });
    assert.equal(list.job?.reveal(), 'build');
  });

  it('tells how it went until that is dismissed', () => {
    for (const [exitCode, state] of [
      [0, 'passed'],
      [2, 'failed'],
      [undefined, 'ended'],
    ] as const) {
      begin('build');
      now += BRIEF_MS;
      list.end('build', exitCode);
      assert.deepEqual(list.activity, { state, label: 'build', elapsed: BRIEF_MS, exitCode, others: 0 });
      list.dismiss();
      assert.equal(list.activity, null);
    }
    assert.equal(interruptions, 3);
  });

  it('takes only the first of two ends', () => {
    list.begin('build', job('build'));
    list.end('build', 1);
    list.end('build', undefined);
    assert.deepEqual([list.activity?.state, interruptions], ['failed', 1]);
  });

  it('does not interrupt for brief work', () => {
    begin('lint');
    now = BRIEF_MS - 1;
    list.end('lint', 0);
    assert.equal(interruptions, 0);
  });

  it('says nothing of work that the player stopped with Ctrl+C', () => {
    list.begin('build', job('build'));
    list.end('build', 130);
    assert.deepEqual([list.activity, interruptions], [null, 0]);
  });

  it('puts a breakpoint before running work', () => {
    begin('build');
    list.stopInDebugger(job('app'));
    assert.deepEqual(list.activity, { state: 'breakpoint', label: 'app', others: 1 });
    assert.deepEqual([list.isStoppedInDebugger, interruptions], [true, 1]);
  });
});
