import { countWhile } from '../../../shared/sorted.ts';
import type { TraceEvent } from '../../../shared/trace/events.ts';

const BOOKKEEPING_ROOM = 0.05;

/** What a run records about itself, which no lane shows. */
function isBookkeeping(event: TraceEvent): boolean {
  if (event.type === 'capture') return event.kind === 'failure' || event.kind === 'last-fullscreen';
  return ['start', 'log', 'file', 'stream', 'problem', 'verdict'].includes(event.type);
}

/**
 * How far along the timeline each event is. A typical failure is 100 ms of work and a 5 s wait, so gaps are drawn by
 * their logarithm: every event has room, and a longer pause still looks longer.
 */
export function distancesOf(events: readonly TraceEvent[]): number[] {
  let distance = 0;
  let time = 0;
  return events.map((event) => {
    distance += isBookkeeping(event) ? BOOKKEEPING_ROOM : 1 + Math.log2(1 + Math.max(0, event.time - time));
    time = event.time;
    return distance;
  });
}

/** A part of the timeline, in distances, which stay the same while a live run grows. */
export interface Stretch {
  start: number;
  length: number;
}

/** Places events in the stretch that is in view: its left edge is at 0, and its right edge at 1. */
export class Axis {
  constructor(
    private readonly events: readonly TraceEvent[],
    private readonly distances: readonly number[],
    private readonly view: Stretch,
  ) {}

  positionOf(event: number): number {
    const distance = event < 0 ? 0 : (this.distances[event] ?? this.distances.at(-1) ?? 0);
    return (distance - this.view.start) / this.view.length;
  }

  /** Between two events, time runs evenly. */
  timeAt(position: number): number {
    const event = this.eventAt(position);
    const [from, to] = [this.positionOf(event), this.positionOf(event + 1)];
    const start = this.events[event]?.time ?? 0;
    return start + (((this.events[event + 1]?.time ?? start) - start) * (position - from)) / (to - from || 1);
  }

  /** The latest event at a position. */
  eventAt(position: number): number {
    return countWhile(this.distances, (distance) => distance <= this.view.start + position * this.view.length) - 1;
  }
}
