import { once } from 'node:events';
import { relative, sep } from 'node:path';
import { watch } from 'chokidar';
import { isInside } from '../paths.ts';

/** Saving a file, or a build, is a burst of changes. */
const DEBOUNCE_MS = 100;

/** Calls back with the files that changed in some projects, leaving out hidden files, dependencies and artifacts. */
export async function watchProjects(
  roots: string[],
  out: string | undefined,
  onChange: (files: string[]) => void,
): Promise<() => Promise<void>> {
  const isNoise = (root: string, path: string): boolean =>
    relative(root, path)
      .split(sep)
      .some((part) => /^\.|^node_modules$|~$|\.tmp$/.test(part));
  const ignored = (path: string): boolean =>
    (out !== undefined && isInside(out, path)) ||
    roots.filter((root) => isInside(root, path)).every((root) => isNoise(root, path));
  const watcher = watch(roots, { ignored, ignoreInitial: true, ignorePermissionErrors: true, followSymlinks: false });
  const changed = new Set<string>();
  let timer: NodeJS.Timeout | undefined;
  watcher.on('all', (event, path) => {
    if (event === 'addDir' || event === 'unlinkDir') return;
    changed.add(path);
    clearTimeout(timer);
    timer = setTimeout(() => {
      const files = [...changed];
      changed.clear();
      onChange(files);
    }, DEBOUNCE_MS);
  });
  await once(watcher, 'ready');
  // A folder that vanishes as it is being watched is no reason to stop.
  watcher.on('error', () => {});
  return () => {
    clearTimeout(timer);
    return watcher.close();
  };
}
