// A window of version 1.0 may be open on the same folder. These are its rules for what it takes in.
import assert from 'node:assert/strict';
import { decodeText, encodeText } from '../../../src/engine/formats/text';
import type { SavedGame } from '../../../src/engine/rules/recording';
import { packMoves } from '../../../src/extension/storage/schema';
import {
  branch,
  closeWindows,
  exported,
  machine,
  offerIn,
  played,
  ranked,
  saveIn,
  turn,
  unfinished,
  win,
  type Machine,
} from './support';

interface Stored {
  id: string;
  version: number;
}

const parse = (bytes?: Uint8Array) => JSON.parse(decodeText(bytes!));

function firstRelease({ files, paths, memento }: Machine) {
  const readable = (folder: string) =>
    paths(folder)
      .map((path): Stored => parse(files.contents.get(path)))
      .filter(({ version }) => version === 1)
      .map(({ id }) => id);
  return {
    /** It knows no `level` and no `forked`, and would rank any of these that is a win. */
    games: () => readable('games'),
    /** It ends any of these at a first click, if their window does not answer. */
    saves: () => readable('saved'),
    leaderboard: () => memento.get('leaderboard') as { version: number; entries: unknown[][] },
    imports(bytes: Uint8Array) {
      const { version, games } = parse(bytes) as { version: number; games: Stored[] };
      return version === 1 ? games.map(({ id }) => id) : undefined;
    },
    save(game: SavedGame, serial: number) {
      const text = JSON.stringify({ version: 1, ...game, moves: packMoves(game.moves) });
      files.contents.set(`saved/${game.id}.old.${serial}.json`, encodeText(text));
    },
  };
}

describe('beside a window of version 1.0', () => {
  afterEach(closeWindows);

  it('shows it no game that it would rank by mistake, on the disk or in an export', async () => {
    const home = machine();
    const window = home.open();
    const special = [
      win('level', 1000, { noGuess: true, level: 'deep' }),
      win('fork', 1000, { forked: true }),
    ];
    for (const record of [win('plain', 2000, { start: 0 }), ...special]) await window.records.add(record);
    const old = firstRelease(home);
    const bytes = await exported(window);
    assert.deepEqual(
      [old.games(), old.imports(bytes), await ranked(window)],
      [['plain'], ['plain'], ['plain']],
    );
    assert.deepEqual(
      old.leaderboard().entries.map((row) => [row[0], row.length]),
      [['plain', 10]],
    );

    const elsewhere = machine();
    const { backup, records } = elsewhere.open();
    await backup.importAll(bytes);
    for (const record of special) assert.deepEqual(await records.game(record.id), record);
    assert.deepEqual(firstRelease(elsewhere).games(), ['plain']);
  });

  it('shows it no save of ours', async () => {
    const home = machine();
    await saveIn(home.open(), unfinished('a', 1));
    assert.deepEqual(firstRelease(home).saves(), []);
  });

  it('moves its save only when that is resumed', async () => {
    const home = machine();
    const old = firstRelease(home);
    old.save(unfinished('a', 3), 1);
    const window = home.open();
    await window.tidy();
    assert.deepEqual([await offerIn(window), old.saves()], [unfinished('a', 3), ['a']]);
    await window.saves.resume('a');
    assert.deepEqual([old.saves(), (await offerIn(home.open()))?.moves.length], [[], 3]);
  });

  it('sees a fork if it plays on, and leaves it its moves', async () => {
    const home = machine();
    const old = firstRelease(home);
    old.save(unfinished('a', 3), 1);
    const window = home.open();
    const told: string[] = [];
    window.saves.onDidFork((id) => told.push(id));
    await window.saves.resume('a');
    old.save(branch('a', 3, 4000), 2);
    await saveIn(window, unfinished('a', 4));
    await turn();
    assert.deepEqual([told, (await window.records.add(win('a', 5000))).rank], [['a'], undefined]);
    // It would delete a save whose id is among the games that it can read.
    assert.deepEqual([old.saves(), old.games()], [['a'], []]);
  });

  it('builds an index of its own, and rewrites neither the old index nor any game', async () => {
    const home = machine();
    const first = home.open();
    for (let n = 0; n < 30; n++) await first.records.add(win(`g${n}`, 1000 + n));
    home.files.contents.set('index.json', encodeText('{"version":1,"games":[]}'));
    const theirs = () => [...home.files.contents].filter(([path]) => /^(games\/|index\.json)/.test(path));
    const before = theirs();
    const window = home.open();
    await window.tidy();
    assert.deepEqual(
      [await played(window), home.files.contents.has('index.2.jsonl'), theirs()],
      [30, true, before],
    );
  });

  it('finds the games that it imports after a reset, which our index still takes for reset', async () => {
    const home = machine();
    const first = home.open();
    for (let n = 0; n < 30; n++) await first.records.add(win(`g${n}`, 1000 + n));
    await first.tidy();
    home.files.contents.set(`resets/${home.time}.json`, encodeText('{"version":1}'));
    const again = { ...parse(home.files.contents.get('games/g0.json')), storedAt: home.time + 1 };
    home.files.contents.set('games/g0.json', encodeText(JSON.stringify(again)));
    const window = home.open();
    await window.tidy();
    assert.deepEqual([await played(window), home.paths('games')], [1, ['games/g0.json']]);
  });
});
