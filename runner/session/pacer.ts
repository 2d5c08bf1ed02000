import type { Session } from './session.ts';

/** More than a few whole screens of output within one wait. */
const FLOOD_BYTES = 64 * 1024;
/** In a flood, this much time is left to parsing for each unit spent on looking. */
const REST_PER_WORK = 30;
const MAX_REST_MS = 200;
const MAX_POLL_MS = 10;

/** Paces a loop that looks at the screen after each piece of output. In a flood, that would cost more than parsing. */
export class Pacer {
  readonly startedAt = performance.now();
  private readonly startOffset: number;
  private resumedAt = this.startedAt;

  constructor(private readonly session: Session) {
    this.startOffset = session.emulator.offset;
  }

  get elapsed(): number {
    return performance.now() - this.startedAt;
  }

  /** Waits for output or the exit, but not much longer than `timeout`. */
  async next(timeout: number): Promise<void> {
    const { session } = this;
    const restEnd = performance.now() + Math.min((performance.now() - this.resumedAt) * REST_PER_WORK, MAX_REST_MS);
    const { offset } = session.emulator;
    await session.next(timeout);
    if (session.emulator.offset > Math.max(offset, this.startOffset + FLOOD_BYTES))
      await session.pause(restEnd - performance.now());
    this.resumedAt = performance.now();
  }

  /** As `next`, for what only /proc can tell: it looks often at first, and less as the wait goes on. */
  poll(timeout = Number.POSITIVE_INFINITY): Promise<void> {
    return this.next(Math.max(1, Math.min(timeout, this.elapsed / 8, MAX_POLL_MS)));
  }
}
