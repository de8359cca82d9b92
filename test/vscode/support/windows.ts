// The windows that several test files share. A test deals its own board, and leaves the layout as it found it.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { localDay } from '../../../src/extension/play/daily';
import { execute } from './commands';
import { Player } from './player';
import { LAPTOP, moveTo, setUpDesk } from './rooms';
import { windowForSuites, type Shared } from './shared';
import { applySettings, openFile } from './surroundings';

/** Whichever of two far ends of the world is on another date than the host now. */
export const FAR_AWAY = [
  { zone: 'Etc/GMT-14', offset: -840 },
  { zone: 'Etc/GMT+12', offset: 720 },
].find(({ offset }) => localDay(new Date(), offset) !== localDay(new Date()));

const NO_GUESS = { 'minesweeper.noGuess': true };

const laptop = windowForSuites({
  ...LAPTOP,
  browser: { ...LAPTOP.browser, timezoneId: FAR_AWAY.zone },
  settings: NO_GUESS,
  setUp: ({ page }) => setUpDesk(page),
});

/** The game in a tab, on a laptop in a distant time zone. Random boards are no-guess, so a test can win them. */
export function onLaptop() {
  const shared = laptop();
  return Object.assign(shared, {
    /** Runs `scene` with these settings, and then takes them back. */
    async withSettings(settings: Record<string, unknown>, scene: () => Promise<unknown>) {
      await applySettings(shared, settings);
      await scene();
      await applySettings(shared, {});
    },
  });
}

/** A laptop on which each test first puts the game where it needs it. */
export const inAnyPlace = windowForSuites({
  ...LAPTOP,
  settings: NO_GUESS,
  setUp: ({ page }) => setUpDesk(page),
});

export async function startIn({ vscode, page }: Shared, location: Parameters<typeof moveTo>[2]) {
  await applySettings({ vscode, page }, { 'minesweeper.location': location });
  // "editor" means the active group, which may be one that "beside" has made.
  if (location === 'editor') await execute(page, 'workbench.action.joinAllGroups');
  await execute(page, 'minesweeper.newGame', { difficulty: 'easy' });
  return new Player(page, await moveTo(vscode, page, location));
}

/** A window with a text file beside the game, which a test may reload, close or crash. */
export const withNotes = windowForSuites({
  files: { 'notes.txt': 'notes' },
  settings: NO_GUESS,
  setUp: ({ page }) => openFile(page, 'notes.txt'),
});

export const DISPLAY_SCALE = 1.44;

/** The player has made `0` read the counter. */
const KEY_BINDINGS = [
  { key: '0', command: '-minesweeper.zoomReset' },
  { key: '0', command: 'minesweeper.readStatus', when: "minesweeper.keys == 'board'" },
];

/** A Windows PC with a scaled display and a key binding of its own, on a link that a test can slow down. */
export const onRemotePc = windowForSuites({
  browser: {
    // VS Code takes the system from the browser, and so binds by key code as it does on Windows.
    userAgent:
      'Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Safari/537.36',
    deviceScaleFactor: DISPLAY_SCALE,
    hasTouch: true,
  },
  slowLink: true,
  prepare(profile) {
    writeFileSync(join(profile, 'data/User/keybindings.json'), JSON.stringify(KEY_BINDINGS));
    return [];
  },
});
