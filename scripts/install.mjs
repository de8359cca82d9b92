// Installs the packages when they are missing or older than the lock file. It runs before them, so it is plain Node.
import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';

/** @type {(path: string) => number} */
const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json')) {
  execSync('npm ci --include=dev', { stdio: 'inherit' });
}
