import { existsSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { unpacked } from '../dist.ts';

export const requireDependency = createRequire(import.meta.filename);

/**
 * Opens the binary that a dependency ships for this system, by its path from the package. The packages' own loaders
 * take a sixth of a short run to find the same file. Undefined if it is not there or does not fit, as with musl.
 */
export function loadPrebuilt<Binding>(name: string, path: string): { binding: Binding; file: string } | undefined {
  try {
    const folders = requireDependency.resolve.paths(name)?.map((folder) => unpacked(join(folder, name))) ?? [];
    const file = join(realpathSync.native(folders.find((folder) => existsSync(folder)) ?? ''), path);
    const module = { exports: {} };
    process.dlopen(module, file);
    return { binding: module.exports as Binding, file };
  } catch {
    return undefined;
  }
}
