// What the app lists: scenarios, their runs and their pending changes. Main builds these, and the window shows them.
import type { GoldenChange } from './golden/changes.ts';
import type { Receipt } from './golden/receipts.ts';
import type { Issue } from './scenario/model.ts';
import type { Status } from './trace/events.ts';

export interface RunSummary {
  /** Differs for a rerun in the same folder. */
  id: string;
  folder: string;
  variant?: string;
  status: Status | 'RUNNING';
  reason: string;
  durationMs: number;
}

export interface ScenarioEntry {
  id: string;
  /** Its place in the tree, with slashes. */
  name: string;
  /** False until its file and its runs have been read. */
  known: boolean;
  /** Counts the changes of its source. */
  revision: number;
  description?: string;
  tags: string[];
  issues: Issue[];
  /** An outcome that left no run behind. */
  unrun?: { status: Status; reason: string };
  activity?: 'QUEUED' | 'RUNNING';
  /** The runs that the latest command made: one, or one for each host and repeat. */
  runs: RunSummary[];
  /** The ids of its pending golden changes. */
  pending: string[];
}

export function newEntry(id: string, name: string): ScenarioEntry {
  return { id, name, known: false, revision: 0, tags: [], issues: [], runs: [], pending: [] };
}

export interface Progress {
  done: number;
  total: number;
}

export interface ProjectUpdate {
  /** Every scenario's id in order, if that has changed. */
  ids?: string[];
  changed: ScenarioEntry[];
  /** Present while runs are under way. */
  progress?: Progress;
  watching: boolean;
}

/** An artifact folder or, without `entries`, an asciicast. */
export interface OpenedRuns {
  /** Differs each time that something is opened. */
  id: string;
  path: string;
  name: string;
  entries?: ScenarioEntry[];
}

export interface QueuedChange {
  /** Changes with the content, so a decision holds only for what the person saw. */
  id: string;
  scenarioId: string;
  scenarioName: string;
  /** `capture "saved"`, `the guards`. */
  label: string;
  /** The change as one sentence. */
  sentence: string;
  /** Equal for changes that are the same but for their scenario and capture. */
  likeness: string;
  /** What all changes of this likeness have in common, in a few words. */
  gist: string;
  refusal?: string;
}

export interface ChangeContent extends GoldenChange {
  /** The native windows that showed this capture, one for each host. */
  screenshots: { folder: string; path: string; label: string }[];
  /** The scenario's earlier receipts, oldest first. */
  receipts: Receipt[];
}
