import type { Owner } from '../process/owner.ts';
import { listProc, readProc } from '../process/proc.ts';
import type { Pty } from '../pty/pty.ts';
import { noAlarmFor, type SignalUse } from './alarms.ts';
import { readWait, type Wait } from './blocking-call.ts';
import { type Descriptor, describeDescriptors, silentFor } from './descriptors.ts';
import { silentInnerTerminals } from './inner-terminals.ts';

interface Thread {
  pid: number;
  tid: number;
  /** R and D work, S sleeps, T is stopped and Z has ended. */
  state: string;
  /** How often it has gone to sleep or been preempted. It has not run for as long as this stays the same. */
  switches: number;
  handledSignals: number;
}

interface Sleeper extends Thread {
  wait?: Wait;
  descriptors: Descriptor[];
  /** It went to sleep no earlier than this. */
  since: number;
}

/** One look at all of a target's threads. */
export interface Look {
  /** Some thread is running, or waiting for the disk. */
  busy: boolean;
  /** Present if a thread is waiting for the terminal's input. It has the timeout that the thread sleeps with. */
  reader?: { timeout: number };
  /** Some thread may not be looked at, as that of a setuid program, so it could be a reader. */
  hidden?: boolean;
  /** Proves that, without new input, the target will do nothing for this many milliseconds. False if in doubt. */
  staysIdle(horizon: number): boolean;
}

const BUSY: Look = { busy: true, staysIdle: () => false };
const STATUS =
  /^State:\s+(\w)[\s\S]*^SigBlk:\s+\w*(\w{8})$[\s\S]*^SigCgt:\s+\w*(\w{8})$[\s\S]*^voluntary_ctxt_switches:\s+(\d+)\s+\w+:\s+(\d+)/m;

function readThreads(pids: number[]): Thread[] {
  return pids.flatMap((pid) =>
    listProc(`${pid}/task`).map((tid) => {
      // A thread that vanished while we looked was running.
      const [, state = 'R', blocked = '0', caught = '0', slept, preempted] =
        STATUS.exec(readProc(`${pid}/task/${tid}/status`) ?? '') ?? [];
      const handledSignals = Number.parseInt(caught, 16) | (tid === pid ? Number.parseInt(blocked, 16) : 0);
      return { pid, tid, state, switches: Number(slept) + Number(preempted), handledSignals };
    }),
  );
}

function fingerprint(threads: Thread[]): string {
  return threads.map(({ tid, state, switches }) => `${tid}${state}${switches}`).join();
}

/** Sees through /proc what a target is doing. */
export class Probe {
  private lastLook: number;
  private known = new Map<number, { switches: number; since: number }>();

  /** With `outsiders`, other programs of the run may connect to the target at any time. */
  constructor(
    private readonly owner: Owner,
    private readonly pty: Pty,
    startedAt: number,
    private readonly outsiders: boolean,
  ) {
    this.lastLook = startedAt;
  }

  private isTerminal({ link }: Descriptor): boolean {
    return link === this.pty.device || link === '/dev/tty';
  }

  /** Undefined where there is no /proc to look at. */
  look(): Look | undefined {
    const now = performance.now();
    const pids = this.owner.pids(false);
    if (!pids) return undefined;
    // The target has ended, and the news is on its way.
    if (!pids.includes(this.pty.pid)) return BUSY;
    const threads = readThreads(pids);
    let busy = threads.some(({ state }) => state === 'R' || state === 'D');
    let hidden = false;
    const sleepers: Sleeper[] = [];
    const known: typeof this.known = new Map();
    for (const thread of threads.filter(({ state }) => state === 'S')) {
      const before = this.known.get(thread.tid);
      const since = before?.switches === thread.switches ? before.since : this.lastLook;
      known.set(thread.tid, { switches: thread.switches, since });
      const wait = readWait(thread.pid, thread.tid);
      hidden ||= wait === 'hidden';
      if (wait === 'running') busy = true;
      else if (wait === 'hidden') sleepers.push({ ...thread, since, descriptors: [] });
      else sleepers.push({ ...thread, wait, since, descriptors: describeDescriptors(thread.pid, wait?.fds ?? []) });
    }
    this.known = known;
    this.lastLook = now;
    const readers = sleepers.filter(({ descriptors }) => descriptors.some((descriptor) => this.isTerminal(descriptor)));
    const timeout = Math.min(...readers.map(({ wait }) => wait?.timeout ?? Number.POSITIVE_INFINITY));
    return {
      busy,
      hidden,
      reader: readers.length > 0 ? { timeout } : undefined,
      staysIdle: (horizon) => !busy && this.proveIdle(pids, threads, sleepers, horizon),
    };
  }

  private sleepsFor({ wait, descriptors, since }: Sleeper, pids: number[], silent: Descriptor[]): number {
    if (!wait) return 0;
    const timers = [wait.dueIn, wait.timeout === undefined ? undefined : wait.timeout - (performance.now() - since)];
    const sources = descriptors.map((descriptor) => {
      if (this.isTerminal(descriptor)) return wait.reads && this.pty.lineMode()?.readTimesOut !== false ? 0 : undefined;
      if (silent.includes(descriptor)) return undefined;
      // A socket can have a receive timeout of its own, which no argument shows.
      return silentFor(descriptor, this.outsiders || wait.reads ? [] : pids);
    });
    return Math.min(...[...timers, ...sources].map((time) => time ?? Number.POSITIVE_INFINITY));
  }

  private proveIdle(pids: number[], threads: Thread[], sleepers: Sleeper[], horizon: number): boolean {
    const silent = silentInnerTerminals(this.outsiders ? [] : sleepers.flatMap(({ descriptors }) => descriptors));
    if (!sleepers.every((sleeper) => this.sleepsFor(sleeper, pids, silent) > horizon)) return false;
    const signalUse = threads
      .filter(({ pid, tid }) => pid === tid)
      .map(
        ({ pid, handledSignals }): SignalUse => ({
          pid,
          handled: handledSignals,
          awaitsAlarm: sleepers.some((sleeper) => sleeper.pid === pid && sleeper.wait?.awaitsAlarm),
        }),
      );
    if (noAlarmFor(signalUse) <= horizon || this.pty.hasUnreadInput() !== false) return false;
    // The threads were seen one by one. They all slept at once only if none has run since, and none is new.
    return fingerprint(readThreads(this.owner.pids() ?? [])) === fingerprint(threads);
  }
}
