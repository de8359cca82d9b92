import assert from 'node:assert/strict';
import { resolve } from 'node:path';
import { debianProgram } from '../../scripts/programs';
import { testPlan } from '../../scripts/testPlan';
import { runScript, standIns } from './standIns';

describe('"npm test"', () => {
  const { file } = standIns();
  const everywhere = ['Unit tests', 'ESLint', 'TypeScript', 'Prettier', 'Unused code'];

  for (const [platform, steps, leftOut] of [
    ['linux', ['Scripts', 'VS Code in a browser'], /^Desktop VS Code: .*test:desktop.*$/],
    ['darwin', ['Scripts', 'Desktop VS Code', 'Package'], /^VS Code in a browser: .*Linux.*$/],
    ['win32', ['Desktop VS Code', 'Package'], /^Scripts: .*WSL.*\nVS Code in a browser: .*WSL.*$/],
  ] as const)
    it(`runs what it can on ${platform}, and says what it leaves out`, () => {
      assert.deepEqual(testPlan(platform).steps, [...everywhere, ...steps]);
      assert.match(testPlan(platform).leftOut.join('\n'), leftOut);
    });

  it('gives advice that fits the system', () => {
    const missing = (platform) => () => debianProgram(['no-such-program'], ['package'], platform);
    assert.throws(missing('darwin'), /brew install no-such-program$/);
    assert.throws(missing('win32'), /PATH\. Install it/);
  });

  function run(steps: string) {
    const mocha = JSON.stringify(resolve('scripts/mocha.ts'));
    const script = `const { runSteps, runMocha } = require(${mocha}); runSteps(${steps}, ['Desktop: no display']);`;
    const { status, stdout } = runScript(file('run.cjs', script));
    return { status, stdout, lastLine: stdout.trimEnd().split('\n').at(-1) };
  }

  it('ends with the counts, after what was left out', () => {
    const { status, stdout } = run('{ a: () => true, b: async () => ({ passed: 4, failed: 0 }) }');
    assert.match(stdout, /Left out on this system\nDesktop: no display\n\n5 passed, 0 failed\n$/);
    assert.equal(status, 0);
  });

  it('fails for a step that throws or never finishes, and for a test that is skipped or would pass next time', () => {
    const tests = (name, text) => `() => runMocha([${JSON.stringify(file(`${name}.test.ts`, text))}])`;
    const flaky = tests(
      'flaky',
      `let n = 0; it('a', () => {}); it('b', () => { if (n++ === 0) throw Error(); });`,
    );
    const skipped = tests('skipped', `it('a', () => {}); it('b', function () { this.skip(); });`);
    const { status, lastLine } = run(
      `{ a: () => { throw Error(); }, b: ${flaky}, c: ${skipped}, d: () => new Promise(() => {}) }`,
    );
    assert.deepEqual([status, lastLine], [1, '2 passed, 4 failed']);
  });
});
