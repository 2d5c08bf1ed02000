import { errorMessage } from '../runner/errors.ts';
import { ScenarioRun } from '../runner/run/scenario-run.ts';
import { type StepContext, settleOrGoOn } from '../runner/steps/context.ts';
import { claimFolder } from '../runner/store/scenario-folder.ts';
import { newBatchId } from '../runner/suite/suite.ts';
import type { Scenario, Step } from '../shared/scenario/model.ts';
import { validate } from '../shared/scenario/parse.ts';
import { stepChecker } from '../shared/scenario/rules.ts';
import { ACTIONS, step as stepSchema } from '../shared/scenario/step-schema.ts';
import { screenRows } from '../shared/screen/snapshot.ts';
import type { LaunchOptions, Result, Terminal } from './api.ts';
import { defineScenario } from './define.ts';
import { resultOrThrow, runError } from './outcome.ts';

function stepParser(scenario: Scenario): (action: string, value: unknown) => Step {
  const check = stepChecker(scenario);
  return (action, value) => {
    const problems: (string | undefined)[] = value instanceof RegExp ? ['give a pattern as { regex: "…" }'] : [];
    const step = validate(stepSchema, { [action]: value ?? null }, (_, message) => problems.push(message));
    const problem = problems[0] ?? (step && check(step));
    if (!step || problem) throw new TypeError(problem?.startsWith(action) ? problem : `${action}: ${problem}`);
    return step;
  };
}

/** Steps run in the order of their calls, awaited or not. `drained` waits for them all, and rejects if any failed. */
function drive(run: ScenarioRun, context: StepContext): { terminal: Terminal; drained(): Promise<unknown> } {
  const parse = stepParser(context.scenario);
  let queue: Promise<unknown> = Promise.resolve();
  let closed = false;
  const enqueue = <Value>(work: () => Promise<Value>): Promise<Value> => {
    if (closed)
      return Promise.reject(new Error('this terminal is closed: await its steps inside the function given to launch'));
    const next = queue.then(work);
    queue = next;
    next.catch(() => {});
    return next;
  };
  const steps = ACTIONS.map((action) => {
    const method = (value: unknown): Promise<void> => {
      const caller = { stack: '' };
      Error.captureStackTrace(caller, method);
      return enqueue(async () => {
        if (await run.step(parse(action, value))) return;
        const error = runError(await run.finish());
        error.stack = `${error.name}: ${error.message}${caller.stack.slice(caller.stack.indexOf('\n'))}`;
        throw error;
      });
    };
    return [action, method];
  });
  const screen = (): Promise<string[]> =>
    enqueue(async () => {
      await settleOrGoOn(context, {});
      return screenRows(context.session.emulator.frame());
    });
  return {
    terminal: { ...Object.fromEntries(steps), screen, workspace: context.workspace.path },
    drained() {
      closed = true;
      return queue;
    },
  };
}

/**
 * Starts a program and hands it to `test`. However that ends, the program is stopped, its folders are removed and the
 * artifacts are written. It rejects if the test throws or the run fails, as on a crash or a bare LF.
 */
export async function launch(options: LaunchOptions, test: (terminal: Terminal) => unknown): Promise<Result> {
  if (typeof test !== 'function')
    throw new TypeError('launch needs a function that drives the program: launch(options, async (terminal) => …)');
  const loaded = defineScenario(options, test.toString());
  const folder = await claimFolder(loaded, options.out);
  let passed = false;
  try {
    const run = await ScenarioRun.start(
      { loaded, folder: folder.path, batch: newBatchId(), host: options.host },
      { signal: options.signal },
    );
    // An interrupted run ends at once, even if its test is stuck elsewhere.
    const finish = (): void => void run.finish().catch(() => {});
    options.signal?.addEventListener('abort', finish);
    const driver = run.context && drive(run, run.context);
    try {
      if (driver) await test(driver.terminal);
      await driver?.drained();
    } catch (error) {
      run.abort({ kind: 'error', message: `the test threw: ${errorMessage(error).split('\n')[0]}` });
      await driver?.drained().catch(() => {});
      await run.finish();
      throw error;
    } finally {
      options.signal?.removeEventListener('abort', finish);
    }
    const result = resultOrThrow(await run.finish());
    passed = true;
    return result;
  } finally {
    await folder.release(passed);
  }
}
