import { basename, join } from 'node:path';
import { stringify } from 'yaml';
import { isInside } from '../runner/paths.ts';
import { type LoadedScenario, loadScenario, unsetVariables } from '../runner/project/load.ts';
import { projectFinder } from '../runner/project/project.ts';
import { sha256 } from '../shared/hash.ts';
import type { LaunchOptions } from './api.ts';

/** The scenario that some options stand for, with no steps. `identity` tells tests with the same options apart. */
export function defineScenario(options: LaunchOptions, identity: string): LoadedScenario {
  const { out, host, signal, name, secrets = [], argv, cwd, env, presentation, ...keys } = options;
  if ('golden' in keys || 'steps' in keys)
    throw new TypeError('launch takes no golden or steps: put those in a scenario file, and call run');
  const source = stringify({
    ...keys,
    target: { command: { argv, cwd, env, presentation } },
    golden: false,
    steps: [],
  });
  const project = projectFinder(process.cwd())(process.cwd());
  const fallbackName = `${basename(String(argv?.[0]))}-${sha256(source + identity).slice(0, 8)}`;
  const file = join(project.root, `${name ?? fallbackName}.launch.yaml`);
  if (!isInside(project.root, file)) throw new TypeError(`launch: the name "${name}" leaves the artifact folder`);
  const loaded = loadScenario(project, file, source);
  const refuse = (messages: { message: string }[]): never => {
    throw new TypeError(`launch: ${messages.map(({ message }) => message).join('\n')}`);
  };
  if (loaded.issues) return refuse(loaded.issues);
  for (const secret of secrets) loaded.placeholders[`secrets.${secret}`] = { file, line: 1, column: 1 };
  const unset = unsetVariables(loaded);
  // Fixtures start at the root, wherever the name puts the artifacts.
  const files = loaded.scenario.files.map((seed) => ({ ...seed, inherited: true }));
  return unset.length > 0
    ? refuse(unset)
    : { ...loaded, name: name ?? fallbackName, scenario: { ...loaded.scenario, files } };
}
