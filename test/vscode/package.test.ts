import assert from 'node:assert/strict';
import { readFileSync, statSync } from 'node:fs';
import { PackageManager, listFiles } from '@vscode/vsce';
import { ourPackage } from './support/workbench';

describe('the package', () => {
  it('stays under 300 kB', () => assert.ok(statSync(ourPackage()).size < 300_000));

  it('holds only what runs, and the texts that must go with it', async () => {
    const files = await listFiles({ packageManager: PackageManager.None });
    const isNeeded =
      /^(dist\/[\w/-]+\.(js|css|md|txt)|l10n\/.*|media\/(icon\.png|tab\.svg)|package(\.nls.*)?\.json|LICENSE|(README|CHANGELOG)\.md)$/;
    assert.deepEqual(
      files.filter((file) => !isNeeded.test(file)),
      [],
    );
    assert.ok(files.includes('dist/THIRD-PARTY-NOTICES.txt'));
  });

  it('carries the licence of every library that ships', () => {
    const notices = readFileSync('dist/THIRD-PARTY-NOTICES.txt', 'utf8');
    const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
    assert.deepEqual(notices.match(/^\S+(?= \d[\d.]+ \()/gm), Object.keys(dependencies));
  });
});
