import { resolve } from 'node:path';
import { type LoadedScenario, loadScenarios, runsHere, unsetVariables } from '../runner/project/load.ts';
import type { RunResult } from '../runner/run/plan.ts';
import { runSuite } from '../runner/suite/suite.ts';
import type { CommonOptions, Result } from './api.ts';
import { refuseIssues, resultOrThrow } from './outcome.ts';

/** Runs a scenario file as `ttyproof run` does, goldens included. It rejects unless the run passes or is skipped. */
export async function run(file: string, { out, host, signal }: CommonOptions = {}): Promise<Result> {
  const [found] = loadScenarios([resolve(file)], process.cwd());
  refuseIssues(found?.issues ?? []);
  const loaded = found as LoadedScenario;
  if (runsHere(loaded)) refuseIssues(unsetVariables(loaded));
  const [result] = await runSuite([loaded], { out, host, signal });
  if (result?.status === 'SKIPPED') signal?.throwIfAborted();
  return resultOrThrow(result as RunResult);
}
