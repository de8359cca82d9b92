import assert from 'node:assert/strict';
import { mock } from 'node:test';
import { BRIEF_MS } from '../../../src/extension/builds/buildList';
import { Builds } from '../../../src/extension/builds/builds';
import { Watcher } from '../../../src/extension/builds/watcher';
import { standInWorkbench } from './standIn';

describe('builds', () => {
  let code: ReturnType<typeof standInWorkbench>;
  let builds: Builds;
  let interruptions: number;
  let gameHasKeyboard: boolean;
  /** What a panel would hold: the activity as of the last change that it was told of. */
  let told;

  function watch(watcher = new Watcher(code.api)) {
    builds = new Builds(code.api, watcher, () => gameHasKeyboard);
    watcher.dispose();
    told = builds.activity;
    builds.onDidChange((interrupts) => {
      interruptions += Number(interrupts);
      told = builds.activity;
    });
  }

  beforeEach(() => {
    mock.timers.enable({ apis: ['setTimeout', 'Date'], now: 1e6 });
    code = standInWorkbench();
    interruptions = 0;
    watch();
    enterGame();
  });
  afterEach(() => mock.timers.reset());

  const wait = (ms = BRIEF_MS) => mock.timers.tick(ms);
  const line = () => told && [told.label, told.state, told.exitCode].join(' ').trim();

  function enterGame() {
    builds.setPlayerPresent(true);
    gameHasKeyboard = true;
  }

  /** Leaves only the watcher running, and gives a function that opens the game. */
  function beforeTheGame() {
    builds.dispose();
    const watcher = new Watcher(code.api);
    return async () => {
      watch(watcher);
      enterGame();
      await Promise.resolve();
      wait(0);
    };
  }

  function finish(build, exitCode?) {
    wait();
    build.exit(exitCode);
    return build;
  }

  describe('while they run', () => {
    for (const command of ['node build.js', './build.sh', 'python3 train.py', 'npm ci'])
      it(`shows and times ${command}, begun before the game was opened`, async () => {
        const loadGame = beforeTheGame();
        code.type(command, code.openTerminal({ name: 'node' }));
        wait(7000);
        await loadGame();
        assert.deepEqual([line(), builds.activity?.elapsed], [`${command} running`, 7000]);
      });

    it('takes over from the watcher what still runs, with its times, order and terminals', async () => {
      const loadGame = beforeTheGame();
      finish(code.type('make done'), 1);
      const older = code.type('make older');
      wait(1000);
      const task = await code.runTask('compile', { terminal: code.openTerminal() });
      wait(6000);
      await loadGame();
      assert.deepEqual([line(), told.elapsed, told.moreRunning], ['compile running', 6000, 1]);
      builds.reveal();
      assert.deepEqual(code.revealed, [task.terminal]);
      older.exit(2);
      assert.deepEqual([line(), told.elapsed], ['make older failed 2', 7000]);
    });

    it('counts the five seconds of a command from before the game was opened', async () => {
      const loadGame = beforeTheGame();
      code.type('make');
      wait(3000);
      await loadGame();
      wait(1999);
      assert.equal(line(), null);
      wait(1);
      assert.equal(line(), 'make running');
    });

    it('finds a debugger that stopped before the game was opened', async () => {
      const loadGame = beforeTheGame();
      code.api.debug.activeStackItem = { frameId: 1, session: { name: 'Run' } };
      await loadGame();
      assert.equal(line(), 'Run breakpoint');
    });

    it('takes nothing from a title', () => {
      code.openTerminal({ name: 'make' });
      watch();
      assert.equal(line(), null);
    });

    it("does not take a command's terminal for that of a task with the same name", async () => {
      const make = code.type('make', code.openTerminal({ name: 'make' }));
      (await code.runTask('make', { execution: {}, terminal: code.openTerminal() })).exit(0);
      finish(make, 2);
      assert.equal(line(), 'make failed 2');
    });

    it('leaves out a dev server, a watch task and a short command', async () => {
      code.type('npm run dev');
      await code.runTask('typecheck', { isBackground: true });
      code.type('ls').exit(1);
      wait();
      assert.equal(line(), null);
    });

    it('shows the newest, and counts a shell task once', async () => {
      code.type('./unusual-server');
      wait();
      await code.runTask('compile');
      wait();
      assert.deepEqual([line(), told.moreRunning], ['compile running', 1]);
    });

    it('follows a task and a command that began before the watcher', async () => {
      builds.dispose();
      const [task, command] = [await code.runTask('compile'), code.type('make')];
      watch();
      enterGame();
      assert.deepEqual([line(), told.elapsed, told.canReveal], ['compile running', undefined, true]);
      task.exit(0);
      assert.equal(line(), 'compile passed');
      command.exit(2);
      assert.equal(line(), 'make failed 2');
    });

    it('keeps a label to one short line that reads forwards', async () => {
      await code.runTask(`a\u202Eb\nc${'d'.repeat(1000)}`);
      assert.match(told.label, /^ab cd{196}…$/);
    });
  });

  describe('when they end', () => {
    for (const command of [
      'make server',
      'tsc -p server',
      'docker compose up -d --build',
      'npm run dev',
      'tsc -w',
    ])
      it(`reports ${command}, whatever its words suggest`, () => {
        finish(code.type(command), 2);
        assert.deepEqual([line(), told.elapsed, interruptions], [`${command} failed 2`, BRIEF_MS, 1]);
        finish(code.type(command), 0);
        assert.equal(line(), `${command} passed`);
      });

    it('reports a task once, whatever its name or kind', async () => {
      for (const more of [{}, { command: 'npm start' }, { isBackground: true }]) {
        finish(await code.runTask('Run server tests', more), 1);
        assert.deepEqual([line(), told.moreFailed], ['Run server tests failed 1', 0]);
      }
      assert.equal(interruptions, 3);
    });

    it('reports a brief task without interrupting', async () => {
      (await code.runTask('lint')).exit(0);
      assert.deepEqual([line(), interruptions], ['lint passed', 0]);
    });

    it("says only that an extension's own task ended, if it gives no exit code", async () => {
      finish(await code.runTask('deploy', { execution: {} }));
      assert.equal(line(), 'deploy ended');
    });

    it('says nothing of what the player stopped', async () => {
      for (const exitCode of [130, -1073741510, 148, undefined]) {
        finish(code.type('make'), exitCode);
        finish(await code.runTask('compile'), exitCode);
      }
      const { terminal } = code.type('make');
      wait();
      code.close(terminal, 'user');
      gameHasKeyboard = false;
      finish(code.type('vim notes.txt'), 0);
      const interrupted = await code.runTask('compile');
      interrupted.terminal.state.isInteractedWith = true;
      finish(interrupted, 0);
      assert.deepEqual([line(), interruptions], [null, 0]);
    });

    it('gives no exit code for PowerShell', async () => {
      finish(code.type('make', code.openTerminal({ shell: 'pwsh' })), 1);
      assert.equal(line(), 'make failed');
      builds.dismiss();
      const terminal = code.openTerminal({ shellPath: 'C:\\Windows\\PowerShell.exe' });
      finish(await code.runTask('compile', { terminal }), 1);
      assert.equal(line(), 'compile failed');
    });

    it('keeps no results for a player who was never waiting for them', () => {
      builds.setPlayerPresent(false);
      finish(code.type('make'), 1);
      enterGame();
      assert.deepEqual([line(), interruptions], [null, 0]);
    });

    it('keeps the failure of what the player was waiting for when they looked at a file', () => {
      const make = code.type('make');
      wait();
      builds.setPlayerPresent(false);
      make.exit(1);
      enterGame();
      assert.deepEqual([line(), interruptions], ['make failed 1', 0]);
    });

    it('lets a success go when the player leaves', () => {
      finish(code.type('make'), 0);
      builds.setPlayerPresent(false);
      assert.equal(line(), null);
    });
  });

  describe('a failure', () => {
    let unit;
    beforeEach(async () => (unit = finish(await code.runTask('unit'), 1)));

    it('outlasts other work, even in its own terminal', async () => {
      const lint = await code.runTask('lint', { terminal: unit.terminal });
      assert.deepEqual([line(), told.moreRunning], ['unit failed 1', 1]);
      finish(lint, 0);
      assert.equal(line(), 'unit failed 1');
      builds.dismiss();
      assert.equal(line(), null);
    });

    it('is followed by the next one', () => {
      finish(code.type('make'), 2);
      assert.deepEqual([line(), told.moreFailed], ['unit failed 1', 1]);
      builds.dismiss();
      assert.deepEqual([line(), told.moreFailed], ['make failed 2', 0]);
    });

    it('leads to its terminal, whatever that is called by then', () => {
      unit.terminal.name = 'renamed';
      code.openTerminal({ name: 'unit' });
      builds.reveal();
      assert.deepEqual([code.revealed, line()], [[unit.terminal], null]);
    });

    it('stays, with nowhere to go, if its terminal closes by itself', () => {
      code.close(unit.terminal, 'process');
      builds.reveal();
      assert.deepEqual([line(), told.canReveal, code.revealed], ['unit failed 1', false, []]);
    });

    const goes = {
      'closes its terminal': () => code.close(unit.terminal, 'user'),
      'runs it again': () => code.runTask('unit', { isBackground: true }),
    };
    for (const [way, go] of Object.entries(goes))
      it(`clears when the player ${way}`, async () => {
        await go();
        assert.equal(line(), null);
      });

    it('stays wherever the keyboard goes', () => {
      gameHasKeyboard = false;
      code.openTerminal();
      code.activate(unit.terminal);
      wait(60_000);
      assert.equal(line(), 'unit failed 1');
    });

    it('of a command clears when another is typed there, or the same one anywhere', () => {
      builds.dismiss();
      code.type('ls', finish(code.type('make'), 2).terminal).exit(0);
      assert.equal(line(), null);
      finish(code.type('make'), 2);
      code.type('make');
      assert.equal(line(), null);
    });
  });

  it('puts a breakpoint first, under the name of the session that was launched', () => {
    finish(code.type('make'), 2);
    const session = { name: 'a.js [2065]', parentSession: { name: 'My Program' } };
    code.fire('ChangeActiveStackItem', { session, frameId: 1 });
    assert.deepEqual([line(), told.moreFailed, interruptions], ['My Program breakpoint', 1, 2]);
    code.fire('ChangeActiveStackItem', { session });
    assert.equal(line(), 'make failed 2');
    code.fire('ChangeActiveStackItem', { session, frameId: 2 });
    builds.reveal();
    assert.deepEqual([code.revealed, line()], [['workbench.action.debug.callStackTop'], 'make failed 2']);
  });

  it('leaves no listener behind', () => {
    builds.dispose();
    assert.deepEqual(code.listeners(), []);
  });
});
