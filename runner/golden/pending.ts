import { lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PENDING_FILE } from '../../shared/artifacts/names.ts';
import { type ChangeReview, type GoldenChange, reviewChange } from '../../shared/golden/changes.ts';
import { decodePending, type Pending } from '../../shared/golden/pending.ts';
import { errorMessage } from '../errors.ts';
import { portablePath } from '../paths.ts';
import type { LoadedScenario } from '../project/load.ts';
import { CUT_SHORT, latestRuns, runFolders, type SavedRun } from '../store/saved-runs.ts';
import { latestRunsOf } from '../store/scenario-folder.ts';
import { goldenFolder, readGoldens, scenarioHash } from './folder.ts';

/** One file of a scenario's goldens that its latest run would change. */
export interface PendingChange extends GoldenChange {
  scenario: LoadedScenario;
  /** The run's artifact folder. */
  folder: string;
  review: ChangeReview;
  /** Why it cannot be accepted, to follow "refused: ". */
  refusal?: string;
}

function readPending({ folder }: SavedRun): Pending | undefined {
  const file = join(folder, PENDING_FILE);
  if (!lstatSync(file, { throwIfNoEntry: false })?.isFile()) return undefined;
  try {
    return decodePending(readFileSync(file, 'utf8'));
  } catch (error) {
    throw new Error(`${file}: ${errorMessage(error)}`);
  }
}

function pendingOf(scenario: LoadedScenario, runs: SavedRun[]): PendingChange[] {
  const pendings = runs.map(readPending);
  const first = pendings.findIndex(Boolean);
  const [pending, run] = [pendings[first], runs[first]];
  if (!pending || !run) return [];
  const goldens = readGoldens(goldenFolder(scenario));
  const unfinished = runs.find(
    (other, index) => other.status === 'FAILED' && (!pendings[index] || other.reason === CUT_SHORT),
  );
  const refusal =
    pendings.find((other) => other?.refusal)?.refusal ??
    (unfinished && `its run failed: ${unfinished.reason}`) ??
    (pending.scenarioHash === scenarioHash(scenario.scenario)
      ? undefined
      : run.header.presentation === scenario.scenario.presentation
        ? 'it is stale: the scenario has changed since that run'
        : `it is stale: that run was made as ${run.header.presentation}, which the scenario is not`);

  return pending.changes.flatMap((change): PendingChange[] => {
    const review = reviewChange(change);
    const current = goldens.get(change.path);
    const differs = (before?: string, after?: string): boolean =>
      reviewChange({ path: change.path, before, after }) !== undefined;
    // It has been accepted already.
    if (!review || (current !== change.before && !differs(current, change.after))) return [];
    const agrees = (other: Pending | undefined, index: number): boolean => {
      const twin = other?.changes.find(({ path }) => path === change.path);
      return runs[index]?.status === 'BLOCKED' || (twin !== undefined && !differs(twin.after, change.after));
    };
    const ownRefusal = differs(current, change.before)
      ? 'it is stale: the golden has changed since that run'
      : pendings.every(agrees)
        ? undefined
        : 'the runs of this scenario disagree with each other';
    return [
      {
        ...change,
        scenario,
        folder: run.folder,
        review,
        refusal: review.newer ? review.details[0] : (refusal ?? ownRefusal),
      },
    ];
  });
}

/** What the scenarios' latest runs left to review. `out` may be any folder that has artifact folders somewhere in it. */
export function findPending(scenarios: LoadedScenario[], out?: string): PendingChange[] {
  const found = out === undefined ? undefined : latestRuns(runFolders(out));
  return scenarios.flatMap((scenario) => {
    const runs = found ? found.get(portablePath(scenario.root, scenario.file)) : latestRunsOf(scenario);
    return pendingOf(scenario, runs ?? []);
  });
}
