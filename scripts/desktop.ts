// Finds and starts desktop VS Code. @vscode/test-electron only downloads it: version 2.5 looks for the
// macOS program under its old name, and on Windows splits arguments at spaces. Version 3 needs Node 22.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { downloadAndUnzipVSCode } from '@vscode/test-electron';
import type { Tally } from './mocha';
import { onPath } from './programs';
import { messageOf } from './run';

/** What differs from one computer to the next, so that a test can stand in for it. */
export interface Computer {
  readonly platform: NodeJS.Platform;
  readonly env: NodeJS.ProcessEnv;
  /** Gives the path that @vscode/test-electron takes for the program's. */
  download(version: string): Promise<string>;
}

export const THIS_COMPUTER: Computer = {
  platform: process.platform,
  env: process.env,
  download: (version) => downloadAndUnzipVSCode(version),
};

/** The VS Code that a developer uses, or else a downloaded one. */
export async function everydayVSCode(computer: Computer): Promise<string> {
  const { platform, env } = computer;
  const installed =
    onPath([platform === 'win32' ? 'code.cmd' : 'code'], env) ??
    (platform === 'darwin' ? [join(env.HOME ?? '', MAC_APP), `/${MAC_APP}`].find(existsSync) : undefined);
  return installed && !env.VSCODE_PATH ? programAt(installed) : pinnedVSCode(computer);
}

const MAC_APP = 'Applications/Visual Studio Code.app';

/** The one that `VSCODE_PATH` names, or else a download of `VSCODE_VERSION`. */
export async function pinnedVSCode({ platform, env, download }: Computer): Promise<string> {
  if (platform === 'linux' && !env.DISPLAY && !env.WAYLAND_DISPLAY)
    throw new Error('Desktop VS Code needs a display, and there is none.');
  if (env.VSCODE_PATH) return programAt(env.VSCODE_PATH);
  const path = await download(env.VSCODE_VERSION ?? 'stable').catch((error: unknown) => {
    throw new Error(
      `Desktop VS Code could not be downloaded from update.code.visualstudio.com (${messageOf(error)}).\n` +
        'Allow that host, or set VSCODE_PATH to an installed VS Code.',
    );
  });
  return programAt(path);
}

/** A macOS bundle names its own program, which was `Electron` until 2026. */
function programAt(path: string): string {
  const bundle = /^(.*\.app)(\/?$|[\\/]Contents[\\/]MacOS[\\/])/.exec(path)?.[1];
  if (!bundle) return path;
  const plist = readFileSync(join(bundle, 'Contents/Info.plist'), 'utf8');
  const name = /<key>CFBundleExecutable<\/key>\s*<string>([^<]+)/.exec(plist)?.[1];
  if (!name) throw new Error(`${bundle} does not name its program.`);
  return join(bundle, 'Contents/MacOS', name);
}

/** Runs VS Code with this checkout as its extension. Throws, saying why, unless it exits with 0. */
export function launch(program: string, args: readonly string[], env: NodeJS.ProcessEnv = {}): void {
  // Windows runs a .cmd file only through its shell, which splits unquoted words at spaces.
  const shell = /\.cmd$/i.test(program);
  const [command, ...words] = [program, ...args, `--extensionDevelopmentPath=${resolve('.')}`].map((word) =>
    shell ? `"${word}"` : word,
  );
  const { error, status, signal } = spawnSync(command, words, {
    stdio: 'inherit',
    shell,
    // Inherited from an editor that runs this script, it would start VS Code as plain Node.
    env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined, ...env },
  });
  if (error) throw new Error(`${program} could not be started (${error.message}).`);
  if (status !== 0) throw new Error(`${program} ended with ${signal ?? `exit code ${status}`}.`);
}

/** Runs the bundled test/host in a throwaway profile. Only the suite's own report counts as a pass. */
export function runHostSuite(program: string, suite: string): Tally {
  // A profile in the checkout can make the path of VS Code's socket too long.
  const profile = mkdtempSync(join(tmpdir(), 'mines-'));
  const report = join(profile, 'report.json');
  const args = [
    ...['--no-sandbox', '--disable-gpu-sandbox', '--disable-updates', '--disable-workspace-trust'],
    ...['--skip-welcome', '--skip-release-notes'],
    `--user-data-dir=${join(profile, 'data')}`,
    `--extensions-dir=${join(profile, 'extensions')}`,
    `--extensionTestsPath=${suite}`,
  ];
  const tally = (): Tally | undefined =>
    existsSync(report) ? (JSON.parse(readFileSync(report, 'utf8')) as Tally) : undefined;
  try {
    launch(program, args, { HOST_SUITE_REPORT: report });
    return tally() ?? fail(`${program} ended without running the tests. Is it a launcher, such as bin/code?`);
  } catch (error) {
    // VS Code exits with 1 for a failed test too, and the report says more.
    const reported = tally();
    if (reported?.failed) return reported;
    throw error;
  } finally {
    rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
  }
}

function fail(message: string): never {
  throw new Error(message);
}
