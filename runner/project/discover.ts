import { type Dirent, existsSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { GOLDEN_SUFFIX, GUARDS_FILE } from '../../shared/golden/layout.ts';
import { errorCode, UsageError } from '../errors.ts';
import { listIfPresent } from '../files.ts';
import { SCENARIO_SUFFIX, withoutSuffix } from './load.ts';
import { findRoot } from './project.ts';

export interface Discovery {
  /** Absolute and sorted, the same way on every machine. */
  files: string[];
  /** Golden folders whose scenario is gone. */
  orphans: string[];
}

/** A folder that we may not read, such as a container's data, holds no scenario of ours. */
function listIfAllowed(folder: string): Dirent[] {
  try {
    return listIfPresent(folder);
  } catch (error) {
    if (errorCode(error) === 'EACCES') return [];
    throw error;
  }
}

/** Adds to `found`, and pauses at each folder, so that a caller with a window can walk a large tree bit by bit. */
export function* search(folder: string, found: Discovery): Generator<void> {
  yield;
  const entries = listIfAllowed(folder).filter(({ name }) => !name.startsWith('.') && name !== 'node_modules');
  const scenarios = entries
    .filter((entry) => !entry.isDirectory() && SCENARIO_SUFFIX.test(entry.name))
    .map(({ name }) => name);
  const goldens = new Set(scenarios.map((name) => withoutSuffix(name) + GOLDEN_SUFFIX));
  for (const name of scenarios) found.files.push(join(folder, name));
  for (const { name } of entries.filter((entry) => entry.isDirectory())) {
    const path = join(folder, name);
    if (!name.endsWith(GOLDEN_SUFFIX)) yield* search(path, found);
    else if (!goldens.has(name) && existsSync(join(path, GUARDS_FILE))) found.orphans.push(path);
  }
}

/** The scenarios at some paths, or in the whole project if none is given. Hidden folders and node_modules are left out. */
export function discover(paths: string[], cwd: string): Discovery {
  const found: Discovery = { files: [], orphans: [] };
  for (const given of paths.length > 0 ? paths : [findRoot(cwd) ?? cwd]) {
    const path = resolve(cwd, given);
    const stats = statSync(path, { throwIfNoEntry: false });
    // Reports show a scenario by its name, so that works as a path too.
    const named = ['yaml', 'yml', 'json'].map((suffix) => `${path}.scenario.${suffix}`);
    const file =
      stats && !stats.isDirectory() ? path : named.find((candidate) => paths.length > 0 && existsSync(candidate));
    if (!file && !stats) throw new UsageError(`${given}: no such file or folder`);
    if (stats?.isDirectory()) Array.from(search(path, found));
    if (file) found.files.push(file);
  }
  return { files: [...new Set(found.files)].sort(), orphans: [...new Set(found.orphans)].sort() };
}
