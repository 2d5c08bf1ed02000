import type { RunResult } from '../../runner/run/plan.ts';
import type { SuiteOptions } from '../../runner/suite/suite.ts';
import type { Issue } from '../../shared/scenario/model.ts';
import type { Status } from '../../shared/trace/events.ts';

export interface Outcome {
  results: RunResult[];
  /** If there are any, nothing ran. */
  issues: Issue[];
  /** Golden folders whose scenario is gone. */
  orphans: string[];
  durationMs: number;
  interrupted: boolean;
  /** The `--out` that was given. */
  out?: string;
}

export interface Reporter extends Pick<SuiteOptions, 'onPlanned' | 'onBegin' | 'onResult'> {
  onEnd(outcome: Outcome): void;
}

/** Takes whole lines, without the last line end. */
export type Write = (text: string) => void;

export function withStatus(results: RunResult[], ...statuses: Status[]): RunResult[] {
  return results.filter(({ status }) => statuses.includes(status));
}

export const ORPHAN_MESSAGE =
  'these goldens have no scenario: delete the folder, or move it to where its scenario went';
