import type { Run } from '../../shared/trace/run.ts';

/**
 * One run as the workbench sees it, whether it is live, saved, an asciicast or embedded in a report. All that it
 * gives is untrusted.
 */
export interface RunSource {
  /** Differs for different runs, and for a rerun in the same folder. */
  readonly id: string;
  /** While the run is live, this grows in place. */
  readonly run: Run;
  /** True until the run has ended and its artifacts are written. */
  readonly live: boolean;
  /** Calls back after `run` or `live` has changed. Returns the function that stops it. */
  subscribe(listener: () => void): () => void;
  /** Part of `raw.bin`. It is shorter than asked if the file is. */
  readRaw(from: number, to: number): Promise<Uint8Array>;
  /** The files in the run's folder, by their path from it. */
  listFiles(): Promise<{ path: string; size: number }[]>;
  /** At most `limit` bytes from the start of one of those files. Undefined if there is no such file. */
  readFile(path: string, limit: number): Promise<Uint8Array | undefined>;
  /** The scenario's last passing run, if one is kept. */
  lastPassed(): Promise<RunSource | undefined>;
  /** The scenario's other runs from the same command: its other hosts and repeats. */
  siblings(): Promise<RunSource[]>;
  /** The scenario's goldens by path. Without the project, those that the run's pending change holds. */
  goldens(): Promise<Record<string, string>>;
}

/** What the workbench can do beyond reading. A report has none of it, and a run from outside a project only some. */
export interface WorkbenchActions {
  reveal?(path: string): void;
  /** The scenario's file as it is now, which may differ from the source that ran. */
  readScenario?(): Promise<string>;
  /** Saves unless the file no longer holds `base`, and reruns. Rejects with a message for the user. */
  saveAndRerun?(text: string, base: string): Promise<void>;
  /** Opens the recorder, to go on after this many steps. */
  recordFrom?(stepCount: number): void;
  /** Opens the golden review at this scenario. */
  reviewGoldens?(): void;
}
