// Runs all that can run on this system, or with `unit`, `vscode` or `desktop` only that part.
import { THIS_COMPUTER, pinnedVSCode, runHostSuite } from './desktop';
import { runMocha, runSteps, type Step } from './mocha';
import { chromium, codeServer, debianProgram } from './programs';
import { build, bundleHostSuite, packageExtension, startTool } from './run';
import { testPlan, unitFolders, type StepName } from './testPlan';

const { steps, leftOut } = testPlan(process.platform, process.argv[2]);

/** The checks start at once, and run beside the unit tests. */
const check = (name: StepName, tool: string, ...args: string[]): Step =>
  steps.includes(name) ? startTool(tool, args) : () => false;

const STEPS: Record<StepName, Step> = {
  ESLint: check('ESLint', 'eslint', '.', '--max-warnings', '0'),
  TypeScript: check('TypeScript', 'typescript', '--build'),
  Prettier: check('Prettier', 'prettier', '--check', '.'),
  'Unused code': check('Unused code', 'knip'),
  'Unit tests': () => runMocha(unitFolders()),
  Scripts: () => runMocha(['test/scripts']),
  Package: () => {
    process.env.VSIX = packageExtension();
    return runMocha(['test/vscode/package.test.ts']);
  },
  'VS Code in a browser': () => {
    // Installing takes longer than a test may, so it is done first.
    codeServer();
    chromium();
    debianProgram(['pgrep'], ['procps']);
    process.env.VSIX = packageExtension();
    return runMocha(['test/vscode'], { timeout: 180_000, reporter: 'spec' });
  },
  'Desktop VS Code': async () => {
    const program = await pinnedVSCode(THIS_COMPUTER);
    build();
    return runHostSuite(program, bundleHostSuite('out'));
  },
};

void runSteps(Object.fromEntries(steps.map((name) => [name, STEPS[name]])), leftOut);
