import { closeSync, openSync, readdirSync, readSync } from 'node:fs';

const buffer = Buffer.allocUnsafeSlow(64 * 1024);

/** A small /proc file, or undefined if its process is gone or hidden from us. */
export function readProc(path: string): string | undefined {
  let fd: number | undefined;
  try {
    fd = openSync(`/proc/${path}`, 'r');
    return buffer.toString('latin1', 0, readSync(fd, buffer, 0, buffer.length, null));
  } catch {
    return undefined;
  } finally {
    if (fd !== undefined) closeSync(fd);
  }
}

/** The numbered entries of a /proc folder. */
export function listProc(path: string): number[] {
  try {
    return readdirSync(`/proc/${path}`).map(Number).filter(Number.isInteger);
  } catch {
    return [];
  }
}

export interface ProcessStat {
  /** A zombie whose other threads are gone too. */
  dead: boolean;
  session: number;
  /** With the pid, this names one process for good. */
  startTime: number;
  /** The soft RSS limit, which Linux ignores and children inherit. */
  rssLimit: number;
}

export function readStat(pid: number): ProcessStat | undefined {
  const stat = readProc(`${pid}/stat`);
  if (!stat) return undefined;
  // The name before these fields may hold spaces and parentheses.
  const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ', 23);
  const dead = (fields[0] === 'Z' || fields[0] === 'X') && Number(fields[17]) <= 1;
  return { dead, session: Number(fields[3]), startTime: Number(fields[19]), rssLimit: Number(fields[22]) };
}
