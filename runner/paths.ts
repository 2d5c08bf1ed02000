import { isAbsolute, relative, sep } from 'node:path';

/** Whether a path is the folder itself or below it. */
export function isInside(folder: string, path: string): boolean {
  const rest = relative(folder, path);
  return rest !== '..' && !rest.startsWith(`..${sep}`) && !isAbsolute(rest);
}

/** The way from a folder to a path, with forward slashes on every system. */
export function portablePath(folder: string, path: string): string {
  return relative(folder, path).replaceAll(sep, '/');
}

/** A path as messages show it: from the current folder, unless that is the longer way. */
export function displayPath(path: string): string {
  const near = relative(process.cwd(), path) || '.';
  return near.length < path.length ? near : path;
}
