import { closeSync, openSync, readSync, writeSync } from 'node:fs';
import type { Writable } from 'node:stream';

/** All that waits in memory for a slow window. */
const CHUNK_BYTES = 64 * 1024;

/** Queues bytes in a file, so that a flood of output costs no memory and a slow window never slows the PTY. */
export class Spool {
  private readonly fd: number;
  private readonly sink: Writable;
  private readAt = 0;
  private writeAt = 0;
  private readonly holds = new Set<{ at: number }>();
  private sending = false;
  private closed = false;
  /** Grows for as long as the sink takes bytes. */
  delivered = 0;

  constructor(file: string, sink: Writable) {
    this.fd = openSync(file, 'wx+', 0o600);
    this.sink = sink;
  }

  append(bytes: Uint8Array): void {
    if (this.closed) return;
    for (let done = 0; done < bytes.length; ) {
      const count = writeSync(this.fd, bytes, done, bytes.length - done, this.writeAt);
      done += count;
      this.writeAt += count;
    }
    this.send();
  }

  /** Keeps back all that is appended from now on. Returns the function that lets it go. */
  hold(): () => void {
    const hold = { at: this.writeAt };
    this.holds.add(hold);
    return () => {
      this.holds.delete(hold);
      this.send();
    };
  }

  close(): void {
    this.closed = true;
    closeSync(this.fd);
  }

  private send(): void {
    if (this.sending || this.closed) return;
    const [firstHold] = this.holds;
    const length = Math.min((firstHold?.at ?? this.writeAt) - this.readAt, CHUNK_BYTES);
    if (length === 0) {
      if (!firstHold) this.readAt = this.writeAt = 0;
      return;
    }
    const chunk = Buffer.allocUnsafe(length);
    this.readAt += readSync(this.fd, chunk, 0, length, this.readAt);
    this.sending = true;
    this.sink.write(chunk, (error) => {
      if (error) return;
      this.sending = false;
      this.delivered += length;
      this.send();
    });
  }
}
