import { fromBytes } from '../../../shared/keys/bytes.ts';
import { InputDecoder } from '../../../shared/keys/decode.ts';
import { DEFAULT_MODES } from '../../../shared/keys/modes.ts';
import type { Position } from '../../../shared/screen/snapshot.ts';
import { BoundaryCutter } from './boundary.ts';
import { findQueries } from './queries.ts';

/** Every terminal answers this, and in order: its answer proves that all before it was parsed and answered. */
const ASK_STATUS = Buffer.from('\x1b[5n');
const STATUS = '\x1b[0n';
const ASK_CURSOR = Buffer.from('\x1b[6n');
const CURSOR = /^\x1b\[(\d+);(\d+)R$/;

/** A status request of ours, and what is due from the terminal before its answer. */
interface Fence {
  /** Answers to the target's own status requests, which look the same as ours. */
  statusCount: number;
  /** Takes a cursor report. Without it, one is Shift+F3 or the like, which is spelled the same. */
  onCursor?: ((reply: Uint8Array) => void) | undefined;
  onPassed(): void;
}

/** The conversation with the real terminal: the target's bytes go out, and only answers to the target come back. */
export class Mirror {
  private readonly cutter = new BoundaryCutter();
  private readonly decoder = new InputDecoder();
  private readonly fences: Fence[] = [];
  private readonly send: (bytes: Uint8Array) => void;
  private readonly onReply: (data: Uint8Array) => void;
  private openQueries = 0;

  constructor(send: (bytes: Uint8Array) => void, onReply: (data: Uint8Array) => void) {
    this.send = send;
    this.onReply = onReply;
  }

  get awaitsReply(): boolean {
    return this.openQueries > 0;
  }

  write(bytes: Uint8Array): void {
    const output = this.cutter.cut(bytes);
    const queries = findQueries(output);
    if (queries) {
      this.openQueries++;
      this.send(output.subarray(0, queries.end));
      this.fence({
        statusCount: queries.statusCount,
        onCursor: queries.asksCursor ? this.onReply : undefined,
        onPassed: () => this.openQueries--,
      });
    }
    this.send(output.subarray(queries?.end));
  }

  /** Resolves to the terminal's cursor once it has parsed all that was written. Inside a sequence nobody can ask. */
  sync(): Promise<Position | undefined> {
    if (!this.cutter.atBoundary) return Promise.resolve(undefined);
    return new Promise((resolve) => {
      let cursor: Position | undefined;
      this.send(ASK_CURSOR);
      this.fence({
        statusCount: 0,
        onCursor: (reply) => {
          const [, row, column] = CURSOR.exec(fromBytes(reply)) ?? [];
          cursor = { row: Number(row), column: Number(column) };
        },
        onPassed: () => resolve(cursor),
      });
    });
  }

  /** Takes all that the terminal sends. The target's modes decide only which key a key is, and no key passes. */
  receive(input: Uint8Array): void {
    for (const { type, bytes } of this.decoder.push(input, DEFAULT_MODES)) {
      const text = fromBytes(bytes);
      const [fence] = this.fences;
      if (CURSOR.test(text)) fence?.onCursor?.(bytes);
      else if (text === STATUS && fence && fence.statusCount-- === 0) this.fences.shift()?.onPassed();
      else if (type === 'reply') this.onReply(bytes);
    }
  }

  private fence(fence: Fence): void {
    this.fences.push(fence);
    this.send(ASK_STATUS);
  }
}
