// Going through the palette takes half a second. To arrange a scene, a test runs commands as a key binding
// does, through a tiny extension that listens on a socket in the test's profile.
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { basename, join } from 'node:path';
import { text } from 'node:stream/consumers';
import type { BrowserContext, Page } from 'playwright-core';
import { PATIENCE_MS, until } from './until';

const MANIFEST = {
  publisher: 'test',
  name: 'commands',
  version: '1.0.0',
  engines: { vscode: '^1.0.0' },
  main: 'main.js',
  activationEvents: ['*'],
  capabilities: { untrustedWorkspaces: { supported: true } },
};

const SCRIPT = `
const { commands, workspace } = require('vscode');
exports.activate = () => {
  const path = __dirname + '/' + (workspace.workspaceFolders?.[0].name ?? 'empty') + '.sock';
  require('fs').rmSync(path, { force: true });
  require('net').createServer((socket) => {
    socket.on('error', () => {});
    require('readline').createInterface(socket).once('line', (line) =>
      commands.executeCommand(...JSON.parse(line)).then(() => socket.end('done'), (error) => socket.end(String(error))));
  }).listen(path);
};`;

const folders = new WeakMap<BrowserContext, string>();

/** Call it before the first window opens. */
export function installCommandListener(profile: string, context: BrowserContext) {
  const id = `${MANIFEST.publisher}.${MANIFEST.name}`;
  const path = join(profile, 'extensions', id);
  mkdirSync(path);
  writeFileSync(join(path, 'package.json'), JSON.stringify(MANIFEST));
  writeFileSync(join(path, MANIFEST.main), SCRIPT);
  const list = join(profile, 'extensions/extensions.json');
  const entry = { identifier: { id }, version: MANIFEST.version, location: { scheme: 'file', path } };
  writeFileSync(list, JSON.stringify([...JSON.parse(readFileSync(list, 'utf8')), entry]));
  folders.set(context, path);
}

/** Runs a command by its id, and waits for it to end. Of two windows on one folder, it reaches the newer. */
export async function execute(page: Page, id: string, ...args: unknown[]) {
  const workspace = basename(new URL(page.url()).searchParams.get('folder') ?? 'empty');
  const socket = await until(() => {
    const attempt = connect(join(folders.get(page.context()), `${workspace}.sock`));
    return once(attempt, 'connect').then(
      () => attempt,
      () => undefined,
    );
  }, 'the extension host');
  socket.setTimeout(PATIENCE_MS, () => socket.destroy(new Error(`Timed out waiting for ${id}`)));
  socket.write(`${JSON.stringify([id, ...args])}\n`);
  const answer = await text(socket);
  if (answer !== 'done') throw new Error(`${id} failed: ${answer || 'the extension host has gone'}`);
}
