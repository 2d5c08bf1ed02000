import * as v from 'valibot';
import { DEFAULT_MAX_OUTPUT, DEFAULT_TIMEOUT_MS, DEFAULT_VIEWPORT } from './limits.ts';
import type { Issue, Scenario } from './model.ts';
import type { Path } from './placeholders.ts';
import { checkPlaceholders, checkScenario } from './rules.ts';
import { projectFile, type ScenarioData, wholeScenario } from './schema.ts';
import { readSource, type Source } from './source.ts';
import { isMap, type Schema } from './values.ts';

export type Parsed =
  | {
      scenario: Scenario;
      /** Each placeholder that it uses, and where it first does. */
      placeholders: Record<string, Omit<Issue, 'message'>>;
      issues?: undefined;
    }
  | { scenario?: undefined; issues: Issue[] };

/** After this many, further errors are mostly echoes of the first. */
const MAX_ISSUES = 20;

/** Validates data, and reports each error with its path. */
export function validate<Output>(
  schema: Schema<Output>,
  data: unknown,
  report: (path: Path, message: string) => void,
): Output | undefined {
  const result = v.safeParse(schema, data ?? null);
  if (result.success) return result.output;
  const found = result.issues.map(({ path = [], message }) => ({
    path: path.map((item) => item.key as string | number),
    message,
  }));
  // A misspelt key is also a missing one, and the misspelling is the cause.
  const parent = (path: Path): string => path.slice(0, -1).join();
  const misspelt = new Set(
    found.filter(({ message }) => message.includes('did you mean')).map(({ path }) => parent(path)),
  );
  for (const { path, message } of found) {
    if (message.endsWith('is missing') && misspelt.has(parent(path))) continue;
    const key = path.findLast((part) => typeof part === 'string');
    report(path, key && /^(expected|give) /.test(message) ? `${key}: ${message}` : message);
  }
  return undefined;
}

/** Reads `ttyproof.yaml`. */
export function parseProject(file: string, text: string): Source {
  const source = readSource(file, text);
  const blank = isMap(source.data)
    ? Object.values(source.data).every((value) => !value) && 'defaults' in source.data
    : !source.data;
  if (!blank) {
    validate(projectFile, source.data, (path, message) => source.issues.push({ ...source.locate(path), message }));
  }
  return source;
}

function valueIn(map: Record<string, unknown>, key: string): unknown {
  return Object.hasOwn(map, key) ? map[key] : undefined;
}

/** Maps merge key by key, and anything else replaces the default. */
function merge(defaults: unknown, own: unknown): unknown {
  if (!isMap(defaults) || !isMap(own)) return own === undefined ? defaults : own;
  return Object.fromEntries(
    [...new Set([...Object.keys(defaults), ...Object.keys(own)])].map((key) => [
      key,
      merge(valueIn(defaults, key), valueIn(own, key)),
    ]),
  );
}

function toScenario(data: ScenarioData, own: Source): Scenario {
  const { argv, cwd, env = {}, presentation = 'pty' } = data.target.command;
  return {
    description: data.description,
    tags: data.tags ?? [],
    platforms: data.platforms,
    profile: data.profile ?? 'attached-keyboard',
    maxKeyEvents: data.max_key_events,
    maxOutput: data.max_output ?? DEFAULT_MAX_OUTPUT,
    argv,
    cwd,
    env,
    presentation,
    viewport: { ...DEFAULT_VIEWPORT, ...data.viewport },
    files: Object.entries(data.files ?? {}).map(([path, seed]) =>
      typeof seed === 'string'
        ? { path, content: seed }
        : { path, from: seed.from, inherited: !own.locate(['files', path]).exact },
    ),
    setup: data.setup ?? [],
    services: data.services ?? [],
    prelude: data.prelude,
    roles: data.roles ?? {},
    masks: data.mask ?? [],
    checks: { newlines: 'crlf', overflow: 'fullscreen', ...data.checks },
    golden: data.golden === true ? [] : data.golden || undefined,
    timeout: data.timeout ?? DEFAULT_TIMEOUT_MS,
    steps: data.steps.map((step, index) => ({ ...step, line: own.locate(['steps', index]).line })),
  };
}

/** Turns a scenario's data into a scenario, on top of the project's defaults. */
export function resolveScenario(own: Source, project?: Source): Parsed {
  const issues = [...own.issues, ...(project?.issues ?? [])];
  if (issues.length > 0) return { issues };
  const locate = (path: Path): Omit<Issue, 'message'> => {
    const inherited = own.locate(path).exact ? undefined : project?.locate(['defaults', ...path]);
    const { file, line, column } = inherited?.exact ? inherited : own.locate(path);
    return { file, line, column };
  };
  const report = (path: Path, message: string): void => {
    if (issues.length < MAX_ISSUES) issues.push({ ...locate(path), message });
  };
  if (!isMap(own.data))
    return {
      issues: [
        {
          ...locate([]),
          message: `${own.data ? 'a scenario is a map' : 'the file is empty'}: it needs target.command.argv and steps`,
        },
      ],
    };

  const merged = merge(isMap(project?.data) ? project.data.defaults : undefined, own.data) as object;
  const data = validate(wholeScenario, merged, report);
  if (!data) return { issues };
  const scenario = toScenario(data, own);
  checkScenario(scenario, 'viewport' in own.data, report);
  const used = checkPlaceholders(merged, scenario.prelude !== undefined, report);
  if (issues.length > 0) return { issues };
  return { scenario, placeholders: Object.fromEntries([...used].map(([name, path]) => [name, locate(path)])) };
}

export function parseScenario(file: string, text: string, project?: Source): Parsed {
  return resolveScenario(readSource(file, text), project);
}
