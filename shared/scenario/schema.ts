import * as v from 'valibot';
import type { Mask } from '../screen/mask.ts';
import { queryRegion } from '../screen/match.ts';
import { MAX_STEPS } from './limits.ts';
import {
  NEWLINE_CHECKS,
  OVERFLOW_CHECKS,
  PRESENTATIONS,
  PROFILES,
  SEMANTIC_ARTIFACTS,
  type SemanticArtifact,
} from './model.ts';
import { region, row, size, step, styleEntries } from './step-schema.ts';
import {
  anyOf,
  argument,
  byShape,
  byteSize,
  checked,
  convert,
  described,
  dictionary,
  duration,
  flag,
  integer,
  list,
  map,
  oneOf,
  oneOrMore,
  option,
  refuse,
  regex,
  type Schema,
  someText,
  text,
} from './values.ts';

const argv = checked(
  list('a list of the program and its arguments, such as [vim, notes.txt]', argument),
  ([program]) => !program && 'name a program to run',
);
const env = dictionary('a map of variables', argument);

const mask = convert(
  checked(
    map({ regex: option(regex, 'Masks what this matches'), row, region }),
    (given) => Object.keys(given).length === 0 && 'give a regex, a row or a region',
  ),
  (given): Mask => {
    const area = queryRegion(given);
    return { ...(given.regex !== undefined && { regex: given.regex }), ...(area && { region: area }) };
  },
);

const count = integer(0, 1_000_000);
const noBudget = convert(oneOf('budget', ['none']), () => undefined);
const budget = v.lazy(
  (value): Schema<number | undefined> =>
    value === undefined ? anyOf([count, noBudget]) : value === 'none' ? noBudget : count,
);

const stepList = list('a list of steps', step);
const steps = v.lazy((value) => {
  if (!Array.isArray(value) || value.length <= MAX_STEPS) return stepList;
  return refuse(`${value.length} steps are more than the limit of ${MAX_STEPS}`);
});

/** Defaults may leave out what a scenario must have. */
function scenarioSchema<Required extends boolean>(required: Required) {
  const needed = <Value>(schema: Schema<Value>) => (required ? schema : v.optional(schema)) as Schema<Value>;
  const command = map({
    argv: needed(described(argv, 'The program and its arguments, never run through a shell')),
    cwd: option(someText, 'Where it starts; a fresh workspace by default'),
    env: option(env, 'Variables on top of the clean environment'),
    presentation: option(oneOf('presentation', PRESENTATIONS), 'Headless, or mirrored into a real terminal window'),
  });
  return map({
    $schema: v.optional(text),
    description: option(text, 'What the scenario shows'),
    tags: option(oneOrMore('a list of tags', someText), 'For --tag and --skip-tag'),
    platforms: option(
      oneOrMore('a list of platforms', oneOf('platform', ['linux', 'darwin', 'win32'])),
      'Elsewhere the scenario is skipped',
    ),
    profile: option(oneOf('profile', PROFILES), 'The keys that the scenario may use'),
    max_key_events: option(budget, 'More key events than this fail the run'),
    max_output: option(byteSize, 'More output than this fails the run; 512MB by default'),
    target: needed(map({ command: needed(command) })),
    viewport: option(
      map({ cols: v.optional(size.cols), rows: v.optional(size.rows) }),
      'The size of the terminal; 80x24 by default',
    ),
    files: option(
      dictionary(
        'a map from paths to contents',
        byShape<string | { from: string }>('text or { from: path }', { scalar: text, map: map({ from: someText }) }),
      ),
      'Written into the workspace first; ~/ is the temp HOME',
    ),
    setup: option(list('a list of commands, such as [[git, init]]', argv), 'Commands that run first, outside the PTY'),
    services: option(
      list(
        'a list of services',
        map({ argv, ready: option(someText, 'Text in its output that says it is ready'), env: v.optional(env) }),
      ),
      'Programs that run beside the target',
    ),
    prelude: option(oneOrMore('a list of lines', text), 'The lines of the file that TTYPROOF_PRELUDE names'),
    roles: option(
      dictionary(
        'a map from names to styles',
        checked(map(styleEntries), (style) => Object.keys(style).length === 0 && 'a role needs a style'),
      ),
      'Names for styles',
    ),
    mask: option(list('a list of masks', mask), 'What settling, goldens and hashes ignore'),
    checks: option(
      map({
        newlines: v.optional(oneOf('newlines check', NEWLINE_CHECKS)),
        overflow: v.optional(oneOf('overflow check', OVERFLOW_CHECKS)),
      }),
      'How strictly bare line feeds and rows that are too wide are judged',
    ),
    golden: option(
      byShape<boolean | SemanticArtifact[]>('true or a list of artifacts', {
        scalar: flag,
        list: v.array(oneOf('artifact', SEMANTIC_ARTIFACTS)),
      }),
      'Compares each capture and the final screen, and any listed artifacts, with accepted ones',
    ),
    timeout: option(duration, 'How long each step may take; 5s by default'),
    steps: needed(steps),
  });
}

/** A scenario once the project's defaults are merged in. */
export const wholeScenario = scenarioSchema(true);
/** A scenario file by itself, or the defaults. */
export const partialScenario = scenarioSchema(false);
export const projectFile = map({
  $schema: v.optional(text),
  defaults: option(partialScenario, 'Keys that every scenario inherits'),
});

export type ScenarioData = v.InferOutput<typeof wholeScenario>;
