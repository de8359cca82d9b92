// VS Code 1.114 shows Settings as a dialog. In 1.99, the oldest that we support, it is an ordinary tab.
import type { Page } from 'playwright-core';
import { tab } from './surroundings';

/** Waits for the Settings editor that is opening. */
export async function findSettings(page: Page) {
  const editor = page.locator('.settings-editor');
  await editor.locator('.setting-item').first().waitFor();
  const dialog = page.locator('.monaco-modal-editor-block');
  const isDialog = await dialog.isVisible();
  return {
    editor,
    search: editor.locator('.suggest-input-container'),
    dialog: isDialog ? dialog : undefined,
    /** Escape closes the dialog, but not a tab. */
    async closeByKey() {
      await page.keyboard.press(isDialog ? 'Escape' : 'Control+W');
      await editor.waitFor({ state: 'hidden' });
    },
    async closeByMouse() {
      const holder = isDialog ? dialog : tab(page, 'Settings');
      await holder.locator('.codicon-close').first().click();
      await holder.waitFor({ state: 'detached' });
    },
  };
}
