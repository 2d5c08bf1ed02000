import fs, { type Dirent, existsSync, readdirSync, readFileSync, rmdirSync } from 'node:fs';
import { promisify } from 'node:util';
import { errorCode } from './errors.ts';

// `node:fs/promises` has these, but brings streams and readline along, which a short run notices.
export const rm = promisify(fs.rm);
export const rmdir = promisify(fs.rmdir);
export const unlink = promisify(fs.unlink);

const ABSENT = ['ENOENT', 'ENOTDIR'];

export function readIfPresent(file: string): string | undefined {
  try {
    return readFileSync(file, 'utf8');
  } catch (error) {
    if (ABSENT.includes(errorCode(error) ?? '')) return undefined;
    throw error;
  }
}

export function listIfPresent(folder: string): Dirent[] {
  try {
    // Most absent folders are expected to be, and an exception costs more than this look.
    return existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : [];
  } catch (error) {
    if (ABSENT.includes(errorCode(error) ?? '')) return [];
    throw error;
  }
}

export function removeIfEmpty(folder: string): void {
  try {
    rmdirSync(folder);
  } catch {
    // It holds something, or is gone already.
  }
}
