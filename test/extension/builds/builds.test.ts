import assert from 'node:assert/strict';
import { mock } from 'node:test';
import { Builds, LOOK_MS } from '../../../src/extension/builds/builds';
import { BRIEF_MS } from '../../../src/extension/builds/run';
import { RunHistory } from '../../../src/extension/builds/runHistory';
import { Watcher } from '../../../src/extension/builds/watcher';
import { standInWorkbench } from './standIn';

describe('builds', () => {
  let code: ReturnType<typeof standInWorkbench>;
  let builds: Builds;
  let interruptions: number;
  let gameHasKeyboard: boolean;
  /** What a panel would hold: the activity as of the last change that it was told of. */
  let told;

  let watcher: Watcher;
  let hasPlayed: boolean;
  let invitedFor: string | undefined;
  /** The workspace's memento. */
  let stored: Map<string, unknown>;

  function startWatcher() {
    const memento = {
      get: (key, none) => stored.get(key) ?? none,
      update: (key, value) => stored.set(key, value),
    };
    const invite = (build) => (invitedFor = build?.text);
    watcher = new Watcher(code.api, new RunHistory(memento), () => hasPlayed, invite);
  }

  function loadGame() {
    builds = new Builds(code.api, watcher, () => gameHasKeyboard);
    told = builds.activity;
    builds.onDidChange((interrupts) => {
      interruptions += Number(interrupts);
      told = builds.activity;
    });
  }

  beforeEach(() => {
    mock.timers.enable({ apis: ['setTimeout', 'setInterval', 'Date'], now: 1e6 });
    code = standInWorkbench();
    interruptions = 0;
    hasPlayed = true;
    stored = new Map();
    startWatcher();
    loadGame();
    enterGame();
  });
  afterEach(() => mock.timers.reset());

  const wait = (ms = BRIEF_MS + 1) => mock.timers.tick(ms);
  const line = () => told && [told.label, told.state, told.exitCode].join(' ').trim();

  function enterGame() {
    builds.setPlayerPresent(true);
    gameHasKeyboard = true;
  }

  /** Leaves only the watcher running, and gives a function that opens the game. */
  function beforeTheGame() {
    builds.dispose();
    return () => {
      loadGame();
      enterGame();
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
        const openGame = beforeTheGame();
        code.type(command, code.openTerminal({ name: 'node' }));
        wait(7000);
        openGame();
        assert.deepEqual([line(), builds.activity?.elapsed], [`${command} running`, 7000]);
      });

    it('takes over from the watcher what still runs, with its times, order and terminals', async () => {
      const openGame = beforeTheGame();
      finish(code.type('make done'), 1);
      const older = code.type('make older');
      wait(1000);
      const task = await code.runTask('compile', { terminal: code.openTerminal() });
      wait(6000);
      openGame();
      assert.deepEqual([line(), told.elapsed, told.moreRunning], ['compile running', 6000, 1]);
      builds.reveal();
      assert.deepEqual(code.revealed, [task.terminal]);
      older.exit(2);
      assert.deepEqual([line(), told.elapsed], ['make older failed 2', 7000]);
    });

    it('counts the five seconds of a command from before the game was opened', async () => {
      const openGame = beforeTheGame();
      code.type('make');
      wait(3000);
      openGame();
      wait(1999);
      assert.equal(line(), null);
      wait(2);
      assert.equal(line(), 'make running');
    });

    it('finds a debugger that stopped before the game was opened', async () => {
      const openGame = beforeTheGame();
      code.api.debug.activeStackItem = { frameId: 1, session: { name: 'Run' } };
      openGame();
      assert.equal(line(), 'Run breakpoint');
    });

    it('takes no build from a title', () => {
      code.openTerminal({ name: 'make' });
      wait();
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
      watcher.dispose();
      const [task, command] = [await code.runTask('compile'), code.type('make')];
      startWatcher();
      loadGame();
      enterGame();
      assert.deepEqual([line(), told.elapsed, told.canReveal], ['compile running', undefined, true]);
      task.exit(0);
      assert.equal(line(), 'compile passed');
      command.exit(2);
      assert.equal(line(), 'make failed 2');
    });

    it('keeps a label to one short line that reads forwards', async () => {
      await code.runTask(`a\u202Eb\nc${'d'.repeat(1000)}`);
      assert.match(told.label, /^ab; cd{195}…$/);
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
        assert.deepEqual([line(), told.elapsed, interruptions], [`${command} failed 2`, BRIEF_MS + 1, 1]);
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
      for (const exitCode of [130, -1073741510, 141, 148, undefined]) {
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

    it('says that what SIGTERM stopped has ended, and does not keep that', () => {
      finish(code.type('make'), 143);
      assert.equal(line(), 'make ended');
      builds.setPlayerPresent(false);
      assert.equal(line(), null);
    });

    it("takes a dev server's end in PowerShell for Ctrl+C, unless the game has the keyboard", () => {
      const terminal = code.openTerminal({ shell: 'pwsh' });
      gameHasKeyboard = false;
      finish(code.type('npm run dev', terminal), 1);
      assert.equal(line(), null);
      gameHasKeyboard = true;
      finish(code.type('npm run dev', terminal), 1);
      assert.equal(line(), 'npm run dev failed');
    });

    it('neither hides nor praises a task whose exit code 0 may be from Ctrl+C', async () => {
      const terminal = code.openTerminal({ name: 'compile', isTask: true });
      terminal.state.isInteractedWith = true;
      const run = async (ms) => {
        const task = await code.runTask('compile', { terminal });
        wait(ms);
        task.exit(0);
        return line();
      };
      assert.equal(await run(20_000), 'compile passed');
      gameHasKeyboard = false;
      assert.deepEqual([await run(6000), await run(19_000)], ['compile ended', 'compile passed']);
    });

    it('keeps the command line that fish gave at the start', () => {
      finish(code.type('make', code.openTerminal({ shell: 'fish' })), 2);
      assert.equal(line(), 'make failed 2');
    });

    it('reports a command that ran through a reload, without a time and without its output', () => {
      const event = {
        terminal: code.openTerminal({ name: 'bash' }),
        execution: { commandLine: { value: 'makecc -o app app.capp.c:1: error', confidence: 1 } },
      };
      code.fire('StartTerminalShellExecution', event);
      code.fire('EndTerminalShellExecution', { ...event, exitCode: 2 });
      assert.deepEqual([line(), told.elapsed, interruptions], ['bash failed 2', undefined, 1]);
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

    it('gives way to newer work, even in its own terminal, and is there again after it', async () => {
      wait(1);
      const lint = await code.runTask('lint', { terminal: unit.terminal });
      assert.deepEqual([line(), told.moreFailed, told.canReveal], ['lint running', 1, true]);
      finish(lint, 0);
      assert.deepEqual([line(), told.moreFailed], ['lint passed', 1]);
      builds.dismiss();
      assert.equal(line(), 'unit failed 1');
    });

    it('waits behind a newer one', () => {
      finish(code.type('make'), 2);
      assert.deepEqual([line(), told.moreFailed], ['make failed 2', 1]);
      builds.dismiss();
      assert.deepEqual([line(), told.moreFailed], ['unit failed 1', 0]);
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

  /** Runs a command for so many seconds each time, and gives the line as it is 5 seconds into one more run. */
  function lineAfter(command, seconds, exitCode = 0) {
    for (const length of seconds) {
      const run = code.type(command);
      wait(length * 1000);
      run.exit(exitCode);
    }
    const next = code.type(command);
    wait();
    const shown = told;
    code.fire('CloseTerminal', next.terminal);
    return shown;
  }

  describe('the usual time', () => {
    const cases = {
      'is unknown at the first run': [[], undefined],
      'is known at the second': [[80], 80_000],
      'is the median, which one slow run does not move': [[60, 300, 62], 62_000],
      'follows the last five runs': [[10, 10, 10, 10, 10, 60, 61, 62, 63], 61_000],
      'is unknown where two runs disagree wildly': [[10, 60], undefined],
      'is unknown where many do': [[8, 60, 9, 70, 10], undefined],
      'leaves out runs that had nothing to do': [[1, 60, 1, 1], 60_000],
    };
    for (const [rule, [seconds, usual]] of Object.entries(cases))
      it(rule, () => assert.equal(lineAfter('make', seconds).usualTime, usual));

    it('leaves out failures and stops', () => {
      lineAfter('make', [60]);
      lineAfter('make', [6, 7], 2);
      assert.equal(lineAfter('make', [6, 7], 130).usualTime, 60_000);
    });

    it('is learnt with the game closed, for tasks too, and outlasts the window', async () => {
      builds.dispose();
      finish(await code.runTask('compile'), 0);
      code.api.tasks.taskExecutions = [];
      watcher.dispose();
      startWatcher();
      loadGame();
      await code.runTask('compile');
      assert.equal(told.usualTime, BRIEF_MS + 1);
    });

    it('belongs to one folder', () => {
      finish(code.type('npm test', code.openTerminal(), '/shop/api'), 0);
      assert.equal(lineAfter('npm test', []).usualTime, undefined);
    });

    it('is stored as numbers alone, for the last hundred commands', () => {
      for (let index = 0; index < 150; index++) finish(code.type(`make part${index}`), 0);
      assert.match(JSON.stringify(stored.get('runs')), /^[\d,[\]]+$/);
      assert.deepEqual([stored.size, stored.get('runs').length], [1, 100]);
      assert.deepEqual(
        [50, 0].map((index) => lineAfter(`make part${index}`, []).usualTime),
        [BRIEF_MS + 1, undefined],
      );
    });

    it('is not stored for someone who has never played', () => {
      hasPlayed = false;
      lineAfter('make', [60]);
      assert.equal(stored.size, 0);
    });
  });

  describe('what a command did before', () => {
    beforeEach(() => (gameHasKeyboard = false));

    it('hides one that has only been stopped, until it succeeds', () => {
      assert.equal(lineAfter('node server.js', [60], 130), null);
      finish(code.type('node server.js'), 0);
      assert.equal(line(), 'node server.js passed');
      assert.equal(lineAfter('node server.js', [60], 130).state, 'running');
    });

    it('shows one that finished by itself, whatever its words', () => {
      assert.equal(lineAfter('make dev', [20]).state, 'running');
      gameHasKeyboard = true;
      assert.equal(lineAfter('npm run dev', [20]).state, 'running');
    });

    for (const command of ['npm run dev', 'claude', 'git add -p', 'sudoedit notes.txt'])
      it(`does not take the quitting of ${command} for a success`, () =>
        assert.equal(lineAfter(command, [60]), null));
  });

  describe('the invitation', () => {
    it('is for a build that has run for 5 seconds with the game out of sight', async () => {
      builds.setPlayerPresent(false);
      code.type('npm run dev');
      const task = await code.runTask('compile');
      wait(BRIEF_MS - 1);
      assert.equal(invitedFor, undefined);
      wait(2);
      assert.equal(invitedFor, 'compile');
      builds.setPlayerPresent(true);
      assert.equal(invitedFor, undefined);
      builds.setPlayerPresent(false);
      assert.equal(invitedFor, 'compile');
      task.exit(0);
      assert.equal(invitedFor, undefined);
    });

    it("needs none of the game's code, but a player who has played", () => {
      builds.dispose();
      const invitations = [false, true].map((value) => {
        hasPlayed = value;
        code.type('make');
        wait();
        return invitedFor;
      });
      assert.deepEqual(invitations, [undefined, 'make']);
    });
  });

  describe('an agent', () => {
    let agent;
    beforeEach(() => (agent = code.type('./some-agent')));

    function title(name, ms = LOOK_MS) {
      agent.terminal.name = name;
      for (let waited = 0; waited < ms; waited += LOOK_MS) wait(LOOK_MS);
    }

    for (const [working, waiting, label] of [
      ['⠂ Fix it', '✳ Fix it', 'Fix it'],
      ['◓ Fix it', '✳ Fix it', 'Fix it'],
      ['✦  Thinking (shop)', '◇  Ready (shop)', 'Ready (shop)'],
      ['⏲  Working… (shop)', '✋  Action Required (shop)', 'Action Required (shop)'],
      ['⠋ shop', 'shop', 'shop'],
    ])
      it(`works under "${working}", and waits under "${waiting}" until it works again`, () => {
        title(working, 6000);
        assert.deepEqual([told.state, told.isAgent, told.moreRunning], ['running', true, 0]);
        title(waiting, 60_000);
        assert.deepEqual([line(), interruptions], [`${label} waiting`, 1]);
        title(working);
        assert.equal(told.state, 'running');
      });

    it('says nothing after a short turn', () => {
      title('⠂ Hello', 4000);
      title('✳ Hello', 60_000);
      assert.deepEqual([line(), interruptions], [null, 0]);
    });

    it('leads to its terminal, once', () => {
      title('⠂ Fix it', 6000);
      title('✳ Fix it');
      builds.reveal();
      wait();
      assert.deepEqual([code.revealed, line()], [[agent.terminal], null]);
    });

    it('leaves the line to a build while it works, but not once it waits', async () => {
      await code.runTask('compile');
      title('⠂ Fix it', 6000);
      assert.deepEqual([line(), told.moreRunning], ['compile running', 1]);
      title('✳ Fix it');
      assert.equal(line(), 'Fix it waiting');
      wait(1);
      await code.runTask('lint');
      assert.deepEqual([line(), told.moreWaiting], ['lint running', 1]);
    });

    it('is not looked at while the game is out of sight', () => {
      builds.setPlayerPresent(false);
      Object.defineProperty(agent.terminal, 'name', { get: () => assert.fail('The name was read.') });
      wait(60_000);
    });

    it('is waited for if it was already working when the game came', () => {
      builds.setPlayerPresent(false);
      title('⠂ Fix it');
      enterGame();
      title('✳ Fix it');
      assert.equal(line(), 'Fix it waiting');
    });

    it('is gone when it exits, though its spinner stays behind', () => {
      title('⠂ Fix it', 6000);
      agent.exit(130);
      title('⠄ Fix it', 6000);
      code.type('vim', agent.terminal);
      title('⠄ Fix it', 6000);
      title('bash');
      assert.deepEqual([line(), interruptions], [null, 0]);
    });

    it('is gone when its terminal closes', () => {
      title('⠂ Fix it', 6000);
      code.close(agent.terminal, 'user');
      wait();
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
    watcher.dispose();
    assert.deepEqual(code.listeners(), []);
  });
});
