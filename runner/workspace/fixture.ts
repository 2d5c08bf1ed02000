import {
  chmodSync,
  copyFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readlinkSync,
  realpathSync,
  rmSync,
  statSync,
  symlinkSync,
} from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { isInside } from '../paths.ts';

const OWNER_WRITE = 0o200;

/** `around` holds the folders that are being copied, so that a link back to one of them does not loop. */
function copy(source: string, destination: string, root: string, around: string[]): void {
  if (lstatSync(destination, { throwIfNoEntry: false })?.isSymbolicLink()) rmSync(destination);
  const stats = lstatSync(source);
  if (stats.isFile()) {
    copyFileSync(source, destination);
    chmodSync(destination, stats.mode | OWNER_WRITE);
  } else if (stats.isDirectory()) {
    mkdirSync(destination, { recursive: true });
    for (const name of readdirSync(source))
      copy(join(source, name), join(destination, name), root, [...around, source]);
  } else if (stats.isSymbolicLink()) {
    const target = existsSync(source) ? realpathSync(source) : undefined;
    if (!target) symlinkSync(readlinkSync(source), destination);
    else if (isInside(root, target)) symlinkSync(relative(dirname(source), target) || '.', destination);
    else if (around.some((folder) => isInside(target, folder)))
      throw new Error(`the link ${source} leads to a folder that holds it`);
    else if (statSync(target).isFile() || statSync(target).isDirectory()) copy(target, destination, target, around);
    else symlinkSync(target, destination);
  }
}

/** Copies a file or folder so that the target can change the copy, and cannot reach the original through a link. */
export function copyFixture(source: string, destination: string): void {
  if (!existsSync(source)) throw new Error(`${source} does not exist`);
  const root = realpathSync(source);
  copy(root, destination, root, []);
}
