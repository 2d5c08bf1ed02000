import { dirname, resolve } from 'node:path';
import type { Scenario } from '../../shared/scenario/model.ts';
import { MAX_SCROLLBACK } from '../../shared/trace/codec.ts';
import type { NativeWindow } from '../native/window.ts';
import type { Owner } from '../process/owner.ts';
import { Failure } from '../session/failure.ts';
import { Readiness } from '../session/readiness.ts';
import { Session } from '../session/session.ts';
import type { StepContext } from '../steps/context.ts';
import { resolveCommand } from '../workspace/command.ts';
import type { Helpers } from '../workspace/helpers.ts';
import type { RunObserver, RunPlan } from './plan.ts';

/** Enough for a resize to pull rows back in, and small enough to stay in the processor's cache. */
const SHORT_SCROLLBACK = 100;
const SCROLLBACK_CELLS = 8_000_000;

/** What a run has started so far, and so must end. */
export interface Started {
  helpers?: Helpers;
  window?: NativeWindow;
  session?: Session;
}

export interface Launch extends Omit<StepContext, 'session' | 'readiness'> {
  plan: RunPlan;
  owner: Owner;
  stopper: AbortController;
  observer: RunObserver;
  started: Started;
}

function scrollbackFor({ steps }: Scenario, cols: number): number {
  // Without planned steps, any step may come.
  const searched = steps.length === 0 || steps.some((step) => 'scrollback' in step && step.scrollback);
  return searched ? Math.min(MAX_SCROLLBACK, Math.floor(SCROLLBACK_CELLS / cols)) : SHORT_SCROLLBACK;
}

async function startHelpers(
  { scenario, workspace, plan, trace, scrubber, stopper, started }: Launch,
  env: Record<string, string>,
): Promise<void> {
  const log = (source: string, text: string): void => trace.add('log', { source, text });
  const { Helpers } = await import('../workspace/helpers.ts');
  const helpers = new Helpers({ timeout: scenario.timeout, stopper, redact: scrubber.redact, log });
  started.helpers = helpers;
  const command = (argv: string[], extra = {}) =>
    resolveCommand({ argv, cwd: workspace.path, env: { ...env, ...extra } }, plan.loaded.root);
  for (const argv of scenario.setup) await helpers.setUp(command(argv));
  for (const service of scenario.services) await helpers.serve(command(service.argv, service.env), service);
}

/** Prepares the workspace, starts what the target needs, and then the target. */
export async function launch(parts: Launch): Promise<StepContext> {
  const { scenario, workspace, plan, owner, trace, stopper, observer, started } = parts;
  const { root, file } = plan.loaded;
  const env = workspace.environment(scenario);
  workspace.seed(scenario, (inherited) => (inherited ? root : dirname(file)));
  stopper.signal.throwIfAborted();
  if (scenario.setup.length + scenario.services.length > 0) await startHelpers(parts, env);
  const command = resolveCommand({ argv: scenario.argv, cwd: resolve(workspace.path, scenario.cwd ?? '.'), env }, root);
  if (scenario.presentation === 'native-terminal') {
    const { openNativeWindow } = await import('../native/open.ts');
    started.window = await openNativeWindow(plan.host, {
      onReply: (bytes) => started.session?.reply(bytes),
      onLost: (reason) => stopper.abort(new Failure(reason, { kind: 'native' })),
    });
  }
  stopper.signal.throwIfAborted();
  parts.savedFiles.takeBaseline();
  const { cols, rows } = started.window?.size ?? scenario.viewport;
  const session = new Session({
    ...command,
    ...{ cols, rows, owner, trace, stopper },
    scrollback: scrollbackFor(scenario, cols),
    maxOutput: scenario.maxOutput,
    newlines: scenario.checks.newlines,
    outsiders: started.helpers !== undefined,
    window: started.window,
    onOutput: observer.onOutput && ((bytes) => observer.onOutput?.(plan, bytes)),
  });
  started.session = session;
  return { ...parts, session, readiness: new Readiness(session) };
}
