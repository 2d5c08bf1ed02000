import { applyMasks } from '../screen/mask.ts';
import type { EventOf, Problem, Status, StepInfo, TraceEvent, TraceHeader } from './events.ts';

export interface RunStep extends StepInfo {
  state: 'pending' | 'running' | 'passed' | 'failed';
  start?: EventOf<'step-start'>;
  end?: EventOf<'step-end'>;
}

export interface Keystroke extends EventOf<'input'> {
  /** The index of the step that sent it. */
  step?: number;
}

/** What a trace reduces to. A live run and a saved one build it the same way, one event at a time. */
export interface Run {
  header: TraceHeader;
  events: TraceEvent[];
  steps: RunStep[];
  /** The key events, in order. A terminal's replies are not among them. */
  keystrokes: Keystroke[];
  captures: EventOf<'capture'>[];
  files: EventOf<'file'>[];
  /** Failures and notes, in the order in which they were found. */
  problems: Problem[];
  start?: EventOf<'start'>;
  exit?: EventOf<'exit'>;
  stream?: EventOf<'stream'>;
  verdict?: EventOf<'verdict'>;
  /** The index of the step that began last. */
  currentStep?: number;
  /** The time and the offset of the latest event. */
  duration: number;
  length: number;
  /** Why a saved trace is not whole. */
  damage?: string;
}

export function newRun(header: TraceHeader): Run {
  const steps = header.steps.map((step): RunStep => ({ ...step, state: 'pending' }));
  return { header, events: [], steps, keystrokes: [], captures: [], files: [], problems: [], duration: 0, length: 0 };
}

/** Changes the run in place. */
export function addEvent(run: Run, event: TraceEvent): void {
  run.events.push(event);
  run.duration = Math.max(run.duration, event.time);
  run.length = event.offset;
  switch (event.type) {
    case 'input':
      if (event.source !== 'reply') run.keystrokes.push({ ...event, step: run.currentStep });
      break;
    case 'step-start':
      run.currentStep = event.index;
      run.steps[event.index] = {
        action: event.action,
        summary: event.summary,
        line: event.line,
        state: 'running',
        start: event,
      };
      break;
    case 'step-end': {
      const step = run.steps[event.index];
      if (step) run.steps[event.index] = { ...step, state: event.passed ? 'passed' : 'failed', end: event };
      break;
    }
    case 'capture':
      run.captures.push(event);
      break;
    case 'file':
      run.files.push(event);
      break;
    case 'problem':
      run.problems.push(event.problem);
      break;
    case 'start':
    case 'exit':
    case 'stream':
    case 'verdict':
      Object.assign(run, { [event.type]: event });
      break;
  }
}

/** A run without a verdict was cut short, and never reads as passed. */
export function runStatus(run: Run): Status {
  return run.verdict?.status ?? 'FAILED';
}

export function failures(run: Run): Problem[] {
  return run.problems.filter((problem) => !problem.note);
}

export function captureOfKind(run: Run, kind: EventOf<'capture'>['kind']): EventOf<'capture'> | undefined {
  return run.captures.find((capture) => capture.kind === kind);
}

/** The named captures and the final screen: the frames that are the same on every run of the same behaviour. */
export function settledCaptures(run: Run): EventOf<'capture'>[] {
  return run.captures.filter(({ kind }) => kind === 'step' || kind === 'final');
}

/** The settled captures as goldens and hashes see them. */
export function maskedCaptures(run: Run): EventOf<'capture'>[] {
  return settledCaptures(run).map((capture) => ({ ...capture, screen: applyMasks(capture.screen, run.header.masks) }));
}

/** The index of the last step that sent something before the output reached an offset. */
export function stepBefore(run: Run, offset: number): number | undefined {
  let step: number | undefined;
  let cause: number | undefined;
  for (const event of run.events) {
    if (event.offset > offset) break;
    if (event.type === 'step-start') step = event.index;
    else if (event.type === 'resize' || event.type === 'signal' || (event.type === 'input' && event.source !== 'reply'))
      cause = step;
  }
  return cause;
}

export function describeExit({ code, signal }: { code?: number; signal?: string }): string {
  return signal ? `was killed by ${signal}` : `exited with code ${code}`;
}

/** The index of the step that took a capture. */
export function stepOfCapture(run: Run, { kind, name }: EventOf<'capture'>): number | undefined {
  const index =
    kind === 'step' ? run.steps.findIndex(({ action, summary }) => action === 'capture' && summary === name) : -1;
  return index < 0 ? undefined : index;
}
