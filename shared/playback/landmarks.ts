import { clamp, countWhile, lastWhile } from '../sorted.ts';
import type { EventOf, Problem, TraceEvent } from '../trace/events.ts';
import { captureOfKind, failures, type Run } from '../trace/run.ts';

/** What decides a screen: how many bytes and how many resizes the terminal has had. */
export interface Place {
  offset: number;
  resizes: number;
}

/** A point in a run. Its offset may lie inside its event, if that is output. */
export interface Moment extends Place {
  /** The index of the latest event, or -1 before the first. */
  event: number;
  time: number;
  /** The step that the moment is shown under. */
  step?: number;
  /** The index of the keystroke, if the moment was chosen to show its effect. */
  key?: number;
}

/** Where things are among a run's events, as sorted indexes. Call `update` after the run has grown. */
export class Landmarks {
  /** One for each of the run's keystrokes. */
  readonly keys: number[] = [];
  readonly outputs: number[] = [];
  readonly resizes: number[] = [];
  /** The captures that were taken when they were recorded: not the copies that a run adds at its end. */
  readonly captures: number[] = [];
  readonly stepStarts: number[] = [];
  /** By the index of the step. */
  readonly stepSpans: { start: number; end?: number }[] = [];
  /** All that the target reacts to: keystrokes, resizes and signals. */
  private readonly stimuli: number[] = [];
  private seen = 0;

  constructor(readonly run: Run) {
    this.update();
  }

  update(): void {
    for (const { events } = this.run; this.seen < events.length; this.seen++) {
      const event = events[this.seen] as TraceEvent;
      const isKey = event.type === 'input' && event.source !== 'reply';
      if (isKey || event.type === 'resize' || event.type === 'signal') this.stimuli.push(this.seen);
      if (isKey) this.keys.push(this.seen);
      else if (event.type === 'output') this.outputs.push(this.seen);
      else if (event.type === 'resize') this.resizes.push(this.seen);
      else if (event.type === 'capture' && (event.kind === 'step' || event.kind === 'final'))
        this.captures.push(this.seen);
      else if (event.type === 'step-start') {
        this.stepStarts.push(this.seen);
        this.stepSpans[event.index] = { start: this.seen };
      } else if (event.type === 'step-end') Object.assign(this.stepSpans[event.index] ?? {}, { end: this.seen });
    }
  }

  event<Type extends TraceEvent['type']>(index: number | undefined): EventOf<Type> | undefined {
    return this.run.events[index ?? -1] as EventOf<Type> | undefined;
  }

  /** Just after an event. */
  at(index: number): Moment {
    const event = clamp(index, -1, this.seen - 1);
    const { time = 0, offset = 0 } = this.run.events[event] ?? {};
    const step = this.event<'step-start'>(lastWhile(this.stepStarts, (start) => start <= event))?.index;
    return { event, time, offset, step, resizes: countWhile(this.resizes, (resize) => resize <= event) };
  }

  get end(): Moment {
    return this.at(this.seen - 1);
  }

  /** When this many bytes had been drawn. */
  atOffset(offset: number): Moment {
    const output = this.outputs[countWhile(this.outputs, (index) => this.at(index).offset < offset)];
    return output === undefined ? this.end : { ...this.at(output), offset };
  }

  /** The index, among the keystrokes, of the latest one at a moment. It is -1 before the first. */
  keyAt({ event }: Pick<Moment, 'event'>): number {
    return countWhile(this.keys, (key) => key <= event) - 1;
  }

  /** When the target had drawn all that it drew after an event, before anything else was sent or captured. */
  private settledAfter(event: number): Moment {
    const next = (list: number[]): number => list[countWhile(list, (index) => index <= event)] ?? this.seen;
    const limit = Math.min(next(this.stimuli), next(this.captures));
    return this.at(Math.max(event, lastWhile(this.outputs, (output) => output < limit) ?? event));
  }

  afterKey(key: number): Moment {
    return { ...this.settledAfter(this.keys[key] ?? -1), step: this.run.keystrokes[key]?.step, key };
  }

  beforeKey(key: number): Moment {
    return this.at(this.keys[key] ?? -1);
  }

  /** The first output after a keystroke. */
  paintAfter(key: number): EventOf<'output'> | undefined {
    return this.event(this.outputs[countWhile(this.outputs, (output) => output < (this.keys[key] as number))]);
  }

  /** A step that sends something ends before the target answers, so its moment is that of the answer. */
  afterStep(step: number): Moment | undefined {
    const span = this.stepSpans[step];
    if (!span) return undefined;
    const { start, end = this.seen - 1 } = span;
    const sends = (lastWhile(this.stimuli, (stimulus) => stimulus <= end) ?? -1) > start;
    return { ...(sends ? this.settledAfter(end) : this.at(end)), step };
  }

  /** The capture that holds the screen at a moment, which then needs no replay. */
  captureAt({ event, offset, resizes }: Moment): EventOf<'capture'> | undefined {
    const after = countWhile(this.captures, (capture) => capture <= event);
    const same = (index: number | undefined): boolean =>
      index !== undefined && this.at(index).offset === offset && this.at(index).resizes === resizes;
    return this.event([this.captures[after - 1], this.captures[after]].find(same));
  }

  /** The moment of this run that stands for a moment of another run of the scenario. */
  matching(other: Landmarks, moment: Moment): Moment {
    const { keystrokes, steps, captures } = this.run;
    const { key = -1, step = -1 } = moment;
    const theirs = other.event<'capture'>(other.captures.find((index) => index === moment.event));
    const ours = captures.find(({ kind, name }) => kind === 'step' && name === theirs?.name);
    if (ours) return this.ofCapture(ours);
    if (keystrokes[key] && keystrokes[key].key === other.run.keystrokes[key]?.key) return this.afterKey(key);
    const ended = theirs?.kind === 'final' && other.run.steps.every(({ state }) => state === 'passed');
    const sameStep = !ended && steps[step]?.action === other.run.steps[step]?.action;
    return (sameStep && this.afterStep(step)) || this.end;
  }

  ofCapture(capture: EventOf<'capture'>): Moment {
    return this.at(this.run.events.lastIndexOf(capture));
  }

  /** The frame that shows a problem: its own capture, or else the final screen. */
  showing({ capture, step, offset }: Problem): Moment {
    const named = this.run.captures.find(({ name }) => name === capture);
    // The last full-screen frame is recorded when it is long gone, but its problem knows the byte.
    if (named?.kind === 'last-fullscreen' && offset !== undefined) {
      return { ...this.settledAfter(this.atOffset(offset + 1).event), step };
    }
    const frame = named ?? captureOfKind(this.run, 'final');
    const moment = frame ? this.ofCapture(frame) : this.end;
    return { ...moment, step: step ?? moment.step };
  }

  /** Where a problem began, which may be well before the frame that shows it. */
  causing(problem: Problem): Moment {
    if (problem.offset !== undefined) return this.atOffset(problem.offset + 1);
    if (problem.kind === 'budget') return this.afterKey(this.run.header.maxKeyEvents ?? 0);
    return this.showing(problem);
  }

  /** Where a run opens: on its first failure, or else at its end, unless its last key quit and left a blank screen. */
  get opening(): Moment {
    const [failure] = failures(this.run);
    if (failure) return this.showing(failure);
    const final = captureOfKind(this.run, 'last-fullscreen') && captureOfKind(this.run, 'final');
    const leftBlank = final?.screen.lines.every(({ spans }) => spans.length === 0) && this.keys.length > 0;
    return leftBlank ? this.beforeKey(this.keys.length - 1) : this.end;
  }
}
