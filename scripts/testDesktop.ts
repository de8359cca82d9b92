// Runs test/host in desktop VS Code.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { downloadAndUnzipVSCode, runTests } from '@vscode/test-electron';
import { bundleHostSuite } from './hostSuite';
import { build } from './run';

async function desktopVSCode(): Promise<string> {
  if (process.env.VSCODE_PATH) return process.env.VSCODE_PATH;
  try {
    return await downloadAndUnzipVSCode(process.env.VSCODE_VERSION ?? 'stable');
  } catch (error) {
    throw new Error(
      `Desktop VS Code could not be downloaded from update.code.visualstudio.com (${messageOf(error)}).\n` +
        'Allow that host, or set VSCODE_PATH to the executable of an installed VS Code.\n' +
        '"npm run test:vscode" runs the same suite in code-server, and needs neither.',
      { cause: error },
    );
  }
}

async function main(): Promise<void> {
  const vscodeExecutablePath = await desktopVSCode();
  build();
  // A profile in the checkout can make the path of VS Code's socket too long.
  const profile = mkdtempSync(join(tmpdir(), 'mines-'));
  try {
    await runTests({
      vscodeExecutablePath,
      extensionDevelopmentPath: resolve('.'),
      extensionTestsPath: bundleHostSuite('out'),
      launchArgs: ['--disable-extensions', `--user-data-dir=${profile}`],
    });
  } finally {
    rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
  }
}

function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

main().catch((error: unknown) => {
  console.error(messageOf(error));
  process.exitCode = 1;
});
