import assert from 'node:assert/strict';
import { serve } from '../../scripts/codeServer';
import { everydayVSCode, launch, pinnedVSCode, runHostSuite } from '../../scripts/desktop';
import { runScript, standIns } from './standIns';

describe('starting VS Code', () => {
  const { path, program, macApp, args } = standIns();
  const offline = () => Promise.reject(new Error('no network'));
  const reporting = (passed, failed) => `echo '${JSON.stringify({ passed, failed })}' > "$HOST_SUITE_REPORT"`;

  for (const name of ['Code', 'Electron'])
    it(`finds the program ${name} in a macOS bundle, whether downloaded, named or installed`, async () => {
      const bundle = 'Applications/Visual Studio Code.app';
      const expected = macApp(bundle, name);
      const mac = { platform: 'darwin', env: {}, download: offline };
      const download = async () => path(`${bundle}/Contents/MacOS/Electron`);
      assert.equal(await pinnedVSCode({ ...mac, download }), expected);
      assert.equal(await pinnedVSCode({ ...mac, env: { VSCODE_PATH: path(bundle) } }), expected);
      assert.equal(await everydayVSCode({ ...mac, env: { HOME: path('') } }), expected);
    });

  it("keeps paths whole through the shell that Windows's code.cmd needs", async () => {
    program('Microsoft VS Code/bin/code');
    const launcher = program('Microsoft VS Code/bin/code.cmd');
    const env = { PATH: path('Microsoft VS Code/bin') };
    assert.equal(await everydayVSCode({ platform: 'win32', env, download: offline }), launcher);
    launch(launcher, ['--folder=R & D']);
    assert.deepEqual(args(), ['--folder=R & D', `--extensionDevelopmentPath=${process.cwd()}`]);
  });

  it('says why there is no desktop VS Code', async () => {
    const computer = { env: {}, download: offline };
    await assert.rejects(everydayVSCode({ ...computer, platform: 'win32' }), /no network[^]*VSCODE_PATH/);
    await assert.rejects(everydayVSCode({ ...computer, platform: 'linux' }), /needs a display/);
  });

  it('says why a program did not start, or how it ended', () => {
    assert.throws(() => launch(path('missing'), []), /missing could not be started \(.*ENOENT/);
    assert.throws(() => launch(program('code', 'exit 3'), []), /code ended with exit code 3/);
    assert.throws(() => launch(program('code', 'kill -9 $$'), []), /code ended with SIGKILL/);
  });

  it('runs the host suite from a path with a space, and takes its counts', () => {
    const suite = path('host suite.js');
    assert.deepEqual(runHostSuite(program('Code.exe', reporting(9, 0)), suite), { passed: 9, failed: 0 });
    assert.ok(args().includes(`--extensionTestsPath=${suite}`));
    const failing = program('Code.exe', `${reporting(7, 2)}; exit 1`);
    assert.deepEqual(runHostSuite(failing, suite), { passed: 7, failed: 2 });
  });

  it('does not take a quiet exit or a late crash for a pass', () => {
    assert.throws(() => runHostSuite(program('code'), 'suite.js'), /without running the tests/);
    assert.throws(
      () => runHostSuite(program('code', `${reporting(9, 0)}; exit 4`), 'suite.js'),
      /exit code 4/,
    );
  });

  it('repeats the last words of a code-server that dies', async () => {
    const { CODE_SERVER = '' } = process.env;
    process.env.CODE_SERVER = program('code-server', 'echo "out of disk" >&2; exit 2');
    try {
      await assert.rejects(serve(path('profile'), []), /exit code 2\.\nout of disk/);
    } finally {
      process.env.CODE_SERVER = CODE_SERVER;
    }
  });

  it('"npm start" opens a window on this checkout, and says so if that fails', () => {
    const { status, stdout, stderr } = runScript('scripts/start.ts', {
      DISPLAY: 'unused',
      VSCODE_PATH: program('code', 'exit 3'),
    });
    assert.deepEqual(args(), ['--new-window', `--extensionDevelopmentPath=${process.cwd()}`]);
    assert.match(stdout, /New Minesweeper Game/);
    assert.match(stderr, /ended with exit code 3/);
    assert.equal(status, 1);
  });
});
