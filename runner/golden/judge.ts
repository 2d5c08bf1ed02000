import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { goldenManifestTsv } from '../../shared/artifacts/manifest.ts';
import { PENDING_FILE } from '../../shared/artifacts/names.ts';
import { summaryArtifacts } from '../../shared/artifacts/summaries.ts';
import { reviewChange } from '../../shared/golden/changes.ts';
import { printGuards } from '../../shared/golden/guards.ts';
import { artifactPath, GUARDS_FILE, screenPath } from '../../shared/golden/layout.ts';
import { PENDING_VERSION, type Pending } from '../../shared/golden/pending.ts';
import { printScreen } from '../../shared/golden/screen-file.ts';
import type { Scenario } from '../../shared/scenario/model.ts';
import { diffScreens } from '../../shared/screen/compare.ts';
import type { Problem } from '../../shared/trace/events.ts';
import { failures, maskedCaptures, type Run, settledCaptures, stepOfCapture } from '../../shared/trace/run.ts';
import type { LoadedScenario } from '../project/load.ts';
import { writeArtifact } from '../store/write-artifacts.ts';
import { goldenFolder, readGoldens, scenarioHash } from './folder.ts';

const DETAILS_IN_MESSAGE = 6;

/** What the golden folder would hold if this run were right. Of a run that failed, only the captures that it reached. */
function actualGoldens(run: Run, scenario: Scenario, folder: string, whole: boolean): Map<string, string> {
  const files = new Map<string, string>();
  if (!scenario.golden) return files;
  const captures = maskedCaptures(run);
  for (const capture of captures)
    if (whole || capture.kind === 'step') files.set(screenPath(capture), printScreen(capture.screen));
  if (whole && scenario.golden.length > 0) {
    const summaries = summaryArtifacts({ ...run, captures }).set('manifest.tsv', goldenManifestTsv(run));
    for (const name of scenario.golden)
      files.set(artifactPath(name), summaries.get(name) ?? readFileSync(join(folder, name), 'utf8'));
  }
  return files.set(GUARDS_FILE, printGuards(scenario));
}

/** Compares a run with its goldens. Differences are left in its folder as a pending change, and returned as problems. */
export function judgeGoldens(run: Run, loaded: LoadedScenario, folder: string): Problem[] {
  const [failure] = failures(run);
  const expected = readGoldens(goldenFolder(loaded));
  const actual = actualGoldens(run, loaded.scenario, folder, !failure);
  const paths = new Set(failure ? actual.keys() : [...actual.keys(), ...expected.keys()]);
  const found = [...paths].flatMap((path) => {
    const change = { path, before: expected.get(path), after: actual.get(path) };
    const review = reviewChange(change);
    return review ? { change, review } : [];
  });
  if (found.length === 0) return [];

  const pending: Pending = {
    version: PENDING_VERSION,
    file: run.header.file,
    scenarioHash: scenarioHash(loaded.scenario),
    refusal: failure && `its run failed: ${failure.message}`,
    changes: found.map(({ change }) => change),
  };
  writeArtifact(folder, PENDING_FILE, `${JSON.stringify(pending, undefined, 2)}\n`);

  if (expected.size === 0 || actual.size === 0) {
    const message =
      actual.size > 0
        ? 'missing golden: this scenario has none yet'
        : 'golden was turned off, but its goldens are still there';
    return failure ? [] : [{ kind: 'golden', message }];
  }
  // What a failed run did not reach or cannot accept would only bury its real failure.
  const worthSaying = failure ? found.filter(({ change }) => change.before !== undefined) : found;
  return worthSaying.map(({ change, review: { headline, details, fails, beforeScreen, afterScreen } }): Problem => {
    const capture = settledCaptures(run).find((candidate) => screenPath(candidate) === change.path);
    const rest = details.slice(1, DETAILS_IN_MESSAGE);
    if (details.length > DETAILS_IN_MESSAGE) rest.push(`and ${details.length - DETAILS_IN_MESSAGE} more`);
    return {
      kind: 'golden',
      note: fails ? undefined : true,
      message: [headline, ...details.slice(0, 1)].join(': '),
      details: rest,
      capture: capture?.name,
      step: capture && stepOfCapture(run, capture),
      rows: beforeScreen && afterScreen && diffScreens(beforeScreen, afterScreen).rows,
      hint: fails ? undefined : 'Accept it, and going back will need a receipt.',
    };
  });
}
