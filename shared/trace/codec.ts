import * as v from 'valibot';
import { MAX_COLS, MAX_ROWS } from '../scenario/limits.ts';
import { NEWLINE_CHECKS, OVERFLOW_CHECKS, PRESENTATIONS, PROFILES } from '../scenario/model.ts';
import { isCaptureName } from '../scenario/values.ts';
import { ATTRIBUTES } from '../screen/snapshot.ts';
import { userRegExp } from '../text.ts';
import {
  CAPTURE_KINDS,
  FILE_STATES,
  INPUT_SOURCES,
  PROBLEM_KINDS,
  STATUSES,
  TRACE_FORMAT,
  TRACE_VERSION,
  type TraceEvent,
  type TraceHeader,
} from './events.ts';
import { addEvent, newRun, type Run } from './run.ts';

const text = v.string();
const maybeText = v.optional(text);
const whole = (least = 0, most = Number.MAX_SAFE_INTEGER) =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
const maybeWhole = v.optional(whole());
const yes = v.optional(v.literal(true));
const size = { cols: whole(1, MAX_COLS), rows: whole(1, MAX_ROWS) };
const position = { row: whole(), column: whole() };
const color = v.optional(v.union([whole(0, 255), v.pipe(text, v.regex(/^(#[0-9a-f]{6}|default)$/))]));
const range = v.optional(v.tuple([whole(1, MAX_COLS), whole(1, MAX_COLS)]));
const stepInfo = { action: text, summary: text, line: maybeWhole };

function compiles(pattern: string): boolean {
  try {
    return Boolean(userRegExp(pattern));
  } catch {
    return false;
  }
}

export const guardsEntries = {
  profile: v.picklist(PROFILES),
  maxKeyEvents: maybeWhole,
  checks: v.object({ newlines: v.picklist(NEWLINE_CHECKS), overflow: v.picklist(OVERFLOW_CHECKS) }),
  masks: v.array(
    v.object({
      regex: v.optional(v.pipe(text, v.check(compiles))),
      region: v.optional(v.object({ rows: range, columns: range })),
    }),
  ),
};

const snapshot = v.object({
  ...size,
  lines: v.pipe(
    v.array(
      v.object({
        spans: v.array(
          v.object({
            text,
            style: v.object({ fg: color, bg: color, ...v.entriesFromList(ATTRIBUTES, yes) }),
            glyphWidth: v.optional(whole(1, 2)),
          }),
        ),
        continues: yes,
        overflow: v.optional(v.object({ kind: v.picklist(['wrapped', 'clipped']), cells: whole() })),
      }),
    ),
    v.maxLength(MAX_ROWS),
  ),
  cursor: v.object({ ...position, visible: v.boolean() }),
  alternate: v.boolean(),
  title: text,
});

const header: v.GenericSchema<unknown, TraceHeader> = v.object({
  format: v.literal(TRACE_FORMAT),
  version: whole(1),
  name: text,
  file: text,
  variant: maybeText,
  batch: text,
  startedAt: text,
  platform: text,
  presentation: v.picklist(PRESENTATIONS),
  description: maybeText,
  source: text,
  argv: v.array(text),
  ...guardsEntries,
  roles: v.record(text, v.object({ fg: color, bg: color, ...v.entriesFromList(ATTRIBUTES, v.optional(v.boolean())) })),
  secrets: v.array(text),
  steps: v.array(v.object(stepInfo)),
  tempFolder: v.optional(v.pipe(text, v.regex(/-\w+$/))),
  port: maybeWhole,
});

const problem = v.object({
  kind: v.picklist(PROBLEM_KINDS),
  note: yes,
  message: text,
  step: maybeWhole,
  expected: maybeText,
  actual: maybeText,
  closest: v.optional(v.object({ ...position, text })),
  rows: v.optional(v.array(whole())),
  offset: maybeWhole,
  bytes: maybeText,
  capture: maybeText,
  details: v.optional(v.array(text)),
  hint: maybeText,
});

function eventOf<const Type extends string, Entries extends v.ObjectEntries>(type: Type, entries: Entries) {
  return v.object({ type: v.literal(type), time: v.pipe(v.number(), v.minValue(0)), offset: whole(), ...entries });
}

/** The most scrollback that the runner ever keeps. */
export const MAX_SCROLLBACK = 100_000;

const event: v.GenericSchema<unknown, TraceEvent> = v.variant('type', [
  eventOf('output', { length: whole() }),
  eventOf('input', { source: v.picklist(INPUT_SOURCES), key: text, data: text, length: whole() }),
  eventOf('step-start', { ...stepInfo, index: whole() }),
  eventOf('step-end', { index: whole(), passed: v.boolean() }),
  eventOf('start', {
    ...size,
    scrollback: whole(0, MAX_SCROLLBACK),
    host: v.optional(v.object({ name: text, version: text })),
  }),
  eventOf('resize', size),
  eventOf('signal', { signal: text }),
  eventOf('capture', {
    name: v.pipe(text, v.check(isCaptureName)),
    kind: v.picklist(CAPTURE_KINDS),
    screen: snapshot,
    window: yes,
  }),
  eventOf('log', { source: text, text }),
  eventOf('exit', { code: v.optional(v.number()), signal: maybeText }),
  eventOf('file', {
    path: text,
    state: v.picklist(FILE_STATES),
    asserted: v.boolean(),
    length: maybeWhole,
    sha256: maybeText,
  }),
  eventOf('stream', { bareLf: maybeWhole, video: yes }),
  eventOf('problem', { problem }),
  eventOf('verdict', { status: v.picklist(STATUSES), reason: text }),
]);

export function encodeLine(entry: TraceHeader | TraceEvent): string {
  return `${JSON.stringify(entry)}\n`;
}

export function parseJson(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

export class NewerFormatError extends Error {}

/** Refuses, by name, a file that a later release wrote in a format that this one does not know. */
export function requireVersion(what: string, found: unknown, supported: number): void {
  if (typeof found === 'number' && found > supported) {
    throw new NewerFormatError(
      `this ${what} has format version ${found}, and this ttyproof reads up to version ${supported}: upgrade ttyproof`,
    );
  }
}

/** Throws an error that says why, if the line is not the header of a trace that we can read. */
export function decodeHeader(line: string): TraceHeader {
  const data = parseJson(line) as Partial<TraceHeader> | undefined;
  if (data?.format !== TRACE_FORMAT) throw new Error('this is not a ttyproof trace, or its first line is damaged');
  requireVersion('trace', data.version, TRACE_VERSION);
  const result = v.safeParse(header, data);
  if (!result.success) throw new Error(`the trace's header is damaged at ${v.getDotPath(result.issues[0])}`);
  return result.output;
}

export function decodeEvent(line: string): TraceEvent | undefined {
  const result = v.safeParse(event, parseJson(line), { abortEarly: true });
  return result.success ? result.output : undefined;
}

/** Reads a trace, which may come from anywhere, piece by piece. A damaged one is read as far as it goes. */
export class TraceReader {
  /** Present once the header is read. It then grows in place. */
  run: Run | undefined;
  private rest = '';
  private lineNumber = 0;

  /** Throws an error that says why, if the header cannot be read. */
  push(piece: string): void {
    const lines = (this.rest + piece).split('\n');
    this.rest = lines.pop() ?? '';
    for (const line of lines) this.readLine(line.trim());
  }

  /** The whole run, which says in `damage` if it is not whole. */
  end(): Run {
    this.push('\n');
    const run = this.run as Run;
    if (!run.verdict) run.damage ??= 'the trace ends before its verdict: the run was cut short';
    return run;
  }

  private readLine(line: string): void {
    const { run } = this;
    this.lineNumber++;
    if (!run) this.run = newRun(decodeHeader(line));
    if (!run || run.damage || line === '') return;
    const next = decodeEvent(line);
    const inOrder = next && next.offset >= run.length && (next.type !== 'step-start' || next.index <= run.steps.length);
    if (inOrder) addEvent(run, next);
    else run.damage = `the trace is damaged at line ${this.lineNumber}, and is shown up to there`;
  }
}

export function decodeTrace(trace: string): Run {
  const reader = new TraceReader();
  reader.push(trace);
  return reader.end();
}
