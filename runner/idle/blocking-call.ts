import { closeSync, openSync, readSync } from 'node:fs';
import { readProc } from '../process/proc.ts';

/** What would end a thread's sleep. */
export interface Wait {
  /** The descriptors that it waits on. */
  fds: number[];
  /** The timeout that it went to sleep with, in milliseconds. */
  timeout?: number;
  /** For a timeout that is a point in time, how far away that is. */
  dueIn?: number;
  /** A plain read, which the terminal's own timer may end. */
  reads?: true;
  awaitsAlarm?: true;
}

const SYSCALLS: Record<string, Record<number, string>> = {
  x64: {
    ...{ 0: 'read', 19: 'read', 7: 'poll', 271: 'ppoll', 23: 'select', 270: 'pselect', 232: 'epoll', 281: 'epoll' },
    ...{ 441: 'epoll2', 35: 'nanosleep', 230: 'clocksleep', 202: 'futex', 128: 'sigwait' },
    ...{ 34: 'untimed', 61: 'untimed', 130: 'untimed', 247: 'untimed' },
  },
  arm64: {
    ...{ 63: 'read', 65: 'read', 73: 'ppoll', 72: 'pselect', 22: 'epoll', 441: 'epoll2', 101: 'nanosleep' },
    ...{ 115: 'clocksleep', 98: 'futex', 137: 'sigwait', 95: 'untimed', 133: 'untimed', 260: 'untimed' },
  },
};

const CLOCK_REALTIME = 0;
const CLOCK_MONOTONIC = 1;
const TIMER_ABSTIME = 1;
const FUTEX_WAIT = 0;
const FUTEX_WAIT_BITSET = 9;
const FUTEX_CLOCK_REALTIME = 256;
const SIGALRM = 14;
/** A program that waits on more is a server, and is not worth the look. */
const MAX_DESCRIPTORS = 1024;

function readMemory(pid: number, address: number, length: number): Buffer {
  const fd = openSync(`/proc/${pid}/mem`, 'r');
  try {
    const bytes = Buffer.alloc(length);
    if (readSync(fd, bytes, 0, length, address) < length) throw new Error('short read');
    return bytes;
  } finally {
    closeSync(fd);
  }
}

function decode(pid: number, call: string | undefined, args: string[]): Wait | undefined {
  const int = (index: number): number => Number.parseInt(args[index]?.slice(2).slice(-8) ?? '', 16) | 0;
  const memory = (index: number, length: number): Buffer | undefined =>
    Number(args[index]) ? readMemory(pid, Number(args[index]), length) : undefined;
  const millis = (index: number): number | undefined => (int(index) < 0 ? undefined : int(index));
  const timeAt = (index: number, fractionsPerMs = 1e6): number | undefined => {
    const time = memory(index, 16);
    return time && Number(time.readBigInt64LE(0)) * 1000 + Number(time.readBigInt64LE(8)) / fractionsPerMs;
  };
  const until = (index: number, realtime: boolean): Wait => {
    const due = timeAt(index);
    return {
      fds: [],
      dueIn: due === undefined ? due : due - (realtime ? Date.now() + 1 : Number(process.hrtime.bigint()) / 1e6),
    };
  };

  switch (call) {
    case 'untimed':
      return { fds: [] };
    case 'read':
      return { fds: [int(0)], reads: true };
    case 'poll':
    case 'ppoll': {
      if (int(1) > MAX_DESCRIPTORS) return undefined;
      const entries = memory(0, int(1) * 8) ?? Buffer.alloc(0);
      const fds = Array.from({ length: entries.length / 8 }, (_, index) => entries.readInt32LE(index * 8));
      return { fds: fds.filter((fd) => fd >= 0), timeout: call === 'poll' ? millis(2) : timeAt(2) };
    }
    case 'select':
    case 'pselect': {
      if (int(0) > MAX_DESCRIPTORS) return undefined;
      const sets = [1, 2, 3].map((index) => memory(index, Math.ceil(int(0) / 8)));
      const fds = Array.from({ length: int(0) }, (_, fd) => fd).filter((fd) =>
        sets.some((set) => (set?.[fd >> 3] ?? 0) & (1 << (fd & 7))),
      );
      return { fds, timeout: timeAt(4, call === 'select' ? 1e3 : 1e6) };
    }
    case 'epoll':
    case 'epoll2':
      return { fds: [int(0)], timeout: call === 'epoll' ? millis(3) : timeAt(3) };
    case 'nanosleep':
      return { fds: [], timeout: timeAt(0) };
    case 'clocksleep':
      if (int(0) !== CLOCK_REALTIME && int(0) !== CLOCK_MONOTONIC) return undefined;
      return int(1) & TIMER_ABSTIME ? until(2, int(0) === CLOCK_REALTIME) : { fds: [], timeout: timeAt(2) };
    case 'futex':
      if ((int(1) & 0x7f) === FUTEX_WAIT) return { fds: [], timeout: timeAt(3) };
      return (int(1) & 0x7f) === FUTEX_WAIT_BITSET ? until(3, (int(1) & FUTEX_CLOCK_REALTIME) !== 0) : undefined;
    case 'sigwait': {
      const awaitsAlarm = (memory(0, 4)?.readUInt32LE(0) ?? 0) & (1 << (SIGALRM - 1)) ? true : undefined;
      return { fds: [], timeout: timeAt(2), awaitsAlarm };
    }
    default:
      return undefined;
  }
}

/** What a sleeping thread waits for. It is hidden if we may not look, and undefined in a call that we do not know. */
export function readWait(pid: number, tid: number): Wait | 'running' | 'hidden' | undefined {
  const [number, ...args] = readProc(`${pid}/task/${tid}/syscall`)?.trim().split(' ') ?? [];
  if (number === 'running' || number === undefined) return number ?? 'hidden';
  try {
    return decode(pid, SYSCALLS[process.arch]?.[Number(number)], args);
  } catch {
    return undefined;
  }
}
