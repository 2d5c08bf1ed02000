import type { Status } from './trace/events.ts';

// A report is one page. Its data is JSON in script elements that do not run: an index, and a pack for each run.

export const REPORT_INDEX_ID = 'report-index';

/** A pack's files are joined, then cut into blocks of this size, so that any part can be unpacked alone. */
export const PACK_BLOCK_BYTES = 512 * 1024;

export interface Pack {
  /** `size` is that of the file. The pack holds its first `kept` bytes, from `start`. */
  files: { path: string; size: number; start: number; kept: number }[];
  /** Gzip, in base64. */
  blocks: string[];
}

export interface ReportRun {
  /** The ids of the elements that hold its pack, and that of the last passing run. */
  pack: string;
  lastPassed?: string;
  name: string;
  variant?: string;
  /** The same for the hosts and repeats of one scenario from one command. */
  group: string;
  /** Which of several folders it came from. */
  origin?: string;
  status: Status;
  reason: string;
  durationMs: number;
  /** What the report leaves out of this run, in words. */
  leftOut?: string;
}

export interface ReportIndex {
  createdAt: string;
  /** Failures first. */
  runs: ReportRun[];
}
