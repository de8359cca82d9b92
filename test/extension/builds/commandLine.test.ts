import assert from 'node:assert/strict';
import { looksEndless } from '../../../src/extension/builds/commandLine';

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
      'claude',
      'codex --full-auto',
      'npx -y @anthropic-ai/claude-code@latest',
      'cd shop && DEBUG=1 gemini',
      'git add -p',
      'git rebase -i main',
      'git log',
      'sudoedit notes.txt',
      'sudo vim /etc/hosts',
      'C:\\Windows\\cmd.exe',
    ];
    assert.deepEqual(endless.filter(looksEndless), endless);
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
      'git push',
      'git commit -m "start the dev server"',
      'NODE_ENV=dev make',
      'tsc -p server',
      'docker compose up -d --build',
      '',
    ];
    assert.deepEqual(finite.filter(looksEndless), []);
  });
});
