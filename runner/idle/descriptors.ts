import { closeSync, readlinkSync } from 'node:fs';
import { getsockopt, syscall } from '../process/libc.ts';
import { readProc } from '../process/proc.ts';

export interface Descriptor {
  pid: number;
  fd: number;
  /** What /proc says that it is: a path, `pipe:[1]`, `anon_inode:[eventfd]`. */
  link: string;
}

const EPOLL = 'anon_inode:[eventpoll]';
const PIDFD_OPEN = 434;
const PIDFD_GETFD = 438;
const SOL_SOCKET = 1;
const SO_PEERCRED = 17;

function linkOf(pid: number, fd: number): string {
  try {
    return readlinkSync(`/proc/${pid}/fd/${fd}`);
  } catch {
    return '';
  }
}

/** What some descriptors stand for, with each epoll instance replaced by those that it watches. */
export function describeDescriptors(pid: number, fds: number[]): Descriptor[] {
  const found: Descriptor[] = [];
  const pending = new Set(fds);
  for (const fd of pending) {
    const link = linkOf(pid, fd);
    const watched = link === EPOLL ? readProc(`${pid}/fdinfo/${fd}`) : undefined;
    if (watched === undefined) found.push({ pid, fd, link });
    else for (const [, inner] of watched.matchAll(/^tfd:\s*(\d+)/gm)) pending.add(Number(inner));
  }
  return found;
}

/** Asks a copy of a descriptor what /proc does not tell. Undefined if we may not have one. */
export function askCopy<Answer>({ pid, fd }: Descriptor, ask: (copy: number) => Answer): Answer | undefined {
  const handle = syscall(PIDFD_OPEN, pid, 0, 0);
  if (handle < 0) return undefined;
  const copy = syscall(PIDFD_GETFD, handle, fd, 0);
  closeSync(handle);
  if (copy < 0) return undefined;
  try {
    return ask(copy);
  } finally {
    closeSync(copy);
  }
}

/** The process at the other end of a Unix socket. */
function peerOf(descriptor: Descriptor): number | undefined {
  const credentials = new Int32Array(3);
  const size = Int32Array.of(credentials.byteLength);
  return askCopy(descriptor, (copy) =>
    getsockopt(copy, SOL_SOCKET, SO_PEERCRED, credentials, size) === 0 ? credentials[0] : undefined,
  );
}

/** For how long nothing can come from a descriptor while all of `peers` sleep. Zero if in doubt. */
export function silentFor(descriptor: Descriptor, peers: readonly number[]): number {
  const { pid, fd, link } = descriptor;
  // A target inherits no pipe, so both ends of an unnamed one are its own.
  if (/^(pipe:|anon_inode:\[(eventfd|signalfd)\])/.test(link)) return Number.POSITIVE_INFINITY;
  if (link.startsWith('socket:')) return peers.includes(peerOf(descriptor) ?? 0) ? Number.POSITIVE_INFINITY : 0;
  if (link !== 'anon_inode:[timerfd]') return 0;
  const [, seconds, nanoseconds] = /it_value: \((\d+), (\d+)\)/.exec(readProc(`${pid}/fdinfo/${fd}`) ?? '') ?? [];
  if (seconds === undefined) return 0;
  // A timer that is not set shows zero. One that has just fired has woken its thread.
  return Number(seconds) * 1000 + Number(nanoseconds) / 1e6 || Number.POSITIVE_INFINITY;
}
