import { UsageError } from '../runner/errors.ts';
import { displayPath } from '../runner/paths.ts';
import { discover } from '../runner/project/discover.ts';
import { type LoadedScenario, loadScenarios, runsHere, unsetVariables } from '../runner/project/load.ts';
import { scenarioFolder } from '../runner/store/scenario-folder.ts';
import type { Issue } from '../shared/scenario/model.ts';
import type { Call } from './options.ts';

export interface Gathered {
  scenarios: LoadedScenario[];
  issues: Issue[];
  orphans: string[];
}

/** Finds and loads the scenarios that a call names. */
export function gatherScenarios(call: Call): Gathered {
  const paths = [...call.paths, ...call.rest];
  const { files, orphans } = discover(paths, process.cwd());
  if (files.length === 0) {
    const left = orphans.length > 0 ? `; these goldens have no scenario: ${orphans.map(displayPath).join(', ')}` : '';
    throw new UsageError(
      `no *.scenario.yaml files found${paths.length > 0 ? ` in ${paths.join(', ')}` : '; ttyproof init writes a first one'}${left}`,
    );
  }
  const gathered: Gathered = { scenarios: [], issues: [], orphans };
  const owners = new Map<string, string>();
  for (const loaded of loadScenarios(files, process.cwd())) {
    const folder = scenarioFolder(loaded, call.text('out'));
    const twin = owners.get(folder);
    owners.set(folder, loaded.file);
    if (twin)
      gathered.issues.push({
        file: loaded.file,
        line: 1,
        column: 1,
        message: `it would share its artifact folder with ${displayPath(twin)}; rename one`,
      });
    if (loaded.issues) gathered.issues.push(...loaded.issues);
    else gathered.scenarios.push(loaded);
  }
  return gathered;
}

export function variableIssues(scenarios: LoadedScenario[]): Issue[] {
  return scenarios.filter(runsHere).flatMap((scenario) => unsetVariables(scenario));
}
