import { listProc, type ProcessStat, readProc, readStat } from './proc.ts';

/**
 * On Linux each owner's processes carry a unique, huge soft RSS limit. It survives fork, exec, setsid and `env -i`,
 * and has no effect. The high bits name the runner, and the low bits one owner within it.
 */
export const OWNERS_PER_RUNNER = 2 ** 20;

export function newMarkerBase(): number {
  return 2 ** 52 + Math.floor(Math.random() * 2 ** 32) * OWNERS_PER_RUNNER;
}

/** No pid is used twice within this time, so what was read about one can be trusted for as long. */
const CACHE_MS = 1000;

let table = new Map<number, ProcessStat>();
let tableBorn = 0;
let newestPid: string | undefined;

/** The marker of every process, as first seen. Only new processes cost a read. */
function processTable(): ReadonlyMap<number, ProcessStat> {
  const newest = readProc('loadavg')?.split(' ')[4];
  const expired = performance.now() - tableBorn > CACHE_MS;
  if (!expired && newest !== undefined && newest === newestPid) return table;
  if (expired) tableBorn = performance.now();
  const fresh = new Map<number, ProcessStat>();
  for (const pid of listProc('')) {
    const stat = (expired ? undefined : table.get(pid)) ?? readStat(pid);
    if (stat) fresh.set(pid, stat);
  }
  table = fresh;
  // A fork takes its pid before /proc lists it, so a listing is reused only if it shows the newest pid.
  newestPid = fresh.has(Number(newest)) ? newest : undefined;
  return table;
}

/** The living processes that match, each checked afresh so that no stranger is ever taken for ours. */
export function findProcesses(matches: (stat: ProcessStat) => boolean): number[] {
  const found: number[] = [];
  for (const [pid, cached] of processTable()) {
    const stat = matches(cached) ? readStat(pid) : undefined;
    if (stat && !stat.dead && matches(stat)) found.push(pid);
  }
  return found;
}
