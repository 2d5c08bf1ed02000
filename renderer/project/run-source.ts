import { PENDING_FILE, RAW_FILE, TRACE_FILE } from '../../shared/artifacts/names.ts';
import { goldensInPending } from '../../shared/golden/pending.ts';
import { MAX_READ_BYTES } from '../../shared/ipc.ts';
import { joinBytes } from '../../shared/keys/bytes.ts';
import type { RunSummary } from '../../shared/listing.ts';
import { TraceReader } from '../../shared/trace/codec.ts';
import type { Run } from '../../shared/trace/run.ts';
import { call, listen } from '../app/bridge.ts';
import { toastError } from '../ui/toasts.tsx';
import type { RunSource } from '../workbench/source.ts';

/** What a run's folder alone does not tell. */
export interface RunContext {
  /** Absent outside the project. */
  scenarioId?: string;
  /** The scenario's runs as they are now. */
  runs(): RunSummary[];
}

/** Parsing this much of a trace takes about a frame. */
const TRACE_PIECE_BYTES = 512 * 1024;
const MAX_PENDING_BYTES = 64 * 1024 * 1024;

export async function readRunFile(folder: string, path: string, from: number, to: number) {
  const pieces: Uint8Array[] = [];
  for (let at = from; ; at += MAX_READ_BYTES) {
    const length = Math.max(0, Math.min(to - at, MAX_READ_BYTES));
    const piece = await call('run:read', { folder, path, from: at, length });
    if (!piece) return undefined;
    pieces.push(piece);
    if (piece.length < MAX_READ_BYTES) break;
  }
  return pieces.length === 1 ? pieces[0] : joinBytes(pieces);
}

/**
 * A run, read from its folder. A live one is read the same way, a little more each time that it grows, so the runner
 * never waits for the window and sends it nothing but a nudge.
 */
export class FolderSource implements RunSource {
  readonly id: string;
  live = true;
  private readonly folder: string;
  private readonly reader = new TraceReader();
  private readonly decoder = new TextDecoder();
  private readonly listeners = new Set<() => void>();
  private stopListening: (() => void) | undefined;
  private offset = 0;
  private reading = false;
  private behind = false;

  static async open(summary: RunSummary, context: RunContext): Promise<FolderSource> {
    const source = new FolderSource(summary, context);
    await source.readMore();
    return source;
  }

  private constructor(
    summary: RunSummary,
    private readonly context: RunContext,
  ) {
    this.id = summary.id;
    this.folder = summary.folder;
  }

  get run(): Run {
    return this.reader.run as Run;
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    this.stopListening ??= listen('run:grew', ({ folder }) => folder === this.folder && this.catchUp());
    this.catchUp();
    return () => {
      this.listeners.delete(listener);
      if (this.listeners.size > 0) return;
      this.stopListening?.();
      this.stopListening = undefined;
    };
  };

  /** However often this is called, one read is under way and at most one more is due. */
  catchUp(): void {
    this.behind = true;
    if (this.reading || !this.live) return;
    this.reading = true;
    this.behind = false;
    this.readMore().then(() => {
      this.reading = false;
      for (const listener of this.listeners) listener();
      if (this.behind) this.catchUp();
    }, toastError);
  }

  private async readMore(): Promise<void> {
    const running = this.context.runs().some(({ id, status }) => id === this.id && status === 'RUNNING');
    for (let length = TRACE_PIECE_BYTES; length === TRACE_PIECE_BYTES && !this.reader.run?.damage; ) {
      const piece = await readRunFile(this.folder, TRACE_FILE, this.offset, this.offset + TRACE_PIECE_BYTES);
      if (!piece && this.offset === 0) throw new Error(`${this.folder} no longer holds a run`);
      length = piece?.length ?? 0;
      this.offset += length;
      this.reader.push(this.decoder.decode(piece, { stream: true }));
    }
    if (running && this.reader.run && !this.reader.run.verdict) return;
    this.reader.end();
    this.live = false;
  }

  async readRaw(from: number, to: number): Promise<Uint8Array> {
    return (await readRunFile(this.folder, RAW_FILE, from, to)) ?? new Uint8Array();
  }

  listFiles(): Promise<{ path: string; size: number }[]> {
    return call('run:files', { folder: this.folder });
  }

  readFile(path: string, limit: number): Promise<Uint8Array | undefined> {
    return readRunFile(this.folder, path, 0, limit);
  }

  async lastPassed(): Promise<RunSource | undefined> {
    const summary = await call('run:last-passed', { folder: this.folder });
    return summary && FolderSource.open(summary, this.context);
  }

  async siblings(): Promise<RunSource[]> {
    const others = this.context.runs().filter(({ id }) => id !== this.id);
    const opened = await Promise.allSettled(others.map((other) => FolderSource.open(other, this.context)));
    return opened.flatMap((outcome) => (outcome.status === 'fulfilled' ? [outcome.value] : []));
  }

  async goldens(): Promise<Record<string, string>> {
    const { scenarioId } = this.context;
    if (scenarioId !== undefined) return call('scenario:goldens', { id: scenarioId });
    const bytes = await this.readFile(PENDING_FILE, MAX_PENDING_BYTES);
    return goldensInPending(bytes && new TextDecoder().decode(bytes));
  }
}
