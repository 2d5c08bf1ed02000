import type { Action, Scenario, StepOf } from '../../shared/scenario/model.ts';
import type { Scrubber } from '../../shared/screen/scrub.ts';
import { formatDuration, formatRows } from '../../shared/text.ts';
import { Failure } from '../session/failure.ts';
import type { Readiness } from '../session/readiness.ts';
import type { Session } from '../session/session.ts';
import { ASSERTION_PATIENCE_MS, settle } from '../session/settle.ts';
import type { TraceWriter } from '../store/trace-writer.ts';
import type { SavedFiles } from '../workspace/saved-files.ts';
import type { Workspace } from '../workspace/workspace.ts';

/** All that a step can act on. */
export interface StepContext {
  scenario: Scenario;
  session: Session;
  readiness: Readiness;
  trace: TraceWriter;
  workspace: Workspace;
  savedFiles: SavedFiles;
  scrubber: Scrubber;
  capture(name: string): Promise<void>;
}

/** Each step either returns or throws a `Failure`. Its placeholders are already expanded. */
export type Handlers<Actions extends Action> = {
  [A in Actions]: (context: StepContext, step: StepOf<A>) => Promise<void>;
};

interface Timed {
  timeout?: number;
}

export function timeoutOf({ scenario }: StepContext, step: Timed): number {
  return step.timeout ?? scenario.timeout;
}

/** Lets the screen settle before it is judged. One that never does is judged as it is. */
export async function settleOrGoOn(context: StepContext, step: Timed): Promise<void> {
  await context.readiness.untilStarted(timeoutOf(context, step));
  await settle(context.session, { masks: context.scenario.masks, limit: step.timeout ?? ASSERTION_PATIENCE_MS });
}

export async function settleOrFail(context: StepContext, step: Timed & { quiet?: number }): Promise<void> {
  const limit = timeoutOf(context, step);
  await context.readiness.untilStarted(limit);
  const outcome = await settle(context.session, { masks: context.scenario.masks, limit, quiet: step.quiet });
  if (outcome.by) return;
  const { rows } = outcome;
  const what = rows.length > 0 ? `${formatRows(rows)} kept changing` : 'the cursor kept moving';
  throw new Failure(`the screen did not settle within ${formatDuration(limit)}: ${what}`, {
    expected: 'a stable screen',
    rows,
    hint: rows.length > 0 ? `If that is a clock or a spinner, mask it, as in mask: [{ row: ${rows[0]} }].` : undefined,
  });
}

/** A screen that a golden is compared with must really have settled. */
export function settleForCapture(context: StepContext, step: Timed): Promise<void> {
  return context.scenario.golden ? settleOrFail(context, step) : settleOrGoOn(context, step);
}
