// A window takes about ten seconds to start, so tests share one.
import { mkdirSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { startVSCode, type Options, type VSCode } from './workbench';

export interface Shared {
  vscode: VSCode;
  page: Page;
}

export interface SharedOptions extends Options {
  /** Arranges each new window. Use it in place of a `before` hook, which a replaced window would miss. */
  setUp?: (shared: Shared) => unknown;
  /** What the window opens, in place of the workspace. */
  query?: string;
}

/** One window for a whole `describe`. */
export const sharedWindow = (options: SharedOptions = {}) => windowForSuites(options)();

/**
 * Gives a function that any number of `describe` blocks can call to get the same window.
 * A failed test leaves a screenshot in out/failures, and the next test gets a new window and profile.
 */
export function windowForSuites({ setUp, query, ...options }: SharedOptions) {
  const shared = {
    /** For a test that needs a profile in which nothing has happened yet. */
    async renew() {
      isReady = false;
      await start();
    },
  } as Shared & { renew(): Promise<void> };
  let isReady = false;
  let suitesLeft = 0;
  const place = stops.push(stop);

  async function start() {
    if (isReady) return;
    await stop();
    shared.vscode = await startVSCode(options);
    shared.page = await shared.vscode.openWindow(query);
    await setUp?.(shared);
    isReady = true;
  }

  async function stop() {
    isReady = false;
    await shared.vscode?.stop();
  }

  return () => {
    suitesLeft++;
    places.set(before(start).parent, place);
    beforeEach(start);
    afterEach(async function () {
      if (this.currentTest?.state === 'passed') return;
      isReady = false;
      await photograph(shared.vscode, this.currentTest?.title ?? 'hook');
    });
    after(async () => --suitesLeft === 0 && stop());
    return shared;
  };
}

// The suites of a window run one after another, so that it is closed before the next one opens.
const places = new Map<Mocha.Suite, number>();
before(function () {
  this.test.parent.suites.sort((a, b) => (places.get(a) ?? 0) - (places.get(b) ?? 0));
});

// With `-g`, some suites never run, and their window would be left open.
const stops: (() => Promise<void>)[] = [];
after(() => Promise.all(stops.map((stop) => stop())));

async function photograph({ context }: VSCode, title: string) {
  mkdirSync('out/failures', { recursive: true });
  const name = title.replace(/\W+/g, '-').slice(0, 60);
  for (const [index, page] of context.pages().entries()) {
    const path = `out/failures/${name}${index === 0 ? '' : `-${index + 1}`}.png`;
    // A hook that throws would end the whole suite.
    await page.screenshot({ path, timeout: 10_000 }).catch(() => console.log(`No screenshot for ${path}.`));
  }
}
