import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** For `prepare`: switches VS Code to Simplified Chinese with an empty language pack, so that only our strings change. */
export function inChinese(profile: string) {
  const id = 'test.chinese';
  const folder = join(profile, 'chinese-pack');
  const translations = join(folder, 'main.i18n.json');
  mkdirSync(folder);
  writeFileSync(translations, JSON.stringify({ version: '1.0.0', contents: {} }));
  const pack = {
    hash: 'empty',
    label: 'Chinese',
    extensions: [{ extensionIdentifier: { id }, version: '1.0.0' }],
    translations: { vscode: translations },
  };
  writeFileSync(join(profile, 'data/languagepacks.json'), JSON.stringify({ 'zh-cn': pack }));
  return ['--locale', 'zh-cn'];
}
