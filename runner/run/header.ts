import { describeStep } from '../../shared/scenario/describe.ts';
import type { Step } from '../../shared/scenario/model.ts';
import type { Volatile } from '../../shared/screen/scrub.ts';
import { type StepInfo, TRACE_FORMAT, TRACE_VERSION, type TraceHeader } from '../../shared/trace/events.ts';
import { portablePath } from '../paths.ts';
import type { RunPlan } from './plan.ts';

type Redact = (text: string) => string;

export function stepInfo(step: Step, redact: Redact): StepInfo {
  return { action: step.action, summary: redact(describeStep(step)), line: step.line };
}

export function traceHeader(
  { loaded, batch, variant }: RunPlan,
  volatile: Volatile,
  secrets: string[],
  redact: Redact,
): TraceHeader {
  const { presentation, description, argv, profile, maxKeyEvents, checks, masks, roles, steps } = loaded.scenario;
  return {
    format: TRACE_FORMAT,
    version: TRACE_VERSION,
    name: loaded.name,
    file: portablePath(loaded.root, loaded.file),
    variant,
    batch,
    startedAt: new Date().toISOString(),
    platform: process.platform,
    presentation,
    description: description && redact(description),
    argv: argv.map(redact),
    ...{ profile, maxKeyEvents, checks, masks, roles, secrets },
    ...volatile,
    steps: steps.map((step) => stepInfo(step, redact)),
    source: redact(loaded.source),
  };
}
