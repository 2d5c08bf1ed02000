// Counts passes on an overloaded machine, and compares manifests between runs and checkouts.
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../scripts/commands.mjs';
import { formatTime, printTable, scratch, TTYPROOF, timed } from './support/measure.mjs';
import { copies } from './support/scenarios.mjs';

function runAll(cwd, ...args) {
  const { stdout, ms } = timed([...TTYPROOF, 'run', '--reporter', 'json', ...args], { cwd, expect: null });
  return { ms, results: JSON.parse(stdout).results };
}

function row(label, { ms, results }) {
  const failed = results.filter(({ status }) => status !== 'PASSED');
  for (const { name, reason } of failed) console.error(`${name}: ${reason}`);
  if (failed.length > 0) process.exitCode = 1;
  return [label, `${results.length - failed.length} of ${results.length}`, formatTime(ms)];
}

const checkouts = ['a', 'a much longer/path'].map((path) => {
  const cwd = join(scratch(), path);
  cpSync(join(ROOT, 'scenarios'), cwd, { recursive: true });
  return runAll(cwd, '--repeat', '10');
});
const examples = checkouts.flatMap(({ results }) => results);
printTable(
  ['Scenarios', 'Passed', 'Time'],
  [
    row('Workload, 16 jobs', runAll(scratch(copies('workload', 1)), '--repeat', '125', '--jobs', '16')),
    row('Other programs, 16 jobs', runAll(scratch(copies('other-programs', 1)), '--repeat', '40', '--jobs', '16')),
    row('Examples with their goldens, 20 times from two checkout paths', {
      results: examples,
      ms: checkouts[0].ms + checkouts[1].ms,
    }),
  ],
);

const scenarios = new Set(examples.map(({ name }) => name)).size;
const manifests = new Set(examples.map(({ artifacts }) => readFileSync(join(artifacts, 'manifest.tsv'), 'utf8'))).size;
console.log(`The ${examples.length} runs of ${scenarios} examples gave ${manifests} different manifests.`);
if (manifests !== scenarios) process.exitCode = 1;
