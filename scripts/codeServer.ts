// Real VS Code, served on loopback from a profile of its own.
import { execFileSync, spawn } from 'node:child_process';
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { delimiter, dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { codeServer } from './programs';

export interface Server {
  /** Host and port. */
  readonly address: string;
  readonly pid: number;
  /** Says why it has stopped, with the last that it wrote. */
  readonly ended: Promise<string>;
  stop(): void;
}

const START_TIMEOUT_MS = 60_000;

export function writeUserSettings(profile: string, settings: Record<string, unknown>): void {
  const quiet = {
    'workbench.startupEditor': 'none',
    'workbench.secondarySideBar.defaultVisibility': 'hidden',
    'chat.disableAIFeatures': true,
    'typescript.disableAutomaticTypeAcquisition': true,
  };
  mkdirSync(join(profile, 'data/User'), { recursive: true });
  writeFileSync(join(profile, 'data/User/settings.json'), JSON.stringify({ ...quiet, ...settings }, null, 2));
}

export function installExtension(profile: string, vsix: string): void {
  const { program, args, env } = command(profile);
  // The checkout's path may have a space in it.
  const copy = join(profile, 'install.vsix');
  copyFileSync(vsix, copy);
  execFileSync(program, [...args, '--install-extension', copy, '--force'], { env, stdio: 'pipe' });
}

/** The browser keeps `globalState` by address, so a profile that is to last should ask for the same port each time. */
export async function serve(profile: string, extraArgs: readonly string[], wantedPort = 0): Promise<Server> {
  const { program, args, env } = command(profile);
  const address = `127.0.0.1:${await freePort(wantedPort)}`;
  const options = ['--bind-addr', address, '--auth', 'none', '--disable-telemetry', '--disable-update-check'];
  const server = spawn(program, [...args, ...options, ...extraArgs], {
    env,
    detached: true,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  let output = '';
  for (const stream of [server.stdout, server.stderr])
    stream.on('data', (text: Buffer) => (output = (output + String(text)).slice(-2000)));
  const ended = new Promise<string>((resolve) => {
    server.once('error', ({ message }) => resolve(`${program} could not be started (${message}).`));
    server.once('close', (code, signal) =>
      resolve(`${program} ended with ${signal ?? `exit code ${code}`}.\n${output}`),
    );
  });
  const { pid } = server;
  if (pid === undefined) throw new Error(await ended);
  const stop = (): void => {
    process.off('exit', stop);
    try {
      process.kill(-pid, 'SIGKILL');
    } catch {
      // It has gone already.
    }
  };
  process.once('exit', stop);

  for (const deadline = Date.now() + START_TIMEOUT_MS; Date.now() < deadline; await sleep(100)) {
    if (server.exitCode !== null || server.signalCode !== null) {
      stop();
      throw new Error(await ended);
    }
    const reply = await fetch(`http://${address}/healthz`).catch(() => undefined);
    if (reply?.ok) return { address, pid, ended, stop };
  }
  stop();
  throw new Error(`${program} did not answer at ${address}.\n${output}`);
}

function command(profile: string): { program: string; args: string[]; env: NodeJS.ProcessEnv } {
  const program = codeServer();
  return {
    program,
    args: [
      '--config',
      join(profile, 'config.yaml'),
      '--user-data-dir',
      join(profile, 'data'),
      '--extensions-dir',
      join(profile, 'extensions'),
    ],
    // conda-forge's build needs the Node that sits beside it. With no gallery, it makes no request of its own.
    env: {
      ...process.env,
      PATH: dirname(program) + delimiter + (process.env.PATH ?? ''),
      EXTENSIONS_GALLERY: '{}',
    },
  };
}

function freePort(wanted: number): Promise<number> {
  return new Promise((resolve) => {
    const probe = createServer().listen(wanted, '127.0.0.1', () => {
      const { port } = probe.address() as AddressInfo;
      probe.close(() => resolve(port));
    });
    probe.once('error', () => resolve(freePort(0)));
  });
}
