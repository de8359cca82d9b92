// Runs everything, or with `unit` or `vscode` only that part.
import { runMocha, runSteps, type Tally } from './mocha';
import { chromium, codeServer, debianProgram } from './programs';
import { packageExtension, runTool } from './run';

const checks = {
  ESLint: () => runTool('eslint', ['.', '--max-warnings', '0']),
  TypeScript: () => runTool('typescript', ['--build']),
  Prettier: () => runTool('prettier', ['--check', '.']),
  'Unused code': () => runTool('knip', []),
};

const unit = {
  'Unit tests': () => runMocha(['test/engine', 'test/extension', 'test/webview']),
};

const vscode = {
  'Real VS Code': (): Promise<Tally> => {
    // Installing takes longer than a test may, so it is done first.
    codeServer();
    chromium();
    debianProgram(['pgrep'], ['procps']);
    process.env.VSIX = packageExtension();
    // The workbench has races of its own on a busy machine. A second try is reported.
    return runMocha(['test/vscode'], { timeout: 180_000, reporter: 'spec', retries: 1 });
  },
};

const part = process.argv[2];
void runSteps(part === 'unit' ? unit : part === 'vscode' ? vscode : { ...checks, ...unit, ...vscode });
