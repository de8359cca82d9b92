import assert from 'node:assert/strict';
import fc from 'fast-check';
import { Game } from '../../src/engine/rules/game';
import { COVERED, FLAG } from '../../src/engine/core/face';
import { DEFAULT_RULES } from '../../src/engine/core/rules';
import { LiveGame } from '../../src/webview/game/liveGame';
import { layoutOf } from '../support/pictures';

/** A panel and a host, with a link that delivers only when told to. */
function overSlowLink(use) {
  const layout = layoutOf('* . . .\n. . . .\n. . . *\n* . . .');
  const size = { width: 4, height: 4, mines: 3 };
  const host = new Game(size, DEFAULT_RULES, layout);
  const board = () => ({ faces: [...host.faces], counter: host.counter, status: host.status });
  const sent = [];
  const panel = new LiveGame(
    { id: 'a', size, rules: DEFAULT_RULES, ...board(), clock: { elapsed: 0, running: false } },
    (message) => message.type === 'move' && sent.push(message.move),
    () => undefined,
  );
  const deliver = (count: number) =>
    sent.splice(0, count).forEach((move) => {
      const { changed: cells, opened } = host.play(move);
      const faces = cells.map((cell) => host.faces[cell]);
      panel.apply({ ...board(), game: 'a', ack: move.number, cells, faces, opened });
    });
  try {
    use({ board, panel, deliver });
  } finally {
    panel.dispose();
  }
}

describe('the panel over a slow link', () => {
  it('shows a mark and its counter before the host answers', () =>
    overSlowLink(({ panel }) => {
      panel.play({ kind: 'mark', cell: 3 });
      assert.deepEqual([panel.faceAt(3), panel.counter, panel.status], [FLAG, 2, 'playing']);
    }));

  it('drops a mark on a cell that an earlier move turns out to have opened', () =>
    overSlowLink(({ panel, deliver }) => {
      panel.play({ kind: 'open', cell: 2 });
      panel.play({ kind: 'mark', cell: 3 });
      deliver(1);
      assert.deepEqual([panel.faceAt(3), panel.counter], [0, 3]);
    }));

  it('hides every cell while paused, and takes no move', () =>
    overSlowLink(({ panel, deliver }) => {
      panel.play({ kind: 'open', cell: 5 });
      deliver(1);
      panel.hearClock({ elapsed: 10, running: false, pause: 'player' });
      panel.play({ kind: 'mark', cell: 0 });
      assert.deepEqual([panel.faceAt(5), panel.pending], [COVERED, []]);
      panel.resume();
      assert.equal(panel.faceAt(5), 1);
    }));

  it("ends up with the host's board, however the answers are delayed", () => {
    const steps = fc.array(
      fc.record({
        kind: fc.constantFrom('open', 'mark', 'mark', 'chord'),
        cell: fc.nat(15),
        answers: fc.nat(2),
      }),
      { maxLength: 25 },
    );
    const property = fc.property(steps, (moves) =>
      overSlowLink(({ board, panel, deliver }) => {
        for (const { kind, cell, answers } of moves) {
          panel.play({ kind, cell });
          deliver(answers);
        }
        deliver(Infinity);
        const { faces, counter, status } = board();
        assert.deepEqual(
          [faces.map((_, cell) => panel.faceAt(cell)), panel.counter, panel.status],
          [faces, counter, status],
        );
      }),
    );
    fc.assert(property, { seed: 6, numRuns: 300 });
  });
});
