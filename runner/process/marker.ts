import { listProc, type ProcessStat, readProc, readStat } from './proc.ts';

/**
 * On Linux each owner's processes carry a unique, huge soft RSS limit. It survives fork, exec, setsid and `env -i`,
 * and has no effect. The high bits name the runner, and the low bits one owner within it.
 */
export const OWNERS_PER_RUNNER = 2 ** 20;

/** Set in a runner, whose processes are all younger than it. The reaper looks for older ones. */
let runnerPid = 0;

export function newMarkerBase(): number {
  runnerPid = process.pid;
  return 2 ** 52 + Math.floor(Math.random() * 2 ** 32) * OWNERS_PER_RUNNER;
}

/** No pid is used twice within this time, so what was read about one can be trusted for as long. */
const CACHE_MS = 1000;

/** Null for a process that is known not to be ours. */
let table = new Map<number, ProcessStat | null>();
let tableBorn = 0;
let listedAt: string | undefined;

/** The marker of every process, as first seen. Only new processes cost a read. */
function processTable(exact: boolean): ReadonlyMap<number, ProcessStat | null> {
  const [, threads, newest] = /\/(\d+) (\d+)/.exec(readProc('loadavg') ?? '') ?? [];
  const expired = performance.now() - tableBorn > CACHE_MS;
  if (!exact && !expired && newest && listedAt === `${threads} ${newest}`) return table;
  listedAt = `${threads} ${newest}`;
  if (expired) tableBorn = performance.now();
  const isOlderThanUs = (pid: number): boolean => tableBorn === 0 && pid <= runnerPid && Number(newest) > runnerPid;
  const known = table;
  table = new Map();
  for (const pid of listProc('')) {
    const stat = isOlderThanUs(pid) ? null : ((expired ? undefined : known.get(pid)) ?? readStat(pid));
    if (stat !== undefined) table.set(pid, stat);
  }
  return table;
}

/**
 * The living processes that match, each checked afresh so that no stranger is ever taken for ours. Unless `exact`, the
 * machine's processes are listed again only if their count or the newest pid has changed, which can miss a brand new one.
 */
export function findProcesses(matches: (stat: ProcessStat, pid: number) => boolean, exact = true): number[] {
  const found: number[] = [];
  for (const [pid, cached] of processTable(exact)) {
    const stat = cached && matches(cached, pid) ? readStat(pid) : undefined;
    if (stat && !stat.dead && matches(stat, pid)) found.push(pid);
  }
  return found;
}
