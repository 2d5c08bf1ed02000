import { type Dirent, readdirSync, readFileSync, rmdirSync } from 'node:fs';
import { errorCode } from './errors.ts';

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
    return readdirSync(folder, { withFileTypes: true });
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
