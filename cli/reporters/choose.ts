import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { errorMessage, UsageError } from '../../runner/errors.ts';
import type { Call } from '../options.ts';
import { Colors, stdoutColors } from '../output/colors.ts';
import { print } from '../output/print.ts';
import { githubReporter } from './github.ts';
import { jsonReporter } from './json.ts';
import { junitReporter } from './junit.ts';
import { listReporter } from './list.ts';
import type { Reporter, Write } from './reporter.ts';

const NAMES = ['list', 'json', 'junit', 'github'] as const;
type Name = (typeof NAMES)[number];

export interface ReporterChoice {
  name: Name;
  file?: string;
}

/** What `--reporter` asks for. Unless a document goes to stdout, the list does. */
export function reporterChoices(call: Call): ReporterChoice[] {
  const choices = call.all('reporter').map((given): ReporterChoice => {
    const [name = '', file] = given.split(/=(.*)/s);
    if (file === '') throw new UsageError(`--reporter ${given} needs a file name`);
    if (file && /\.scenario\.\w+$|(^|[\\/])ttyproof\.yaml$|\.golden[\\/]/.test(file))
      throw new UsageError(`--reporter ${given} would overwrite a file of the project`);
    return { name: call.choice('reporter', NAMES, name) as Name, file };
  });
  const onStdout = choices.filter(({ file }) => !file).map(({ name }) => name);
  const document = onStdout.find((name) => name === 'json' || name === 'junit');
  if (document && onStdout.length > 1)
    throw new UsageError(`the ${document} reporter cannot share stdout; write --reporter ${document}=FILE`);
  return document || onStdout.includes('list') ? choices : [{ name: 'list' }, ...choices];
}

/** Empties the file at once: a report of an earlier run must never stand for one that did not finish. */
function fileWriter(file: string): Write {
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, '');
  } catch (error) {
    throw new UsageError(`cannot write the report ${file}: ${errorMessage(error)}`);
  }
  return (text) => appendFileSync(file, `${text}\n`);
}

function createReporter({ name, file }: ReporterChoice): Reporter {
  const write = file ? fileWriter(file) : print;
  if (name !== 'list') return { json: jsonReporter, junit: junitReporter, github: githubReporter }[name](write);
  const live = !file && process.stdout.isTTY && process.env.TERM !== 'dumb' ? process.stdout : undefined;
  return listReporter(write, file ? new Colors(false) : stdoutColors(), live);
}

export function createReporters(choices: ReporterChoice[]): Reporter {
  const reporters = choices.map(createReporter);
  const toEach =
    <Args extends unknown[]>(pick: (reporter: Reporter) => ((...args: Args) => void) | undefined) =>
    (...args: Args): void => {
      for (const reporter of reporters) pick(reporter)?.(...args);
    };
  return {
    onPlanned: toEach((reporter) => reporter.onPlanned),
    onBegin: toEach((reporter) => reporter.onBegin),
    onResult: toEach((reporter) => reporter.onResult),
    onEnd: toEach((reporter) => reporter.onEnd),
  };
}
