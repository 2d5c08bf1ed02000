import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, run } from '../commands.mjs';

export function installNpmPackages() {
  if (isUpToDate()) return;
  console.log('Installing npm packages…');
  // No dependency needs its install script, and our own `prepare` is a build, which `start` and `test` do anyway.
  const command = 'npm ci --include=dev --ignore-scripts';
  // Through a shell, because npm is a .cmd file on Windows.
  if (run([command], { shell: true }) !== 0) throw new Error('`npm ci` failed: see its output above.');
}

function isUpToDate() {
  const installed = lockedPackages('node_modules/.package-lock.json');
  return Object.entries(lockedPackages('package-lock.json')).every(([path, wanted]) => {
    if (path === '') return true;
    // Optional packages for other platforms are never installed.
    if (!installed[path]) return wanted.optional;
    return installed[path].version === wanted.version && existsSync(join(ROOT, path));
  });
}

function lockedPackages(lockfile) {
  const path = join(ROOT, lockfile);
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {};
}
