// Opens real VS Code with the extension loaded: the desktop one if it can be had, otherwise code-server.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { downloadAndUnzipVSCode } from '@vscode/test-electron';
import { installExtension, serve, writeUserSettings } from './codeServer';
import { CACHE, onPath } from './programs';
import { build, packageExtension } from './run';

const NEXT_STEP = 'Press F1 and run "New Minesweeper Game".';
const DOWNLOAD_TIMEOUT_MS = 10_000;

async function findDesktop(): Promise<string | undefined> {
  if (process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) return undefined;
  const installed = onPath(process.platform === 'win32' ? 'code.cmd' : 'code');
  return installed ?? downloadAndUnzipVSCode({ timeout: DOWNLOAD_TIMEOUT_MS }).catch(() => undefined);
}

function openDesktop(program: string): void {
  build();
  console.log(`Opening VS Code. ${NEXT_STEP}`);
  const args = ['--new-window', `--extensionDevelopmentPath=${process.cwd()}`];
  // Windows runs a .cmd file only through its shell.
  const shell = program.endsWith('.cmd');
  const quote = (word: string): string => (shell ? `"${word}"` : word);
  process.exitCode = spawnSync(quote(program), args.map(quote), { stdio: 'inherit', shell }).status ?? 1;
}

async function openServer(): Promise<void> {
  const profile = join(CACHE, 'profile');
  const folder = join(profile, 'workspace');
  if (!existsSync(profile)) writeUserSettings(profile, {});
  mkdirSync(folder, { recursive: true });
  installExtension(profile, packageExtension());
  const { address } = await serve(
    profile,
    ['--disable-workspace-trust', folder],
    Number(process.env.PORT ?? 8123),
  );
  console.log(`\nVS Code is at http://${address}/\n${NEXT_STEP} Ctrl+C here stops it.`);
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, () => process.exit(0));
}

findDesktop()
  .then((desktop) => (desktop ? openDesktop(desktop) : openServer()))
  .catch((error: unknown) => {
    console.error(error instanceof Error ? error.message : error);
    process.exit(1);
  });
