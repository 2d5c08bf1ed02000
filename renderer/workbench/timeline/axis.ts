import { countWhile } from '../../../shared/sorted.ts';
import type { TraceEvent } from '../../../shared/trace/events.ts';

const BOOKKEEPING_ROOM = 0.05;

/** What a run records about itself, which no lane shows. */
function isBookkeeping(event: TraceEvent): boolean {
  if (event.type === 'capture') return event.kind === 'failure' || event.kind === 'last-fullscreen';
  return ['start', 'log', 'file', 'stream', 'problem', 'verdict'].includes(event.type);
}

/**
 * Places events along the timeline, from 0 to 1. A typical failure is 100 ms of work and a 5 s wait, so gaps are
 * drawn by their logarithm: every event has room, and a longer pause still looks longer.
 */
export class Axis {
  private readonly positions: number[] = [];
  private readonly length: number;

  constructor(private readonly events: readonly TraceEvent[]) {
    let position = 0;
    let time = 0;
    for (const event of events) {
      position += isBookkeeping(event) ? BOOKKEEPING_ROOM : 1 + Math.log2(1 + Math.max(0, event.time - time));
      time = event.time;
      this.positions.push(position);
    }
    this.length = position || 1;
  }

  positionOf(event: number): number {
    return event < 0 ? 0 : (this.positions[event] ?? this.length) / this.length;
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
    return countWhile(this.positions, (candidate) => candidate <= position * this.length) - 1;
  }
}
