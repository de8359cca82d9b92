import assert from 'node:assert/strict';
import { setImmediate as settle } from 'node:timers/promises';
import { parsePosition } from '../../src/engine';
import { initialState } from '../../src/engine/shared/panelState';
import { PanelLink } from '../../src/extension/panel/panelLink';
import { parseSettings } from '../../src/extension/settings';
import { serve } from '../../src/extension/worker/serve';
import { Work } from '../../src/extension/worker/work';

const FIFTY_FIFTY = parsePosition(['##', '11'], 1);
const SETTLED = parsePosition(['1#', '11'], 1);

/** Workers that answer only when the test says so. */
function setUp() {
  const workers = [];
  const link = new PanelLink(
    initialState(
      { name: 'game' },
      parseSettings(() => undefined),
    ),
  );
  const work = new Work((reply, crash) => {
    const worker = {
      calls: [],
      stopped: false,
      reply,
      crash,
      answer: () => serve(worker.calls.shift(), reply),
    };
    workers.push(worker);
    return { post: (call) => worker.calls.push(call), stop: () => (worker.stopped = true) };
  }, link);
  return { workers, link, work };
}

async function until(holds) {
  while (!holds()) await settle();
}

describe('work in a worker', () => {
  it('never delivers a stale answer', async () => {
    const { workers, work } = setUp();
    const answers = [work.run('odds', 'odds', FIFTY_FIFTY), work.run('odds', 'odds', SETTLED)];
    workers[0].answer();
    workers[0].answer();
    assert.deepEqual(await Promise.all(answers), [
      undefined,
      { complete: true, chances: [-1, 1000, -1, -1] },
    ]);
  });

  it('shows progress for a long job, and ends the worker when it is cancelled', async () => {
    const { workers, link, work } = setUp();
    const answer = work.run('hint', 'hint', FIFTY_FIFTY, undefined);
    workers[0].reply({ progress: 0.4 });
    await until(() => link.state.work);
    assert.deepEqual(link.state.work, { kind: 'hint', progress: 0.4 });
    work.cancelAll();
    assert.deepEqual([await answer, link.state.work], [undefined, null]);
    await until(() => workers[0].stopped);
  });

  it('replaces a crashed worker, and goes on with the next job', async () => {
    const { workers, work } = setUp();
    const [lost, next] = [
      work.run('hint', 'hint', SETTLED, undefined),
      work.run('odds', 'odds', FIFTY_FIFTY),
    ];
    workers[0].crash('out of memory');
    await assert.rejects(lost, { code: 'worker-crashed', message: /out of memory/ });
    workers[1].answer();
    assert.deepEqual((await next).chances, [500, 500, -1, -1]);
  });

  it("passes on the solver's own error", async () => {
    const { workers, work } = setUp();
    const answer = work.run('odds', 'odds', parsePosition(['4#', '##'], 3));
    workers[0].answer();
    await assert.rejects(answer, { code: 'impossible-position' });
  });
});
