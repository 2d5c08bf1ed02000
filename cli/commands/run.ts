import { UsageError } from '../../runner/errors.ts';
import type { RunResult } from '../../runner/run/plan.ts';
import { type Selection, selectScenarios } from '../../runner/suite/select.ts';
import { runSuite, type SuiteOptions } from '../../runner/suite/suite.ts';
import { HOST_NAMES } from '../../shared/hosts.ts';
import { EXIT } from '../exit-codes.ts';
import { interruption } from '../interruption.ts';
import type { Call } from '../options.ts';
import { printError, printIssues } from '../output/print.ts';
import { createReporters, reporterChoices } from '../reporters/choose.ts';
import { type Outcome, withStatus } from '../reporters/reporter.ts';
import { gatherScenarios, variableIssues } from '../scenarios.ts';

/** The launcher's, which makes its code cache from the first runs. */
declare const noteRun: (passed: boolean) => void;

/** Each job holds a PTY and several descriptors, of which a process often has only 1,024. */
const MAX_JOBS = 256;
const MAX_REPEAT = 100_000;

function selectionOf(call: Call): Selection {
  const tags = (name: string): string[] | undefined =>
    call.has(name) ? call.all(name).flatMap((given) => given.split(',')) : undefined;
  const selection: Selection = {
    tags: tags('tag'),
    skipTags: tags('skip-tag'),
    lastFailed: call.has('last-failed'),
    out: call.text('out'),
  };
  const [grep, shard] = [call.text('grep'), call.text('shard')];
  try {
    if (grep !== undefined) selection.grep = new RegExp(grep, 'i');
  } catch (error) {
    throw new UsageError(`--grep: ${(error as Error).message}`);
  }
  if (shard !== undefined) {
    const [, index = 0, total = 0] = /^(\d+)\/(\d+)$/.exec(shard)?.map(Number) ?? [];
    if (index < 1 || index > total)
      throw new UsageError(`--shard takes I/N with I from 1 to N, such as 2/4, not "${shard}"`);
    selection.shard = { index, total };
  }
  return selection;
}

function exitCode({ results, issues, interrupted }: Outcome): number {
  if (issues.length > 0) return EXIT.invalid;
  if (interrupted) return EXIT.interrupted;
  if (withStatus(results, 'FAILED').length > 0) return EXIT.failed;
  return withStatus(results, 'BLOCKED').length > 0 ? EXIT.blocked : EXIT.passed;
}

export async function run(call: Call): Promise<number> {
  const choices = reporterChoices(call);
  const selection = selectionOf(call);
  const { out, shard, lastFailed, ...filters } = selection;
  const signal = interruption();
  const options: SuiteOptions = {
    out,
    signal,
    jobs: call.count('jobs', MAX_JOBS),
    repeat: call.count('repeat', MAX_REPEAT),
    host: call.choice('host', [...HOST_NAMES, 'all']),
  };

  /** `only` narrows it to some of the scenario files. */
  const runOnce = async (only?: string[]): Promise<number> => {
    const startedAt = performance.now();
    const reporter = createReporters(choices);
    const { scenarios, orphans, issues: invalid } = gatherScenarios(call);
    const selected = selectScenarios(scenarios, selection).filter(({ file }) => only?.includes(file) ?? true);
    const issues = [...invalid, ...variableIssues(selected)];
    if (issues.length > 0) printIssues(issues);
    else if (selectScenarios(scenarios, filters).length === 0)
      throw new UsageError('no scenario matches --grep, --tag and --skip-tag');
    else if (selected.length === 0)
      printError(lastFailed ? 'No scenario failed last time.' : 'There is no scenario to run in this part.');
    const onResult = (result: RunResult): void => {
      reporter.onResult?.(result);
      noteRun(result.status === 'PASSED');
    };
    const results = issues.length > 0 ? [] : await runSuite(selected, { ...options, ...reporter, onResult });
    const outcome = {
      results,
      issues,
      orphans,
      out,
      durationMs: performance.now() - startedAt,
      interrupted: signal.aborted,
    };
    reporter.onEnd(outcome);
    return exitCode(outcome);
  };

  if (!call.has('watch')) return runOnce();
  const ownFiles = choices.flatMap(({ file }) => file ?? []);
  return (await import('../watch.ts')).watch(call, runOnce, ownFiles, signal);
}
