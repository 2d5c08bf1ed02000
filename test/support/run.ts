import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadScenario } from '../../runner/project/load.ts';
import { ScenarioRun } from '../../runner/run/scenario-run.ts';
import { readRun } from '../../runner/store/saved-runs.ts';
import { runSuite } from '../../runner/suite/suite.ts';
import { formatIssue } from '../../shared/scenario/model.ts';
import { project } from './project.ts';

/** Timeouts that are meant to pass are long, so that a loaded machine does not fail them. */
function load(scenario, files) {
  const folder = project({ 'test.scenario.yaml': { timeout: '30s', ...scenario }, ...files });
  const loaded = loadScenario({ root: folder.root }, folder.path('test.scenario.yaml'));
  if (loaded.issues) throw new Error(loaded.issues.map(formatIssue).join('\n'));
  return { folder, loaded };
}

/** Runs a scenario in this process, in a real PTY. */
export async function runOne(scenario, { files = {}, ...options } = {}) {
  const { folder, loaded } = load(scenario, files);
  const [result] = await runSuite([loaded], options);
  return {
    ...result,
    folder,
    problem: result.problems.find(({ note }) => !note),
    run: readRun(result.artifacts),
    artifact: (name, encoding = 'utf8') => readFileSync(join(result.artifacts, name), encoding),
  };
}

/** Performs a scenario's steps, and hands over the run before it ends. */
export async function afterSteps(scenario, inspect) {
  const { folder, loaded } = load(scenario);
  const run = await ScenarioRun.start({ loaded, folder: folder.path('out'), batch: 'test' });
  try {
    for (const step of loaded.scenario.steps) await run.step(step);
    if (run.failure) throw new Error(run.failure.message);
    return await inspect(run);
  } finally {
    await run.finish();
  }
}
