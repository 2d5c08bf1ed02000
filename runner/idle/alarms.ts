import { readFileSync } from 'node:fs';
import { readProc } from '../process/proc.ts';

const bit = (signal: number): number => 1 << (signal - 1);
const ALARM = bit(14);
/** Shells, editors and Go catch every fatal signal, and readline every one that it passes on. Neither sets an alarm. */
const BLANKET_HANDLERS = [bit(24) | bit(31), bit(21) | bit(22)];

export interface SignalUse {
  pid: number;
  /** The first 32 signals that it catches or blocks, as bits. */
  handled: number;
  awaitsAlarm: boolean;
}

let timerListReadable = true;

/** When the next signal timer of the whole machine fires. Only root may know. */
function nextSignalTimer(): number | undefined {
  let list = '';
  try {
    if (timerListReadable) list = readFileSync('/proc/timer_list', 'latin1');
  } catch {
    // Reported below, as is a container's empty stand-in for the file.
  }
  timerListReadable = /, (hrtimer_wakeup|tick_\w+),/.test(list);
  if (!timerListReadable) return undefined;
  const timers = list.matchAll(/(?:it_real_fn|posix_timer_fn),.*\n.*\[in (-?\d+) /g);
  return Math.min(...Array.from(timers, ([, nanoseconds]) => Number(nanoseconds) / 1e6));
}

/** For how long no `alarm`, `setitimer` or POSIX timer can wake these processes. No blocking call shows those. */
export function noAlarmFor(processes: SignalUse[]): number {
  const hasTimers = processes.some(({ pid }) => readProc(`${pid}/timers`));
  const listeners = processes.filter(({ handled, awaitsAlarm }) => awaitsAlarm || handled & ALARM);
  if (!hasTimers && listeners.length === 0) return Number.POSITIVE_INFINITY;
  const isBlanket = ({ handled }: SignalUse): boolean => BLANKET_HANDLERS.some((set) => (handled & set) === set);
  return nextSignalTimer() ?? (!hasTimers && listeners.every(isBlanket) ? Number.POSITIVE_INFINITY : 0);
}
