import { diffScreens } from '../../shared/screen/compare.ts';
import type { Snapshot } from '../../shared/screen/snapshot.ts';
import { maskedCaptures } from '../../shared/trace/run.ts';
import type { RunResult } from '../run/plan.ts';
import { readRun } from '../store/saved-runs.ts';

/** A scenario whose repeats did not all go the same way. */
export interface Unsteady {
  name: string;
  /** Some passed and some failed. Otherwise only their screens differed. */
  flaky: boolean;
  passed: number;
  total: number;
  /** Two of the runs that differ, and the first frame in which they do. */
  runs: [RunResult, RunResult];
  frame?: { label: string; screens: [Snapshot, Snapshot] };
}

function firstDifference(runs: [RunResult, RunResult]): Unsteady['frame'] {
  // After an error there may be no trace to read, or masks in it that hang.
  if (runs.some(({ artifacts, problems }) => !artifacts || problems.some(({ kind }) => kind === 'error')))
    return undefined;
  const [first = [], second = []] = runs.map(({ artifacts }) => maskedCaptures(readRun(artifacts as string)));
  for (const { name, kind, screen } of second) {
    const other = first.find((capture) => capture.name === name)?.screen;
    if (other && !diffScreens(other, screen).same)
      return { label: kind === 'final' ? 'the final screen' : `capture "${name}"`, screens: [other, screen] };
  }
  return undefined;
}

export function findUnsteady(results: RunResult[]): Unsteady[] {
  const groups = new Map<string, RunResult[]>();
  for (const result of results) {
    if (!result.variant?.includes('repeat-') || (result.status !== 'PASSED' && result.status !== 'FAILED')) continue;
    const name = `${result.name} ${result.variant.replace(/\/?repeat-\d+$/, '')}`.trim();
    groups
      .set(name, groups.get(name) ?? [])
      .get(name)
      ?.push(result);
  }
  return [...groups].flatMap(([name, group]): Unsteady[] => {
    const passed = group.filter(({ status }) => status === 'PASSED');
    const [usual] = passed;
    const odd =
      group.find(({ status }) => status === 'FAILED') ??
      group.find(({ screensHash }) => screensHash !== usual?.screensHash);
    if (!usual || !odd) return [];
    const runs: Unsteady['runs'] = [usual, odd];
    return [
      {
        name,
        flaky: odd.status === 'FAILED',
        passed: passed.length,
        total: group.length,
        runs,
        frame: firstDifference(runs),
      },
    ];
  });
}
