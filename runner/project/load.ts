import { dirname } from 'node:path';
import type { Issue, Scenario } from '../../shared/scenario/model.ts';
import { type Parsed, parseScenario } from '../../shared/scenario/parse.ts';
import { environmentPlaceholder } from '../../shared/scenario/placeholders.ts';
import { portablePath } from '../paths.ts';
import { type Project, projectFinder, readSourceFile } from './project.ts';

export const SCENARIO_SUFFIX = /\.scenario\.(ya?ml|json)$/;

/** Where a scenario is. Paths are absolute. */
export interface ScenarioFile {
  root: string;
  file: string;
  /** Its path from the root, without the suffix. */
  name: string;
}

export interface LoadedScenario extends ScenarioFile, Omit<Extract<Parsed, { scenario: Scenario }>, 'issues'> {
  source: string;
  issues?: undefined;
}

export interface InvalidScenario extends ScenarioFile {
  issues: Issue[];
}

export function withoutSuffix(file: string): string {
  return file.replace(SCENARIO_SUFFIX.test(file) ? SCENARIO_SUFFIX : /\.(ya?ml|json)$/, '');
}

export function scenarioFile(root: string, file: string): ScenarioFile {
  return { root, file, name: portablePath(root, withoutSuffix(file)) };
}

/** Reads and validates one scenario. With `source`, that stands for the file's content, which need not exist. */
export function loadScenario(
  project: Project,
  file: string,
  source = readSourceFile(file),
): LoadedScenario | InvalidScenario {
  const place = scenarioFile(project.root, file);
  if (typeof source !== 'string') return { ...place, issues: [source] };
  const parsed = parseScenario(file, source, project.config);
  return parsed.issues
    ? { ...place, issues: parsed.issues }
    : { ...place, source, scenario: parsed.scenario, placeholders: parsed.placeholders };
}

export function loadScenarios(files: string[], cwd: string): (LoadedScenario | InvalidScenario)[] {
  const projectOf = projectFinder(cwd);
  return files.map((file) => loadScenario(projectOf(dirname(file)), file));
}

export function runsHere({ scenario }: LoadedScenario): boolean {
  return scenario.platforms?.includes(process.platform) ?? true;
}

/** The variables that a scenario reads and the caller has not set. CI systems give a missing secret as an empty one. */
export function unsetVariables({ placeholders }: LoadedScenario, env = process.env): Issue[] {
  return Object.entries(placeholders).flatMap(([name, place]) => {
    const wanted = environmentPlaceholder(name);
    if (!wanted || (wanted.secret ? env[wanted.variable] : env[wanted.variable] !== undefined)) return [];
    return { ...place, message: `\${{ ${name} }} needs the environment variable ${wanted.variable}, which is not set` };
  });
}
