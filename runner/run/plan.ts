import type { HostName } from '../../shared/hosts.ts';
import type { Snapshot } from '../../shared/screen/snapshot.ts';
import type { Problem, Status, StepInfo, TraceEvent, TraceHeader } from '../../shared/trace/events.ts';
import type { LoadedScenario } from '../project/load.ts';

/** One run to make. It is plain data, so another process can make it. */
export interface RunPlan {
  loaded: LoadedScenario;
  /** The run's own artifact folder. */
  folder: string;
  batch: string;
  variant?: string;
  host?: HostName;
  /** Where `env.` and `secrets.` placeholders read from, in place of this process's environment. */
  variables?: Record<string, string | undefined>;
}

export interface RunResult {
  name: string;
  /** Absolute, as are all paths here. */
  file: string;
  variant?: string;
  status: Status;
  /** Empty for a run that passed. */
  reason: string;
  /** Absent for a run that was skipped, or could not make its folder. */
  artifacts?: string;
  durationMs: number;
  problems: (Problem & { at?: StepInfo })[];
  /** The screen at the failure. */
  screen?: Snapshot;
  /** Equal for runs whose captures and final screen were alike. */
  screensHash?: string;
  screenshots: string[];
}

/** Watches a run. It must not hold the run up. */
export interface RunObserver {
  onStart?(plan: RunPlan, header: TraceHeader): void;
  /** In batches, once they and their output are on disk. */
  onEvents?(plan: RunPlan, events: TraceEvent[]): void;
  /** The output the moment it arrives, secrets and all. For a person who is typing into the target. */
  onOutput?(plan: RunPlan, bytes: Uint8Array): void;
}

/** The result of a run that never began. */
export function unrunResult(
  { name, file }: LoadedScenario,
  status: Status,
  reason: string,
  variant?: string,
): RunResult {
  const problems: Problem[] = status === 'FAILED' ? [{ kind: 'error', message: reason }] : [];
  return { name, file, variant, status, reason, durationMs: 0, problems, screenshots: [] };
}
