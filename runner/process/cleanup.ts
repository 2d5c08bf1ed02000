import { chmodSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { rm } from '../files.ts';
import { children } from './children.ts';

/** Only a process stuck in the kernel outlives SIGKILL, and waiting longer would not help it. */
const KILL_PATIENCE_MS = 3000;

/** Signals a process, or a process group by its negative id. False if there is none. */
export function signalProcess(pid: number, signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(pid, signal);
  } catch {
    return false;
  }
}

/** Kills until none is left, since a process may fork between being found and being killed. */
export async function killAll(find: () => number[]): Promise<void> {
  const deadline = performance.now() + KILL_PATIENCE_MS;
  for (let pids = find(); pids.length > 0 && performance.now() < deadline; pids = find()) {
    for (const pid of pids) signalProcess(pid, 'SIGKILL');
    await sleep(1);
  }
}

/** Where processes cannot be marked, the group or tree under a leader stands for them. */
export function killTree(leader: number): void {
  if (process.platform === 'win32')
    children().spawnSync('taskkill', ['/pid', String(leader), '/t', '/f'], { windowsHide: true });
  else signalProcess(-leader, 'SIGKILL');
}

function unlock(folder: string): void {
  chmodSync(folder, 0o700);
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (entry.isDirectory()) unlock(join(folder, entry.name));
  }
}

export async function removeFolder(folder: string): Promise<void> {
  await rm(folder, { recursive: true, force: true }).catch(() => {
    // Targets leave read-only folders behind, as Go's module cache does.
    unlock(folder);
    return rm(folder, { recursive: true, force: true, maxRetries: 5 });
  });
}
