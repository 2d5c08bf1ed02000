import type { RunSummary, ScenarioEntry } from '../../shared/listing.ts';
import type { DisplayStatus } from '../ui/Status.tsx';

/** Whatever holds several statuses shows the first of them in this list. */
const PRECEDENCE: DisplayStatus[] = [
  'RUNNING',
  'QUEUED',
  'FAILED',
  'INVALID',
  'BLOCKED',
  'PASSED',
  'SKIPPED',
  'NOT_RUN',
];

export function foremost(statuses: DisplayStatus[]): DisplayStatus {
  return PRECEDENCE.find((status) => statuses.includes(status)) ?? 'NOT_RUN';
}

export function statusOf({ activity, issues, unrun, runs }: ScenarioEntry): DisplayStatus {
  return activity ?? (issues.length > 0 ? 'INVALID' : (unrun?.status ?? foremost(runs.map(({ status }) => status))));
}

export function needsAttention(entry: ScenarioEntry): boolean {
  return ['FAILED', 'INVALID', 'BLOCKED'].includes(statusOf(entry));
}

export function countStatuses(entries: ScenarioEntry[]): [DisplayStatus, number][] {
  const counts = new Map(PRECEDENCE.map((status) => [status, 0]));
  for (const status of entries.map(statusOf)) counts.set(status, (counts.get(status) ?? 0) + 1);
  return [...counts].filter(([, amount]) => amount > 0);
}

/** The run that a scenario opens on. */
export function tellingRun(runs: RunSummary[]): RunSummary | undefined {
  return runs.find(({ status }) => status === 'FAILED') ?? runs.find(({ status }) => status !== 'BLOCKED') ?? runs[0];
}
