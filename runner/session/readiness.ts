import type { Look } from '../idle/probe.ts';
import { Pacer } from './pacer.ts';
import type { Session } from './session.ts';

/** A target that computes, or has yet to start reading, gets this long to turn to its input. */
const PATIENCE_MS = 2000;
/** One that sleeps without reading gets this long: it may be waiting for a timer or a server first. */
const SLEEPING_PATIENCE_MS = 1000;
/** The bound once waiting has proved useless, as for a game that polls, or a thread that never rests. */
const SHORT_BOUND_MS = 50;
/** Where the target cannot be watched, output has to pause for this long instead. */
const BLIND_GAP_MS = 10;
const BLIND_START_GAP_MS = 100;

/** Node, readline and tmux give Escape 500 ms to become an Alt chord. vim and ncurses give it 1,000. */
const ESCAPE_TIMER_MS = 550;
const LONG_ESCAPE_TIMER_MS = 1100;
/** Programs that time Escape outside the thread that reads use far less. */
const SIDE_ESCAPE_TIMER_MS = 150;

/** Holds each input back until the target is ready to read it, within bounds. */
export class Readiness {
  private started = false;
  private first = true;
  private waitingIsUseless = false;
  private escapeSentAt: number | undefined;

  constructor(private readonly session: Session) {}

  /** Notes what was sent, since a lone Escape delays what follows it. */
  sent(bytes: Uint8Array): void {
    this.first = false;
    this.escapeSentAt = bytes.length === 1 && bytes[0] === 0x1b ? performance.now() : undefined;
  }

  /** `interrupts` is for input that makes a program drop what it has not got round to, such as Ctrl+c. */
  async wait(interrupts = false): Promise<void> {
    await this.untilReading(interrupts);
    if (this.escapeSentAt !== undefined) await this.pastEscapeTimer(this.escapeSentAt);
    this.escapeSentAt = undefined;
  }

  /** A screen on which nothing has been drawn shows nothing yet. Waits until the target draws, reads or comes to rest. */
  async untilStarted(timeout: number): Promise<void> {
    const { session } = this;
    for (const pacer = new Pacer(session); !this.started; await pacer.poll()) {
      if (session.exit || session.emulator.offset > 0) break;
      const { look } = session.look();
      const atRest = look && !look.busy && (look.reader || look.staysIdle(timeout));
      if (atRest || pacer.elapsed >= (look ? timeout : SLEEPING_PATIENCE_MS)) break;
    }
    this.started = true;
  }

  private bound(look: Look, unread: boolean, interrupts: boolean): number {
    if (look.reader && !unread) return interrupts || this.first ? SLEEPING_PATIENCE_MS : SHORT_BOUND_MS;
    if (this.waitingIsUseless) return unread ? SHORT_BOUND_MS : 0;
    if (look.busy) return PATIENCE_MS;
    return this.first || unread ? SLEEPING_PATIENCE_MS : SHORT_BOUND_MS * 5;
  }

  private async untilReading(interrupts: boolean): Promise<void> {
    const { session } = this;
    const pacer = new Pacer(session);
    while (!session.exit) {
      const unread = session.pty.hasUnreadInput() === true;
      const { look, fresh } = session.look();
      if (!look || (look.hidden && !look.reader && !look.busy && !unread)) return this.untilOutputPauses();
      if (look.reader && !unread) this.waitingIsUseless = false;
      if (fresh && !look.busy && (look.reader ? !unread : look.staysIdle(PATIENCE_MS))) return;
      if (pacer.elapsed >= this.bound(look, unread, interrupts)) {
        this.waitingIsUseless = !look.reader;
        return;
      }
      await pacer.poll();
    }
  }

  private async untilOutputPauses(): Promise<void> {
    const { session } = this;
    const pacer = new Pacer(session);
    const [gap, bound] = this.first ? [BLIND_START_GAP_MS, SLEEPING_PATIENCE_MS] : [BLIND_GAP_MS, SHORT_BOUND_MS];
    while (!session.exit && pacer.elapsed < bound) {
      const remaining =
        session.emulator.offset === 0 && this.first ? bound : session.lastActivity + gap - performance.now();
      if (remaining <= 0) return;
      await pacer.next(Math.min(remaining, bound - pacer.elapsed));
    }
  }

  private async pastEscapeTimer(sentAt: number): Promise<void> {
    const { session } = this;
    const pacer = new Pacer(session);
    // The target's timer starts when it reads the key, which under load is well after we sent it.
    let timerStart: number | undefined;
    while (!session.exit) {
      const { look, fresh } = session.look();
      const now = performance.now();
      timerStart ??= look?.reader && look.reader.timeout <= LONG_ESCAPE_TIMER_MS ? now : sentAt;
      const timeout = look?.reader?.timeout ?? 0;
      const longest =
        timeout > LONG_ESCAPE_TIMER_MS
          ? SIDE_ESCAPE_TIMER_MS
          : timeout > ESCAPE_TIMER_MS
            ? LONG_ESCAPE_TIMER_MS
            : ESCAPE_TIMER_MS;
      if (now - timerStart >= (look?.busy ? LONG_ESCAPE_TIMER_MS : longest)) return;
      if (fresh && look?.staysIdle(LONG_ESCAPE_TIMER_MS)) return;
      await pacer.poll();
    }
  }
}
