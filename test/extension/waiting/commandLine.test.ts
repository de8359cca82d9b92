import assert from 'node:assert/strict';
import { isEndless, isProgramTitle } from '../../../src/extension/waiting/commandLine';

describe('command lines', () => {
  it('knows watchers, servers and interactive programs', () => {
    const endless = [
      'npm run dev',
      'npm start',
      'npm run build:watch',
      'npx tsc -p . -w',
      'jest --watchAll',
      'npm install && npm run dev',
      'python3 -m http.server',
      'docker compose up',
      '/usr/bin/vim notes.txt',
      'node',
      'C:\\Windows\\cmd.exe',
    ];
    assert.deepEqual(endless.filter(isEndless), endless);
  });

  it('waits for anything else', () => {
    const finite = [
      'npm run build',
      'npm run build -w server',
      'tsc && npm test -w app',
      'vite build',
      'cargo test server',
      'node build.js',
      'bash ci.sh',
      'make -j8',
      '',
    ];
    assert.deepEqual(finite.filter(isEndless), []);
  });

  it('tells the title of a busy terminal from that of an idle one', () => {
    const titles = ['make', 'npm run build', 'bash', '-zsh', 'pwsh.exe', 'Git Bash', 'me@home: ~', ''];
    assert.deepEqual(titles.filter(isProgramTitle), ['make', 'npm run build']);
  });
});
