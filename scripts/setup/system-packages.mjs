import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { capture } from '../commands.mjs';
import { runAsRoot } from './as-root.mjs';
import { DATA, LIBRARIES, PROGRAMS, RENAMED_FOR_64_BIT_TIME } from './package-list.mjs';

// A machine that has just booted is often still running its own updates.
const APT_LOCK_WAIT_SECONDS = 120;

export function installSystemPackages() {
  if (process.platform !== 'linux') return;
  if (isOnPath('apt-get') && isOnPath('dpkg-query')) installWithApt();
  else reportMissing();
}

function installWithApt() {
  const installed = installedPackages();
  const suffix = [...installed].some((name) => name.endsWith('t64')) ? 't64' : '';
  const missing = [...Object.keys(PROGRAMS), ...Object.keys(LIBRARIES), ...DATA]
    .map((name) => (RENAMED_FOR_64_BIT_TIME.includes(name) ? name + suffix : name))
    .filter((name) => !installed.has(name));
  if (missing.length === 0) return;

  console.log(`Installing system packages: ${missing.join(' ')}`);
  const options = ['-y', '-q', '--no-install-recommends', '-o', `DPkg::Lock::Timeout=${APT_LOCK_WAIT_SECONDS}`];
  runAsRoot('install the system packages', [
    ['apt-get', 'update', '-q'],
    ['env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', 'install', ...options, ...missing],
  ]);
}

/** The names of installed packages, and those that they stand in for, as vim-gtk3 does for vim. */
function installedPackages() {
  const { stdout } = capture(['dpkg-query', '--show', '--showformat=${db:Status-Status},${Package},${Provides}\n']);
  const names = stdout.split('\n').flatMap((line) => {
    const [status, ...provided] = line.split(',');
    return status === 'installed' ? provided.map((name) => name.trim().split(' ')[0]) : [];
  });
  return new Set(names);
}

function reportMissing() {
  const libraries = capture(['/sbin/ldconfig', '--print-cache']).stdout;
  const missing = [
    ...Object.values(PROGRAMS).filter((command) => !isOnPath(command)),
    ...Object.values(LIBRARIES).filter((library) => !libraries.includes(library)),
  ];
  if (missing.length === 0) return;
  console.warn(
    'Set-up installs system packages only with apt. The app needs the libraries, and the tests need everything,\n' +
      `so install these with your package manager, along with the DejaVu and Noto fonts:\n  ${missing.join(' ')}`,
  );
}

function isOnPath(command) {
  return (process.env.PATH ?? '').split(delimiter).some((folder) => existsSync(join(folder, command)));
}
