import { Colors } from '../cli/output/colors.ts';
import { failureReport } from '../cli/output/failure.ts';
import type { RunResult } from '../runner/run/plan.ts';
import { formatIssue, type Issue } from '../shared/scenario/model.ts';
import { type Result, RunError } from './api.ts';

export function publicResult({ name, status, reason, artifacts, durationMs }: RunResult): Result {
  return { name, status, reason, artifacts, durationMs };
}

export function runError(result: RunResult): RunError {
  return new RunError(failureReport(result, new Colors(false)).join('\n'), publicResult(result));
}

export function resultOrThrow(result: RunResult): Result {
  if (result.status === 'FAILED' || result.status === 'BLOCKED') throw runError(result);
  return publicResult(result);
}

export function refuseIssues(issues: Issue[]): void {
  if (issues.length > 0) throw new TypeError(issues.map(formatIssue).join('\n'));
}
