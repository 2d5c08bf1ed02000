import { existsSync, mkdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { errorCode } from '../errors.ts';
import { readIfPresent, rm } from '../files.ts';
import { signalProcess } from '../process/cleanup.ts';

const LOCK_FILE = '.ttyproof-lock';
/** No run takes this long, so a lock this old was left by a process whose id another now has. */
const STALE_LOCK_MS = 24 * 60 * 60 * 1000;

export function isLocked(folder: string): boolean {
  const lock = join(folder, LOCK_FILE);
  const age = Date.now() - (statSync(lock, { throwIfNoEntry: false })?.mtimeMs ?? 0);
  if (age > STALE_LOCK_MS) return false;
  const pid = Number(readIfPresent(lock));
  // An empty lock is one that is being written this instant.
  return pid > 0 ? signalProcess(pid, 0) : age < 1000;
}

/** Makes the folder if need be, and holds it unless a living process does. */
export function tryLock(folder: string): boolean {
  const lock = join(folder, LOCK_FILE);
  try {
    writeFileSync(lock, `${process.pid}`, { flag: 'wx' });
    return true;
  } catch (error) {
    if (errorCode(error) === 'ENOENT') mkdirSync(folder, { recursive: true });
    else if (errorCode(error) === 'EEXIST' && isLocked(folder)) return false;
    // It is stale, or is ours and a full disk has left it empty.
    else if (existsSync(lock)) rmSync(lock, { force: true });
    if (!['ENOENT', 'EEXIST'].includes(errorCode(error) ?? '')) throw error;
    return tryLock(folder);
  }
}

export function unlock(folder: string): Promise<void> {
  return rm(join(folder, LOCK_FILE), { force: true });
}
