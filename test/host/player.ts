// Plays as a panel would, by its messages, since a test in the host can't reach into a webview.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { mineProbabilities, parsePosition } from '../../src/engine';
import { COVERED } from '../../src/engine/core/face';
import type { App } from '../../src/extension/app';

export async function until(isTrue: () => unknown) {
  for (const deadline = Date.now() + 30_000; !(await isTrue()); await sleep(10))
    assert.ok(Date.now() < deadline, `Timed out waiting for ${isTrue}`);
}

export class Player {
  /** The last snapshot, with every patch since. */
  game;
  private sent = 0;
  private answered = 0;

  constructor(readonly app: App) {
    const post = app.host.link.post.bind(app.host.link);
    app.host.link.post = (message) => {
      if (message.type === 'snapshot') this.game = structuredClone(message.snapshot);
      if (message.type === 'patch') {
        const { cells, faces, status, ack } = message.patch;
        cells.forEach((cell, index) => (this.game.faces[cell] = faces[index]));
        this.game.status = status;
        this.answered = ack ?? this.answered;
      }
      post(message);
    };
  }

  async move(kind: 'open' | 'mark', cell: number) {
    const number = ++this.sent;
    await this.app.host.receive({
      type: 'move',
      move: { game: this.game.id, number, kind, cell, at: number * 10 },
    });
    await until(() => this.answered === number);
  }

  /** Opens what the numbers prove safe, which wins a no-guess board. */
  async finish() {
    const { size, faces } = this.game;
    while (this.game.status === 'playing') {
      const symbols = faces.map((face) => (face === COVERED ? '#' : face)).join('');
      const rows = symbols.match(new RegExp(`.{${size.width}}`, 'g'));
      const safe = mineProbabilities(parsePosition(rows, size.mines)).indexOf(0);
      assert.notEqual(safe, -1, `No cell is safe in\n${rows.join('\n')}`);
      await this.move('open', safe);
    }
  }
}
