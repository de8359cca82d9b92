import assert from 'node:assert/strict';
import { inChinese } from './support/chinese';
import { Player } from './support/player';
import { sharedWindow } from './support/shared';
import { EXTENSION_ID, pick, quickInput, runCommand } from './support/workbench';

describe('in Simplified Chinese', () => {
  const shared = sharedWindow({ prepare: inChinese });

  it('names the command, the panel, the spoken text and the status bar', async () => {
    await runCommand(shared.page, '新建扫雷游戏');
    const player = await Player.find(shared.page);
    assert.equal(await player.cell(10).getAttribute('aria-label'), '未翻开，第 2 行第 2 列');
    assert.equal(await player.frame.locator('html').getAttribute('lang'), 'zh-CN');
    await player.click(0, 'right');
    await player.frame.locator('[aria-live]', { hasText: '已插旗，剩余 9' }).waitFor({ state: 'attached' });
    await shared.page.locator(`[id="${EXTENSION_ID}.timer"]`, { hasText: '秒' }).waitFor();
  });

  it("translates the engine's errors in a prompt", async () => {
    await runCommand(shared.page, '扫雷: 选择难度');
    await pick(shared.page, '自定义');
    await shared.page.locator('.quick-input-title', { hasText: '自定义棋盘' }).waitFor();
    await quickInput(shared.page).fill('３００，１６，９９');
    await shared.page
      .locator('.quick-input-message', { hasText: '宽度必须是 2 到 200 的整数，不能是 300。' })
      .waitFor();
  });
});
