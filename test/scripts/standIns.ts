// Small programs that stand in for VS Code and code-server, in a folder with a space in its name.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

export function standIns() {
  let folder: string;
  beforeEach(() => (folder = mkdtempSync(join(tmpdir(), 'stand ins '))));
  afterEach(() => rmSync(folder, { recursive: true }));

  const path = (name: string) => join(folder, name);

  function file(name: string, text: string) {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), text, { mode: 0o755 });
    return path(name);
  }

  /** It notes its arguments, one a line, and then runs `script`. */
  const program = (name: string, script = '') =>
    file(name, `#!/bin/sh\nprintf '%s\\n' "$@" > '${path('arguments')}'\n${script}\n`);

  function macApp(name: string, executable: string) {
    const plist = `<dict>\n  <key>CFBundleExecutable</key>\n  <string>${executable}</string>\n</dict>`;
    file(`${name}/Contents/Info.plist`, plist);
    return program(`${name}/Contents/MacOS/${executable}`);
  }

  const args = () => readFileSync(path('arguments'), 'utf8').trimEnd().split('\n');
  return { path, file, program, macApp, args };
}

export function runScript(script: string, env = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, ['--require', 'tsx/cjs', script], {
    env: { ...process.env, ...env },
    encoding: 'utf8',
  });
  return { status, stdout, stderr };
}
