// Finds the Electron that set-up installed. Importing the `electron` package instead would start a download.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './commands.mjs';

export const ELECTRON_PACKAGE = join(ROOT, 'node_modules', 'electron');
export const FALLBACK_DIST = join(ROOT, '.cache', 'electron');

/** The official binary if it is there, else the fallback runtime, else undefined. */
export function findElectron() {
  // The official installer writes this file last.
  const pathFile = join(ELECTRON_PACKAGE, 'path.txt');
  const official = existsSync(pathFile) ? [[join(ELECTRON_PACKAGE, 'dist'), readFileSync(pathFile, 'utf8')]] : [];
  return [...official, [FALLBACK_DIST, 'electron']]
    .map(([dist, name]) => ({ dist, executable: join(dist, name) }))
    .find(({ executable }) => existsSync(executable));
}

function installedElectron() {
  const electron = findElectron();
  if (!electron) throw new Error('Electron is not installed. Run `npm run setup` first.');
  return electron;
}

export function electronPath() {
  return installedElectron().executable;
}

/** Chromium refuses to start its sandbox as root. Everyone else keeps it. */
export function electronFlags() {
  return process.getuid?.() === 0 ? ['--no-sandbox'] : [];
}

export function electronDist() {
  return installedElectron().dist;
}

export function electronVersion() {
  return readFileSync(join(electronDist(), 'version'), 'utf8').trim().replace(/^v/, '');
}
