// Real VS Code in Chromium, with the packaged extension installed in a throwaway profile.
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { chromium, type BrowserContextOptions, type Page } from 'playwright-core';
import { installExtension, serve, writeUserSettings } from '../../../scripts/codeServer';
import { manifestIn } from '../../../scripts/manifest';
import { chromium as chromiumPath } from '../../../scripts/programs';
import { installCommandListener } from './commands';
import { OWN_ORIGIN_FLAGS, relayWithOwnOrigins } from './ownOrigins';
import { slowLinkTo } from './slowLink';
import { PATIENCE_MS, until } from './until';

export { until };

export const EXTENSION_ID = 'minesweeper.minesweeper';

/** A busy machine takes this long to load a window. */
const START_MS = 90_000;

const QUIET_BROWSER = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
  '--disable-gpu',
];

/** Work of VS Code's own that only slows a test down. */
const QUIET_WORKBENCH = {
  'remote.autoForwardPorts': false,
  'git.enabled': false,
  'extensions.autoCheckUpdates': false,
  'extensions.ignoreRecommendations': true,
  'editor.cursorBlinking': 'solid',
  'editor.minimap.enabled': false,
  // Coloured alike, and without the language server.
  'files.associations': { '*.ts': 'swift' },
};

export interface Options {
  settings?: Record<string, unknown>;
  /** Files of the workspace, by their path in it. */
  files?: Record<string, string | Uint8Array>;
  browser?: BrowserContextOptions;
  /** The .vsix files to install; by default ours, and the one that `execute` needs. */
  extensions?: string[];
  /** Changes the profile before the server starts, and gives any more arguments for it. */
  prepare?: (profile: string) => string[];
  untrusted?: boolean;
  /** Plain code-server, whose webviews share the workbench's origin. */
  sharedOrigin?: boolean;
  /** Puts `link` between the browser and the server. A test then sets its delay. */
  slowLink?: boolean;
}

export function ourPackage() {
  const { name, version } = manifestIn('.');
  return process.env.VSIX ?? resolve(`${name}-${version}.vsix`);
}

const installations = new Map<string, string>();

/** VS Code installs each set of packages once in a run, and every profile gets a copy of the result. */
function install(profile: string, packages: string[]) {
  let original = installations.get(packages.join());
  if (!original) {
    const folder = (original = mkdtempSync(join(tmpdir(), 'minesweeper-')));
    process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
    for (const vsix of packages) installExtension(folder, vsix);
    installations.set(packages.join(), folder);
  }
  cpSync(join(original, 'extensions'), join(profile, 'extensions'), { recursive: true });
  const list = join(profile, 'extensions/extensions.json');
  writeFileSync(list, readFileSync(list, 'utf8').replaceAll(original, profile));
}

export async function startVSCode(options: Options = {}) {
  const profile = mkdtempSync(join(tmpdir(), 'minesweeper-'));
  const folder = join(profile, 'workspace');
  mkdirSync(folder);
  for (const [name, content] of Object.entries(options.files ?? {})) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  const configure = (settings: Record<string, unknown>) =>
    writeFileSync(join(folder, '.vscode/settings.json'), JSON.stringify(settings));
  mkdirSync(join(folder, '.vscode'), { recursive: true });
  if (!options.files?.['.vscode/settings.json']) configure({});
  writeUserSettings(profile, { ...QUIET_WORKBENCH, ...options.settings });
  install(profile, options.extensions ?? [ourPackage()]);
  const server = await serve(profile, [
    ...(options.untrusted ? [] : ['--disable-workspace-trust']),
    ...(options.prepare?.(profile) ?? []),
  ]);

  const link = options.slowLink ? await slowLinkTo(server.address) : undefined;
  const relay = options.sharedOrigin ? undefined : await relayWithOwnOrigins((link ?? server).address);
  const { address } = relay ?? link ?? server;

  const browser = await chromium.launch({
    executablePath: chromiumPath(),
    args: [
      ...QUIET_BROWSER,
      ...(relay ? OWN_ORIGIN_FLAGS : []),
      // Playwright's emulation of the scale does not reach a webview in a process of its own.
      `--force-device-scale-factor=${options.browser?.deviceScaleFactor ?? 1}`,
    ],
    ignoreDefaultArgs: ['--hide-scrollbars'],
  });
  // Pages of one context are windows of one profile: they share globalState.
  const context = await browser.newContext({
    viewport: { width: 1280, height: 800 },
    permissions: ['clipboard-read', 'clipboard-write'],
    ...options.browser,
  });
  context.setDefaultTimeout(PATIENCE_MS);
  context.setDefaultNavigationTimeout(START_MS);
  if (!options.extensions) installCommandListener(profile, context);
  // tsx wraps named functions in this helper, also those that are sent to the page.
  await context.addInitScript('globalThis.__name = (value) => value');

  let isStopped = false;
  return {
    profile,
    folder,
    server,
    link,
    /** The host and port that a window opens. */
    address,
    context,
    storage: join(profile, 'data/User/globalStorage', EXTENSION_ID),
    /** Replaces the workspace's settings. VS Code watches that file, but not the user's. */
    configure,
    async openWindow(query = `folder=${encodeURIComponent(folder)}`) {
      const page = await context.newPage();
      await page.goto(`http://${address}/?${query}`);
      await workbenchReady(page);
      return page;
    },
    async stop() {
      if (isStopped) return;
      isStopped = true;
      await browser.close();
      relay?.close();
      link?.close();
      server.stop();
      rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}

export type VSCode = Awaited<ReturnType<typeof startVSCode>>;

export async function workbenchReady(page: Page) {
  await page.waitForFunction(() => performance.getEntriesByName('code/didLoadExtensions').length > 0, null, {
    timeout: START_MS,
  });
}

export async function reload(page: Page) {
  await page.reload();
  await workbenchReady(page);
}

export const quickInput = (page: Page) => page.locator('.quick-input-widget input[type=text]');

export async function pick(page: Page, label: string) {
  await page.locator('.quick-input-list .monaco-list-row', { hasText: label }).first().click();
}

/** One press of F1. It waits first, as VS Code hands a webview that was just revealed the focus 50 ms later. */
export async function openPalette(page: Page) {
  await page.evaluate(() => new Promise((done) => setTimeout(() => requestAnimationFrame(done), 100)));
  await page.keyboard.press('F1');
  await page.locator('.quick-input-widget input:focus').waitFor();
}

/** Runs a command by its palette title, as a user does. */
export async function runCommand(page: Page, title: string) {
  await openPalette(page);
  await quickInput(page).fill(`>${title}`);
  await pick(page, title);
}

/** The frame of the visible webview that holds `selector`. It is replaced whenever the webview is rebuilt. */
export function webviewWith(page: Page, selector: string) {
  return until(async () => {
    for (const frame of page.frames().slice(1)) {
      const holder = frame.parentFrame()?.frameElement();
      const isShown = await holder?.then((element) => element.isVisible()).catch(() => false);
      if (
        isShown &&
        (await frame
          .locator(selector)
          .first()
          .isVisible()
          .catch(() => false))
      )
        return frame;
    }
    return undefined;
  }, `a webview with ${selector}`);
}
