import type { Checks } from '../../shared/scenario/model.ts';
import { Emulator } from '../../shared/screen/emulator.ts';
import { type Size, type Snapshot, screenRows } from '../../shared/screen/snapshot.ts';
import { errorMessage } from '../errors.ts';
import { type Look, Probe } from '../idle/probe.ts';
import type { NativeWindow } from '../native/window.ts';
import type { Owner } from '../process/owner.ts';
import { openConpty } from '../pty/conpty.ts';
import { PosixPty } from '../pty/posix-pty.ts';
import type { Exit, Pty, PtyOptions } from '../pty/pty.ts';
import type { TraceWriter } from '../store/trace-writer.ts';
import { Failure } from './failure.ts';
import { NewlineWatch } from './newline-watch.ts';

export interface SessionOptions extends Size, Pick<PtyOptions, 'argv' | 'cwd' | 'env'> {
  scrollback: number;
  maxOutput: number;
  newlines: Checks['newlines'];
  /** Services or setup commands run beside the target. */
  outsiders: boolean;
  owner: Owner;
  trace: TraceWriter;
  /** Ends the run. Its reason is a `Failure`. */
  stopper: AbortController;
  /** With a real window, that answers the target's queries and the emulator stays silent. */
  window?: NativeWindow;
  onOutput?(bytes: Uint8Array): void;
}

/** Terminals give up on a synchronized frame that stays open, and so must we. */
const OPEN_FRAME_LIMIT_MS = 1000;
/** How long a target gets to end by itself after the hang-up. */
const HANGUP_GRACE_MS = 100;
/** A target that asks without end must not grow the trace, or the queue of answers that it does not read. */
const MAX_TRACED_REPLIES = 10_000;
const MAX_UNSENT_REPLY_BYTES = 1024 * 1024;

/** One target in one PTY, with the emulator that shows it and the trace that records it. */
export class Session {
  readonly emulator: Emulator;
  readonly pty: Pty;
  readonly newlines: NewlineWatch;
  exit: Exit | undefined;
  /** When the target last got input, a resize or a signal, or wrote anything. */
  lastActivity = performance.now();
  /** The screen just before the latest input that the target got on the alternate screen. */
  private fullScreenAtInput: Snapshot | undefined;
  private readonly probe: Probe;
  private readonly waiters = new Set<() => void>();
  private watchedFrame: object | undefined;
  private frameTimer: NodeJS.Timeout | undefined;
  private replies = 0;
  private stopping = false;

  constructor(private readonly options: SessionOptions) {
    const { cols, rows, scrollback, owner, trace, window } = options;
    const onReply = window ? undefined : (data: string) => this.reply(Buffer.from(data));
    const ptyOptions: PtyOptions = {
      ...options,
      onOutput: (bytes) => this.onOutput(bytes),
      onExit: (exit) => this.onExit(exit),
    };
    this.pty = owner.adopt(() => (process.platform === 'win32' ? openConpty(ptyOptions) : new PosixPty(ptyOptions)));
    this.emulator = new Emulator({ cols, rows, scrollback, onReply });
    this.newlines = new NewlineWatch(options.newlines, this.emulator, () => this.pty.lineMode());
    this.probe = new Probe(owner, this.pty, this.lastActivity, options.outsiders);
    options.stopper.signal.addEventListener('abort', () => this.wake());
    trace.add('start', { cols, rows, scrollback, host: window && { name: window.host, version: window.version } });
  }

  private onOutput(bytes: Uint8Array): void {
    const { trace, maxOutput, stopper, window } = this.options;
    if (this.stopping) return;
    const kept = trace.offset + bytes.length > maxOutput ? bytes.subarray(0, maxOutput - trace.offset) : bytes;
    try {
      if (kept.length > 0) trace.output(kept);
      window?.write(kept);
      this.options.onOutput?.(kept);
      this.newlines.draw(kept);
    } catch (error) {
      stopper.abort(new Failure(`the output could not be processed: ${errorMessage(error)}`, { kind: 'error' }));
    }
    if (kept !== bytes) {
      const hint = 'If that much is intended, raise max_output in the scenario.';
      stopper.abort(
        new Failure(`the target wrote more than max_output, which is ${maxOutput} bytes`, { kind: 'output', hint }),
      );
    }
    this.lastActivity = performance.now();
    this.watchOpenFrame();
    this.wake();
  }

  private watchOpenFrame(): void {
    if (this.emulator.openFrame === this.watchedFrame) return;
    this.watchedFrame = this.emulator.openFrame;
    clearTimeout(this.frameTimer);
    if (!this.watchedFrame) return;
    this.frameTimer = setTimeout(() => {
      this.emulator.endFrame();
      this.wake();
    }, OPEN_FRAME_LIMIT_MS);
  }

  private onExit(exit: Exit): void {
    this.exit = exit;
    if (!this.stopping) this.options.trace.add('exit', exit);
    this.emulator.endFrame();
    this.wake();
  }

  /** Sends a terminal's answer to a query. */
  reply(bytes: Uint8Array): void {
    if (this.stopping || this.exit || this.pty.unsent > MAX_UNSENT_REPLY_BYTES) return;
    this.pty.write(bytes);
    if (this.replies++ >= MAX_TRACED_REPLIES) return;
    this.options.trace.add('input', {
      source: 'reply',
      key: '',
      data: Buffer.from(bytes).toString(),
      length: bytes.length,
    });
  }

  /** Sends what a person typed, pasted or clicked. The caller traces it. */
  write(bytes: Uint8Array): void {
    this.pty.write(bytes);
    this.lastActivity = performance.now();
    if (this.emulator.alternate) this.fullScreenAtInput = this.emulator.frame();
  }

  resize({ cols, rows }: Size): void {
    // What is already written was meant for the old size.
    this.pty.drain();
    this.options.trace.add('resize', { cols, rows });
    this.emulator.resize({ cols, rows });
    this.pty.resize({ cols, rows });
    this.lastActivity = performance.now();
  }

  signal(signal: string): void {
    this.options.trace.add('signal', { signal });
    process.kill(this.pty.pid, signal);
    this.lastActivity = performance.now();
  }

  /** What the target last showed on the alternate screen, if it has left it. Many wipe it on their way out. */
  get lastFullScreen(): Snapshot | undefined {
    if (this.emulator.alternate) return undefined;
    return [this.emulator.lastFullScreen, this.fullScreenAtInput].find(
      (screen) => screen && screenRows(screen).some(Boolean),
    );
  }

  /**
   * Sees what the target is doing, then takes in the output that it had written by then. `fresh` is false if there was
   * any, or if a real window owes it an answer: then the look is already out of date.
   */
  look(): { look?: Look; fresh: boolean } {
    const look = this.exit ? undefined : this.probe.look();
    return { look, fresh: !this.pty.drain() && !this.options.window?.awaitsReply };
  }

  private wake(): void {
    for (const waiter of this.waiters) waiter();
  }

  private event(timeout: number): Promise<void> {
    return new Promise((resolve) => {
      const done = (): void => {
        clearTimeout(timer);
        this.waiters.delete(done);
        resolve();
      };
      const timer = setTimeout(done, Math.ceil(timeout));
      this.waiters.add(done);
    });
  }

  /** Waits for output or the exit, but no longer than `timeout`. It throws if the run has been stopped. */
  async next(timeout: number): Promise<void> {
    const { signal } = this.options.stopper;
    signal.throwIfAborted();
    await this.event(timeout);
    signal.throwIfAborted();
  }

  /** Lets time pass, unless the target exits. */
  async pause(duration: number): Promise<void> {
    const end = performance.now() + duration;
    while (!this.exit && performance.now() < end) await this.next(end - performance.now());
  }

  /** Hangs up, and ends every process of the target. Nothing that it writes from here on is evidence. */
  async stop(): Promise<void> {
    this.stopping = true;
    clearTimeout(this.frameTimer);
    this.pty.close();
    if (!this.exit) await this.event(HANGUP_GRACE_MS);
    await this.options.owner.killProcesses();
  }
}
