// Opens real VS Code with the extension loaded: the desktop one if it can be had, otherwise code-server.
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { installExtension, serve, writeUserSettings } from './codeServer';
import { THIS_COMPUTER, everydayVSCode, launch } from './desktop';
import { CACHE, codeServer } from './programs';
import { build, messageOf, packageExtension } from './run';

const NEXT_STEP = 'Press F1 and run "New Minesweeper Game".';

async function start(): Promise<void> {
  const desktop = await everydayVSCode(THIS_COMPUTER).catch((error: unknown) =>
    console.log(`${messageOf(error)}\nTrying code-server, which is VS Code in a browser.`),
  );
  if (!desktop) return openServer();
  build();
  console.log(`Opening ${desktop}. ${NEXT_STEP}`);
  launch(desktop, ['--new-window']);
}

async function openServer(): Promise<void> {
  codeServer();
  const profile = join(CACHE, 'profile');
  const folder = join(profile, 'workspace');
  if (!existsSync(profile)) writeUserSettings(profile, {});
  mkdirSync(folder, { recursive: true });
  installExtension(profile, packageExtension());
  const { address, ended } = await serve(
    profile,
    ['--disable-workspace-trust', folder],
    Number(process.env.PORT ?? 8123),
  );
  console.log(`\nVS Code is at http://${address}/\n${NEXT_STEP} Ctrl+C here stops it.`);
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, () => process.exit(0));
  throw new Error(await ended);
}

start().catch((error: unknown) => {
  console.error(messageOf(error));
  process.exit(1);
});
