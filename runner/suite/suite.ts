import { setMaxListeners } from 'node:events';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import type { HostName } from '../../shared/hosts.ts';
import { type LoadedScenario, runsHere } from '../project/load.ts';
import { storageProblem } from '../run/conclude.ts';
import { type RunPlan, type RunResult, unrunResult } from '../run/plan.ts';
import { type RunOptions, runScenario } from '../run/scenario-run.ts';
import { claimFolder, type ScenarioFolder } from '../store/scenario-folder.ts';
import { Worker } from './workers.ts';

export interface SuiteOptions extends RunOptions, Pick<RunPlan, 'variables'> {
  /** In place of each project's `.ttyproof`. */
  out?: string;
  jobs?: number;
  repeat?: number;
  /** For native scenarios. By default, the first one that is installed. */
  host?: HostName | 'all';
  onPlanned?(total: number): void;
  onBegin?(scenario: LoadedScenario, variant?: string): void;
  onResult?(result: RunResult): void;
}

/** A worker costs about as much to start and warm up as this many short runs. */
const RUNS_PER_WORKER = 60;

/** Runs mostly wait, so there are more at once than there are cores. */
export function defaultJobs(): number {
  return availableParallelism() * 2;
}

export function newBatchId(): string {
  return `${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 8)}`;
}

/** A scenario's runs share its folder, which is held from the first one's start to the last one's end. */
interface Group {
  loaded: LoadedScenario;
  remaining: number;
  passed: boolean;
  folder?: Promise<ScenarioFolder>;
}

interface Task extends Pick<RunPlan, 'variant' | 'host'> {
  group: Group;
}

async function planTasks(scenarios: LoadedScenario[], { repeat = 1, host }: SuiteOptions): Promise<Task[]> {
  const isNative = ({ scenario }: LoadedScenario): boolean => scenario.presentation === 'native-terminal';
  const installed =
    host === 'all' && scenarios.some(isNative) ? (await import('../native/open.ts')).installedHosts() : [];
  // With no host installed, discovery still runs once, to say what is missing.
  const nativeHosts = host !== 'all' ? [host] : installed.length > 0 ? installed : [undefined];
  return scenarios.flatMap((loaded): Task[] => {
    const group = { loaded, remaining: 0, passed: true };
    if (!runsHere(loaded)) return [{ group }];
    const tasks = (isNative(loaded) ? nativeHosts : [undefined]).flatMap((name) =>
      Array.from({ length: repeat }, (_, index) => {
        const variant = [host === 'all' && name, repeat > 1 && `repeat-${index + 1}`].filter(Boolean).join('/');
        return { group, host: name, variant: variant || undefined };
      }),
    );
    group.remaining = tasks.length;
    return tasks;
  });
}

/** Runs scenarios in parallel, and returns their results in the order given. */
export async function runSuite(scenarios: LoadedScenario[], options: SuiteOptions = {}): Promise<RunResult[]> {
  const { signal, observer, variables } = options;
  const tasks = await planTasks(scenarios, options);
  const batch = newBatchId();
  const jobs = Math.min(options.jobs ?? defaultJobs(), tasks.length);
  // An observer can only watch runs in its own process.
  const processes = observer ? 1 : Math.min(availableParallelism(), jobs, Math.ceil(tasks.length / RUNS_PER_WORKER));
  const workers = Array.from({ length: processes - 1 }, () => new Worker(signal));
  const results: RunResult[] = [];
  if (signal) setMaxListeners(0, signal);
  options.onPlanned?.(tasks.length);

  const perform = async ({ group, variant, host }: Task, worker?: Worker): Promise<RunResult> => {
    const { loaded } = group;
    if (!runsHere(loaded))
      return unrunResult(loaded, 'SKIPPED', `it runs only on ${loaded.scenario.platforms?.join(', ')}`);
    if (signal?.aborted) return unrunResult(loaded, 'SKIPPED', 'the run was interrupted before it began', variant);
    group.folder ??= claimFolder(loaded, options.out);
    let folder: ScenarioFolder;
    try {
      folder = await group.folder;
    } catch (error) {
      return unrunResult(loaded, 'FAILED', storageProblem(error).message, variant);
    }
    options.onBegin?.(loaded, variant);
    const plan: RunPlan = { loaded, folder: join(folder.path, variant ?? ''), batch, variant, host, variables };
    return worker?.ready ? worker.run(plan) : runScenario(plan, { signal, observer });
  };

  const queue = tasks.entries();
  const releases: unknown[] = [];
  const lane = async (worker?: Worker): Promise<void> => {
    for (const [index, task] of queue) {
      const result = await perform(task, worker);
      const { group } = task;
      group.passed &&= result.status === 'PASSED';
      if (--group.remaining === 0)
        releases.push(group.folder?.then(({ release }) => release(group.passed)).catch(() => {}));
      results[index] = result;
      options.onResult?.(result);
    }
  };
  try {
    await Promise.all(Array.from({ length: jobs }, (_, index) => lane(workers[(index % processes) - 1])));
  } finally {
    await Promise.all([...releases, ...workers.map((worker) => worker.close())]);
  }
  return results;
}
