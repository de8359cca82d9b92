import assert from 'node:assert/strict';
import { parsePosition } from '../../src/engine';
import { JobRunner } from '../../src/extension/worker/jobRunner';
import { writeExport } from '../../src/extension/storage/exportFile';
import { packGame } from '../../src/extension/storage/games';
import { serve } from '../../src/extension/worker/jobs';
import { win } from './storage/support';
import { fakeTime, fakeWorkers } from './play/window';

const FIFTY_FIFTY = parsePosition(['##', '11'], 1);
const SETTLED = parsePosition(['1#', '11'], 1);

function setUp() {
  const time = fakeTime();
  const workers = fakeWorkers();
  return { time, workers, jobs: new JobRunner(workers.start, time, () => undefined) };
}

describe('jobs in a worker', () => {
  it('never deliver a stale answer', async () => {
    const { workers, jobs } = setUp();
    const answers = [jobs.run('odds', FIFTY_FIFTY), jobs.run('odds', SETTLED)];
    workers.answer();
    workers.answer();
    assert.deepEqual(await Promise.all(answers), [
      undefined,
      { complete: true, chances: [-1, 1000, -1, -1] },
    ]);
  });

  it('show progress when they are long, and end the worker when they are cancelled', async () => {
    const { time, workers, jobs } = setUp();
    const answer = jobs.run('hint', FIFTY_FIFTY, undefined);
    workers.started[0].reply({ share: 0.4 });
    assert.equal(jobs.progress, null);
    time.advance(250);
    assert.deepEqual(jobs.progress, { kind: 'thinking', share: 0.4 });
    jobs.cancelAll();
    assert.deepEqual([await answer, jobs.progress, workers.started[0].stopped], [undefined, null, false]);
    time.advance(1000);
    assert.deepEqual([workers.started[0].stopped, time.timers.size], [true, 0]);
  });

  it('go on in a new worker after a crash', async () => {
    const { workers, jobs } = setUp();
    const [lost, next] = [jobs.run('hint', SETTLED, undefined), jobs.run('odds', FIFTY_FIFTY)];
    workers.started[0].crash('out of memory');
    await assert.rejects(lost, { code: 'worker-crashed', message: /out of memory/ });
    workers.answer();
    assert.deepEqual((await next).chances, [500, 500, -1, -1]);
  });

  it('move an import to the worker and back, since a copy would hold up the host', async () => {
    const file = await writeExport({ games: [packGame(win('a', 1000))], leaderboard: [], practice: [] });
    const sent = [];
    const send = (message, transfer) => (sent.push(message), structuredClone(message, { transfer }));
    const startWorker = (reply) => ({
      post: (call, transfer) => serve(send(call, transfer), (answer, moved) => reply(send(answer, moved))),
      stop: () => undefined,
    });
    const { batches } = await new JobRunner(startWorker, fakeTime(), () => undefined).run(
      'readExport',
      file.buffer,
    );
    assert.deepEqual([file.length, sent[1].value.batches[0].byteLength], [0, 0]);
    assert.equal(JSON.parse(new TextDecoder().decode(batches[0]))[0].id, 'a');
  });

  it("pass on the solver's own error", async () => {
    const { workers, jobs } = setUp();
    const answer = jobs.run('odds', parsePosition(['4#', '##'], 3));
    workers.answer();
    await assert.rejects(answer, { code: 'impossible-position' });
  });
});
