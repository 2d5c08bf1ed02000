import { frameTitle } from '../../../shared/artifacts/html.ts';
import type { Landmarks, Moment } from '../../../shared/playback/landmarks.ts';
import { clamp, countWhile } from '../../../shared/sorted.ts';
import { formatSize } from '../../../shared/text.ts';
import type { EventOf, Problem } from '../../../shared/trace/events.ts';
import { failures, type Keystroke, type RunStep } from '../../../shared/trace/run.ts';
import type { Tone } from '../../ui/Status.tsx';
import type { Axis } from './axis.ts';

export interface LaneItem {
  from: number;
  /** Where it ends, or how far its label may reach. */
  to: number;
  /** Without one, it is a bare tick. */
  label?: string;
  title: string;
  tone: Tone;
  /** The share of the lane's height. */
  height?: number;
  /** Its label goes before it, since there is no room after. */
  late?: boolean;
  moment(): Moment | undefined;
  problem?: Problem;
}

export interface Lane {
  name: 'Steps' | 'Keys' | 'Output' | 'Captures' | 'Violations';
  items: LaneItem[];
}

/** More items than this would be drawn on top of each other. */
const SLOTS = 320;

/** One item for each slot in view: the weightiest, or else the first. */
function thin(events: number[], axis: Axis, item: (index: number) => LaneItem, weight = (_: number) => 0): LaneItem[] {
  const slots = new Map<number, number>();
  const first = countWhile(events, (event) => axis.positionOf(event) < 0);
  const end = countWhile(events, (event) => axis.positionOf(event) <= 1 + 1 / SLOTS);
  for (let index = first; index < end; index++) {
    const slot = Math.floor(axis.positionOf(events[index] as number) * SLOTS);
    const holder = slots.get(slot);
    if (holder === undefined || weight(index) > weight(holder)) slots.set(slot, index);
  }
  return [...slots.values()].map(item);
}

/** The share of the timeline that a letter takes. */
const LETTER_ROOM = 0.01;

/** For the dense lanes, whose labels are cut at the next item. */
function fitLabels(items: LaneItem[]): LaneItem[] {
  return items.map((item) => (item.to - item.from < LETTER_ROOM ? { ...item, label: undefined } : item));
}

/** The share of the timeline that a word takes. */
const LABEL_ROOM = 0.06;

/** For the sparse lanes, whose labels are never cut: of those that would collide, the first keeps its own. */
function spaceLabels(items: LaneItem[]): LaneItem[] {
  let taken = 0;
  return items.map((item) => {
    const late = item.from > 1 - LABEL_ROOM;
    const start = late ? item.from - LABEL_ROOM : item.from;
    if (start < taken) return { ...item, label: undefined };
    taken = start + LABEL_ROOM;
    return { ...item, late };
  });
}

export function lanesOf(landmarks: Landmarks, axis: Axis): Lane[] {
  const { run, keys, outputs, captures, resizes, stepStarts, stepSpans } = landmarks;
  const inView = (event: number): number => clamp(axis.positionOf(event), 0, 1);
  const span = (events: number[], index: number) => ({
    from: inView(events[index] as number),
    to: inView(events[index + 1] ?? run.events.length),
  });

  const blamed = new Set(failures(run).map(({ step }) => step));
  const stepAt = (index: number): number => (landmarks.event(stepStarts[index]) as EventOf<'step-start'>).index;
  const stepFailed = (index: number): number =>
    Number(blamed.has(stepAt(index)) || run.steps[stepAt(index)]?.state === 'failed');
  const step = (index: number): LaneItem => {
    const number = stepAt(index);
    const { action, summary } = run.steps[number] as RunStep;
    return {
      ...span(stepStarts, index),
      ...(index === stepStarts.length - 1 && { to: inView(stepSpans[number]?.end ?? run.events.length) }),
      label: `${action} ${summary}`,
      title: `Step ${number + 1}: ${action} ${summary}`,
      tone: stepFailed(index) ? 'fail' : 'neutral',
      moment: () => landmarks.afterStep(number),
    };
  };

  const stepWeight = (index: number): number =>
    stepFailed(index) + span(stepStarts, index).to - span(stepStarts, index).from;
  const begunBefore = countWhile(stepStarts, (event) => axis.positionOf(event) < 0) - 1;
  const steps = [...(begunBefore < 0 ? [] : [step(begunBefore)]), ...thin(stepStarts, axis, step, stepWeight)];

  const key = (index: number): LaneItem => {
    const { key: name } = run.keystrokes[index] as Keystroke;
    const tone = index >= (run.header.maxKeyEvents ?? Infinity) ? 'fail' : 'accent';
    return {
      ...span(keys, index),
      label: name,
      title: `Key ${index + 1}: ${name}`,
      tone,
      moment: () => landmarks.afterKey(index),
    };
  };

  const lengthOf = (index: number): number => (landmarks.event(outputs[index]) as EventOf<'output'>).length;
  const longest = outputs.reduce((most, _, index) => Math.max(most, lengthOf(index)), 1);
  const output = (index: number): LaneItem => ({
    ...span(outputs, index),
    title: `${formatSize(lengthOf(index))} of output`,
    tone: 'neutral',
    height: Math.max(0.2, Math.sqrt(lengthOf(index) / longest)),
    moment: () => landmarks.at(outputs[index] as number),
  });

  const frames = [...captures, ...resizes].sort((a, b) => a - b);
  const frame = (index: number): LaneItem => {
    const event = landmarks.event(frames[index]) as EventOf<'capture'> | EventOf<'resize'>;
    const place = { ...span(frames, index), moment: () => landmarks.at(frames[index] as number) };
    if (event.type === 'capture') return { ...place, label: event.name, title: frameTitle(event), tone: 'pass' };
    return {
      ...place,
      label: `${event.cols}×${event.rows}`,
      title: `Resize to ${event.cols}×${event.rows}`,
      tone: 'neutral',
    };
  };

  const problems = run.problems
    .slice(0, SLOTS)
    .map((problem) => ({ problem, moment: landmarks.causing(problem) }))
    .sort((a, b) => a.moment.event - b.moment.event);
  const problemEvents = problems.map(({ moment }) => moment.event);
  const violation = (index: number): LaneItem => {
    const { problem, moment } = problems[index] as (typeof problems)[number];
    const tone = problem.note ? 'warn' : 'fail';
    return {
      ...span(problemEvents, index),
      label: problem.kind,
      title: problem.message,
      tone,
      moment: () => moment,
      problem,
    };
  };

  return [
    { name: 'Steps', items: fitLabels(steps) },
    { name: 'Keys', items: fitLabels(thin(keys, axis, key)) },
    { name: 'Output', items: thin(outputs, axis, output, lengthOf) },
    { name: 'Captures', items: spaceLabels(thin(frames, axis, frame)) },
    {
      name: 'Violations',
      items: spaceLabels(thin(problemEvents, axis, violation, (index) => Number(!problems[index]?.problem.note))),
    },
  ];
}
