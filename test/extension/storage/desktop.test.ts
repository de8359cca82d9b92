// The Node host's files, in a real folder, beside a stand-in for the desktop's `workspace.fs`.
import assert from 'node:assert/strict';
import fs from 'node:fs/promises';
import Module from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { encodeText } from '../../../src/engine/formats/text';
import { nodeFiles } from '../../../src/extension/node/files';
import { closeWindows, machine, offerIn, played, ranked, saveIn, unfinished, win } from './support';

const userData = (fsPath: string) => ({ scheme: 'vscode-userdata', fsPath });

/** As in VS Code's source: the scheme maps to the same path on the disk, and a failed listing is empty. */
function desktopApi() {
  class FileSystemError extends Error {
    code = 'FileNotFound';
  }
  const orMissing = (work) =>
    work.catch((error) => Promise.reject(error.code === 'ENOENT' ? new FileSystemError() : error));
  const makeParent = ({ fsPath }) => fs.mkdir(dirname(fsPath), { recursive: true });
  const api = {
    stat: ({ fsPath }) => orMissing(fs.stat(fsPath)),
    readFile: ({ fsPath }) => orMissing(fs.readFile(fsPath)),
    writeFile: (uri, bytes) => makeParent(uri).then(() => fs.writeFile(uri.fsPath, bytes)),
    delete: ({ fsPath }) => orMissing(fs.unlink(fsPath)),
    createDirectory: ({ fsPath }) => fs.mkdir(fsPath, { recursive: true }),
    readDirectory: async ({ fsPath }) => (await fs.readdir(fsPath).catch(() => [])).map((name) => [name, 1]),
    async rename(from, to) {
      if (await fs.stat(to.fsPath).catch(() => false)) throw new Error('FileExists');
      await makeParent(to);
      await fs.rename(from.fsPath, to.fsPath);
    },
  };
  const Uri = { joinPath: ({ fsPath }, path) => userData(join(fsPath, path)) };
  return { FileSystemError, FileType: { File: 1 }, Uri, workspace: { fs: api } };
}

/** The files of a released window, which go through `workspace.fs`. */
function releasedFiles(root) {
  const loader = Module as unknown as { _load: (name: string, ...rest: unknown[]) => unknown };
  const load = loader._load;
  loader._load = (name, ...rest) => (name === 'vscode' ? desktopApi() : load(name, ...rest));
  try {
    const { vscodeFiles } = Module.createRequire(__filename)('../../../src/extension/storage/vscodeFiles');
    return { ...vscodeFiles(root), watch: () => ({ dispose: () => undefined }) };
  } finally {
    loader._load = load;
  }
}

describe('the storage folder on the desktop', () => {
  let parent: string;
  let root: ReturnType<typeof userData>;
  beforeEach(async () => {
    parent = await fs.mkdtemp(join(tmpdir(), 'minesweeper-'));
    root = userData(join(parent, 'Zoë 扫雷', 'globalStorage'));
  });
  afterEach(async () => {
    closeWindows();
    await fs.rm(parent, { recursive: true, maxRetries: 5 });
  });

  it('is the folder in which a released window keeps its games', async () => {
    const home = machine();
    const released = home.open({ files: releasedFiles(root) });
    await released.records.add(win('a', 2000));
    await saveIn(released, unfinished('b', 3));
    const updated = home.open({ files: nodeFiles(root) });
    assert.deepEqual(await offerIn(updated), unfinished('b', 3));
    assert.equal((await updated.records.add(win('c', 3000))).rank, 2);
    assert.deepEqual([await played(released), home.codes()], [2, []]);
  });

  it('says when the games cannot be listed, forgets none, and exports no empty file', async () => {
    const home = machine();
    const window = home.open({ files: nodeFiles(root) });
    await window.records.add(win('a', 2000));
    await window.tidy();
    await fs.rename(join(root.fsPath, 'games'), join(parent, 'games'));
    await fs.writeFile(join(root.fsPath, 'games'), '');
    assert.deepEqual(await releasedFiles(root).list('games'), []);
    assert.deepEqual([await played(window), await ranked(window), home.codes()], [1, ['a'], ['read-failed']]);
    await assert.rejects(window.backup.exportAll(), { code: 'export-failed' });
  });

  it('tells a window of a game that another has stored', async () => {
    const home = machine();
    const [first, second] = [home.open({ files: nodeFiles(root) }), home.open({ files: nodeFiles(root) })];
    const told = new Promise((resolve) => second.records.onDidChange(resolve));
    await first.records.add(win('a', 2000));
    await told;
    assert.equal(await played(second), 1);
  });

  it('never replaces a file, and takes a missing one for no error', async () => {
    const files = nodeFiles(root);
    assert.deepEqual(
      [
        await files.read('a/x'),
        await files.list('a'),
        await files.delete('a/x'),
        await files.rename('a/x', 'c/x'),
      ],
      [undefined, [], undefined, false],
    );
    await files.write('a/x', encodeText('first'));
    await files.write('a/y', encodeText('second'));
    assert.deepEqual([await files.rename('a/x', 'b/x'), await files.rename('a/y', 'b/x')], [true, false]);
    assert.deepEqual([String(await files.read('b/x')), await files.list('a')], ['first', ['y']]);
  });
});
