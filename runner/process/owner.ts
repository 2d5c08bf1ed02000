import type { ChildProcess, SpawnOptions } from 'node:child_process';
import { mkdirSync, realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { children } from './children.ts';
import { killAll, killTree, removeFolder } from './cleanup.ts';
import { getrlimit, setrlimit } from './libc.ts';
import { findProcesses, newMarkerBase, OWNERS_PER_RUNNER } from './marker.ts';
import { readStat } from './proc.ts';
import { guard } from './watchdog.ts';

const RLIMIT_RSS = 5;

/** Temp paths show up on screens, so their length is the same everywhere. `/private/tmp` on macOS just fits. */
const TEMP_PATH_LENGTH = 30;
const TEMP_PREFIX = 'ttyproof-';
const MIN_RANDOM_LENGTH = 8;

const markerBase = newMarkerBase();
let ownerCount = 0;

/** Consonants and digits in turn: no part of it reads as a word, so normalizing it never touches real text. */
function randomName(length: number): string {
  const pick = (from: string): string => from.charAt(Math.floor(Math.random() * from.length));
  return Array.from({ length }, (_, index) => pick(index % 2 ? '23456789' : 'ghjklmnpqrstvwxz')).join('');
}

function tempPath(): string {
  const room = (base: string): number => TEMP_PATH_LENGTH - join(base, TEMP_PREFIX).length;
  let base = realpathSync.native(tmpdir());
  if (room(base) < MIN_RANDOM_LENGTH && process.platform !== 'win32') base = realpathSync.native('/tmp');
  return join(base, TEMP_PREFIX + randomName(Math.max(room(base), MIN_RANDOM_LENGTH)));
}

/**
 * Owns processes, all that they start, and temp folders. `dispose` ends and removes them, and the watchdog does so if
 * the runner dies first. It signals nothing else.
 */
export class Owner {
  private readonly marker = markerBase + (ownerCount++ % OWNERS_PER_RUNNER);
  private readonly leaders = new Set<number>();
  /** The start time of each marked leader, by pid. */
  private readonly sessions = new Map<number, number | undefined>();
  private readonly folders: string[] = [];
  private readonly duties = [guard({ markerBase })];

  /** A fresh folder that only this user can open. */
  tempFolder(): string {
    const folder = tempPath();
    mkdirSync(folder, { mode: 0o700 });
    this.duties.push(guard({ folder }));
    this.folders.push(folder);
    return folder;
  }

  /** Owns the process that `start` creates. It must create it at once, as the leader of a new session. */
  adopt<Started extends { pid?: number }>(start: () => Started): Started {
    const limits = new BigUint64Array(2);
    const marked =
      process.platform === 'linux' &&
      getrlimit(RLIMIT_RSS, limits) === 0 &&
      setrlimit(RLIMIT_RSS, BigUint64Array.of(BigInt(this.marker), limits[1] as bigint)) === 0;
    try {
      const started = start();
      if (marked && started.pid) this.sessions.set(started.pid, readStat(started.pid)?.startTime);
      if (!marked && started.pid) {
        this.leaders.add(started.pid);
        this.duties.push(guard({ leader: started.pid }));
      }
      return started;
    } finally {
      if (marked) setrlimit(RLIMIT_RSS, limits);
    }
  }

  /** Starts an owned program, never through a shell. */
  spawn(program: string, args: readonly string[], options: SpawnOptions): ChildProcess {
    return this.adopt(() =>
      children().spawn(program, args, { ...options, detached: process.platform !== 'win32', windowsHide: true }),
    );
  }

  /** Every living process that is owned, or undefined where they cannot all be known. */
  pids(exact = true): number[] | undefined {
    return process.platform === 'linux' && this.leaders.size === 0 ? this.marked(exact) : undefined;
  }

  private marked(exact = true): number[] {
    // `ulimit -m` and sudo replace the marker. A session still tells, for as long as its leader is the one we started.
    const isOurs = (leader: number): boolean =>
      this.sessions.has(leader) && readStat(leader)?.startTime === this.sessions.get(leader);
    return findProcesses(
      ({ rssLimit, session }, pid) => rssLimit === this.marker || isOurs(session) || isOurs(pid),
      exact,
    );
  }

  async killProcesses(): Promise<void> {
    for (const leader of this.leaders) killTree(leader);
    this.leaders.clear();
    if (this.sessions.size > 0) await killAll(() => this.marked());
    this.sessions.clear();
  }

  async dispose(): Promise<void> {
    await this.killProcesses();
    await Promise.all(this.folders.splice(0).map(removeFolder));
    for (const lift of this.duties.splice(0)) lift();
  }
}
