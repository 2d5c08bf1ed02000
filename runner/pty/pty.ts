import type { Size } from '../../shared/screen/snapshot.ts';

export interface Exit {
  code?: number;
  signal?: string;
}

export interface PtyOptions extends Size {
  argv: string[];
  cwd: string;
  env: Record<string, string>;
  /** The bytes are the listener's to keep. */
  onOutput(bytes: Uint8Array): void;
  /** Called once all that the target wrote has been delivered. */
  onExit(exit: Exit): void;
}

/** The terminal driver's settings. */
export interface LineMode {
  canonical: boolean;
  echo: boolean;
  /** LF is turned into CRLF on output. */
  addsCarriageReturn: boolean;
  /** A read returns by itself after a time. */
  readTimesOut: boolean;
}

export interface Pty {
  readonly pid: number;
  /** The path of the target's side, where there is one. */
  readonly device?: string;
  /** Queues what the kernel does not take at once. */
  write(bytes: Uint8Array): void;
  /** How many bytes are queued. */
  readonly unsent: number;
  /** Delivers the output that is waiting. True if there was any. */
  drain(): boolean;
  /** Whether the target has input that it could read. Undefined where that cannot be known. */
  hasUnreadInput(): boolean | undefined;
  lineMode(): LineMode | undefined;
  resize(size: Size): void;
  /** Hangs up, as closing a terminal window does. */
  close(): void;
}
