import { closeSync, openSync, readSync, writeFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { RAW_FILE, TRACE_FILE } from '../../shared/artifacts/names.ts';
import type { Size } from '../../shared/screen/snapshot.ts';
import { SecretScanner } from '../../shared/stream/secret-scanner.ts';
import { SECRET_FILLER } from '../../shared/stream/secrets.ts';
import { encodeLine } from '../../shared/trace/codec.ts';
import type { EventBodies, EventOf, EventType, TraceEvent, TraceHeader } from '../../shared/trace/events.ts';
import { addEvent, newRun, type Run } from '../../shared/trace/run.ts';

/** Output that arrives within this time is one event. A PTY hands over at most 4 KB at once. */
const OUTPUT_MERGE_MS = 2;
/** About one frame of a display: how far the files, and so a live viewer, may lag. */
const FLUSH_MS = 16;

/** Storing this much takes less time than the target needs to fill the kernel's buffer, so it never has to wait. */
export const BLOCK_BYTES = 48 * 1024;

export interface TraceListeners {
  /** These events are on disk, as is all output up to their offsets. */
  onEvents?(events: TraceEvent[]): void;
  /** Called before `onEvents`, to store more. What it throws counts as an error in writing. */
  onStored?(): void;
  onError(error: unknown): void;
}

/** Appends to `raw.bin` and `trace.jsonl`, and keeps the run that they amount to. Without a folder, it only keeps it. */
export class TraceWriter {
  readonly run: Run;
  /** How much output there has been. */
  offset = 0;
  private readonly startedAt = performance.now();
  private readonly fds: { raw: number; trace: number } | undefined;
  private readonly secrets: SecretScanner | undefined;
  private openOutput: EventOf<'output'> | undefined;
  private unwritten: Uint8Array[] = [];
  private secretOffsets: number[] = [];
  private storedEvents = 0;
  private storedOffset = 0;
  private announcedEvents = 0;
  private timer: NodeJS.Timeout | undefined;
  private writable = true;

  constructor(
    folder: string | undefined,
    header: TraceHeader,
    secrets: readonly string[],
    private readonly listeners: TraceListeners,
  ) {
    this.run = newRun(header);
    this.secrets = secrets.length > 0 ? new SecretScanner(secrets) : undefined;
    if (folder === undefined) return;
    writeFileSync(join(folder, TRACE_FILE), encodeLine(header), { flag: 'wx' });
    this.fds = { raw: openSync(join(folder, RAW_FILE), 'wx+'), trace: openSync(join(folder, TRACE_FILE), 'a') };
  }

  get time(): number {
    return Math.round((performance.now() - this.startedAt) * 100) / 100;
  }

  set typingSecret(typing: boolean) {
    if (this.secrets) this.secrets.typing = typing;
  }

  output(bytes: Uint8Array): void {
    const { time } = this;
    if (this.openOutput && time - this.openOutput.time > OUTPUT_MERGE_MS) this.closeOutput();
    this.openOutput ??= { type: 'output', time, offset: 0, length: 0 };
    this.offset += bytes.length;
    this.openOutput.offset = this.offset;
    this.openOutput.length += bytes.length;
    this.unwritten.push(bytes);
    for (const offset of this.secrets?.push(bytes) ?? []) this.secretOffsets.push(offset);
    if (this.offset - this.storedOffset >= BLOCK_BYTES) this.store();
    this.scheduleFlush();
  }

  add<Type extends Exclude<EventType, 'output'>>(type: Type, body: EventBodies[Type]): void {
    this.closeOutput();
    if (type === 'start' || type === 'resize') this.secrets?.resize(body as Size);
    addEvent(this.run, { type, time: this.time, offset: this.offset, ...body } as TraceEvent);
    this.scheduleFlush();
  }

  private closeOutput(): void {
    if (this.openOutput) addEvent(this.run, this.openOutput);
    this.openOutput = undefined;
  }

  private scheduleFlush(): void {
    if (this.writable) this.timer ??= setTimeout(() => this.flush(), FLUSH_MS);
    else this.unwritten = [];
  }

  private write(events: TraceEvent[]): void {
    const bytes = Buffer.concat(this.unwritten.splice(0));
    const start = this.offset - bytes.length;
    const secretOffsets = this.secretOffsets.splice(0);
    if (!this.fds) return;
    for (const offset of secretOffsets) {
      // The start of a secret is on disk before its end gives it away.
      if (offset < start) writeSync(this.fds.raw, SECRET_FILLER, offset);
      else bytes.write(SECRET_FILLER, offset - start);
    }
    if (bytes.length > 0) writeFileSync(this.fds.raw, bytes);
    writeFileSync(this.fds.trace, events.map(encodeLine).join(''));
  }

  private store(): void {
    this.closeOutput();
    const events = this.run.events.slice(this.storedEvents);
    this.storedEvents += events.length;
    this.storedOffset = this.offset;
    if (events.length === 0 || !this.writable) return;
    try {
      this.write(events);
      if (this.fds) this.listeners.onStored?.();
    } catch (error) {
      this.writable = false;
      this.listeners.onError(error);
    }
  }

  flush(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.store();
    const events = this.run.events.slice(this.announcedEvents);
    this.announcedEvents += events.length;
    if (events.length > 0) this.listeners.onEvents?.(events);
  }

  /** Part of the output so far, as it is stored. */
  read(from: number, to: number): Uint8Array {
    this.store();
    const bytes = Buffer.allocUnsafe(Math.max(0, Math.min(to, this.offset) - from));
    return bytes.subarray(0, this.fds ? readSync(this.fds.raw, bytes, 0, bytes.length, from) : 0);
  }

  close(): void {
    this.flush();
    this.writable = false;
    for (const fd of Object.values(this.fds ?? {})) closeSync(fd);
  }
}
