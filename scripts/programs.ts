// Finds the programs that run real VS Code, and installs them from Debian or conda-forge where it can.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';

/** code-server 4.x.y is VS Code 1.x. `CODE_SERVER_VERSION=4.99.4` is the oldest that the extension claims. */
const CODE_SERVER_VERSION = process.env.CODE_SERVER_VERSION ?? '4.114.0';

/** Outside the checkout, since code-server's launcher splits any path at a space. */
export const CACHE = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'minesweeper-vscode');

export function onPath(names: readonly string[], env = process.env): string | undefined {
  const folders = (env.PATH ?? '').split(delimiter);
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
}

export function codeServer(): string {
  if (process.env.CODE_SERVER) return process.env.CODE_SERVER;
  if (process.platform === 'win32') throw new Error('code-server has no build for Windows. It runs in WSL.');
  return condaProgram('code-server', `code-server=${CODE_SERVER_VERSION}`);
}

/** A program from conda-forge, in a folder of its own in the cache. */
export function condaProgram(name: string, spec = name): string {
  const folder = join(CACHE, spec.replace('=', '-'));
  const program = join(folder, 'bin', name);
  const args = ['create', '-y', '-q', '-p', folder, '--override-channels', '-c', 'conda-forge', spec];
  if (!existsSync(program)) run('micromamba', args);
  if (existsSync(program)) return program;
  throw new Error(
    `${name} could not be installed. Install micromamba, then run:\n  micromamba ${args.join(' ')}`,
  );
}

export function chromium(): string {
  const macChrome = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';
  return (
    process.env.CHROMIUM ??
    [macChrome].find(existsSync) ??
    debianProgram(['chromium', 'google-chrome', 'chromium-browser'], ['chromium', 'fonts-noto-cjk'])
  );
}

/** The first of these programs that is on the PATH. As root on Debian it is installed; elsewhere the error says how. */
export function debianProgram(
  names: readonly string[],
  packages: readonly string[],
  platform = process.platform,
): string {
  if (!onPath(names) && platform === 'linux' && process.getuid?.() === 0) {
    run('apt-get', ['update', '-qq']);
    run('apt-get', ['install', '-y', '-qq', ...packages]);
  }
  const program = onPath(platform === 'win32' ? names.map((name) => `${name}.exe`) : names);
  if (program) return program;
  const advice: Partial<Record<NodeJS.Platform, string>> = {
    linux: `On Debian, run:\n  sudo apt-get install ${packages.join(' ')}`,
    darwin: `With Homebrew, run:\n  brew install ${names[0]}`,
  };
  throw new Error(`${names[0]} is not on the PATH. ${advice[platform] ?? 'Install it, and try again.'}`);
}

function run(program: string, args: string[]): void {
  console.log(`${program} ${args.join(' ')}`);
  spawnSync(program, args, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
}
