import assert from 'node:assert/strict';
import { isEndless } from '../../../src/extension/builds/commandLine';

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
      'bin/rails server',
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
      './build.sh',
      'python3 train.py',
      'make server',
      'tsc -p server',
      'docker compose up -d --build',
      '',
    ];
    assert.deepEqual(finite.filter(isEndless), []);
  });
});
