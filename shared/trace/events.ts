import type { Guards, Presentation } from '../scenario/model.ts';
import type { Roles } from '../screen/roles.ts';
import type { Volatile } from '../screen/scrub.ts';
import type { Position, Size, Snapshot } from '../screen/snapshot.ts';

export const TRACE_FORMAT = 'ttyproof-trace';
export const TRACE_VERSION = 1;

export const STATUSES = ['PASSED', 'FAILED', 'BLOCKED', 'SKIPPED'] as const;
export type Status = (typeof STATUSES)[number];

export interface StepInfo {
  action: string;
  /** Its options, in a few words. */
  summary: string;
  line?: number;
}

/** The first line of `trace.jsonl`. */
export interface TraceHeader extends Guards, Volatile {
  format: typeof TRACE_FORMAT;
  version: number;
  /** The scenario's path from the project root, without its suffix. */
  name: string;
  /** The scenario's file, from the project root. */
  file: string;
  /** Tells the runs of one scenario apart: `repeat-2`, `kitty`, `kitty/repeat-2`. */
  variant?: string;
  /** The same for all runs that one command started. */
  batch: string;
  startedAt: string;
  platform: string;
  presentation: Presentation;
  description?: string;
  /** The scenario file as it was. */
  source: string;
  argv: string[];
  roles: Roles;
  /** The names of the secrets that were replaced by filler. */
  secrets: string[];
  /** The steps as planned. A run that is driven from code plans none. */
  steps: StepInfo[];
}

export const PROBLEM_KINDS = [
  'start',
  'step',
  'crash',
  'newlines',
  'overflow',
  'budget',
  'golden',
  'output',
  'native',
  'interrupted',
  'error',
] as const;

/** Something that failed the run or, as a note, is only worth knowing. Its texts hold no control characters. */
export interface Problem {
  kind: (typeof PROBLEM_KINDS)[number];
  note?: true;
  /** One sentence that names the cause. */
  message: string;
  /** The index of the step that it belongs to. */
  step?: number;
  expected?: string;
  actual?: string;
  closest?: Position & { text: string };
  /** The screen rows in question. */
  rows?: number[];
  /** The byte in question in `raw.bin`, and the bytes around it with visible controls. */
  offset?: number;
  bytes?: string;
  /** The capture that shows it. */
  capture?: string;
  details?: string[];
  /** What to do about it. */
  hint?: string;
}

/** `step` captures and the `final` screen are what goldens and hashes cover. The others are evidence only. */
export const CAPTURE_KINDS = ['step', 'final', 'failure', 'last-fullscreen'] as const;

/** Every source but `reply` is one key event. */
export const INPUT_SOURCES = ['key', 'text', 'paste', 'mouse', 'reply'] as const;
export const FILE_STATES = ['created', 'modified', 'deleted', 'unchanged', 'missing'] as const;

export interface EventBodies {
  /** The target has been started. */
  start: Size & { scrollback: number; host?: { name: string; version: string } };
  /** The `length` bytes that end at the event's offset. */
  output: { length: number };
  /** `data` is what was sent, as text, and `length` its size in bytes. */
  input: { source: (typeof INPUT_SOURCES)[number]; key: string; data: string; length: number };
  resize: Size;
  signal: { signal: string };
  'step-start': StepInfo & { index: number };
  'step-end': { index: number; passed: boolean };
  /** The screen is free of secrets and temp paths, but not masked. `window` says that a `window.png` was kept. */
  capture: { name: string; kind: (typeof CAPTURE_KINDS)[number]; screen: Snapshot; window?: true };
  /** Output of a setup command or a service. */
  log: { source: string; text: string };
  exit: { code?: number; signal?: string };
  file: { path: string; state: (typeof FILE_STATES)[number]; asserted: boolean; length?: number; sha256?: string };
  /** `bareLf` is absent where the PTY rewrites the stream. */
  stream: { bareLf?: number; video?: true };
  problem: { problem: Problem };
  verdict: { status: Status; reason: string };
}

export type EventType = keyof EventBodies;

/** `time` is in milliseconds since the run began. `offset` is how long `raw.bin` was by then. */
export type EventOf<Type extends EventType> = { type: Type; time: number; offset: number } & EventBodies[Type];
export type TraceEvent = { [Type in EventType]: EventOf<Type> }[EventType];
