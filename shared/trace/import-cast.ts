import * as v from 'valibot';
import { joinBytes } from '../keys/bytes.ts';
import { InputDecoder } from '../keys/decode.ts';
import { formatKey } from '../keys/key.ts';
import { DEFAULT_MODES } from '../keys/modes.ts';
import { MAX_COLS, MAX_ROWS } from '../scenario/limits.ts';
import { plainLines, shorten, showControls } from '../text.ts';
import { parseJson } from './codec.ts';
import { type EventBodies, type EventType, TRACE_FORMAT, TRACE_VERSION, type TraceEvent } from './events.ts';
import { addEvent, newRun, type Run } from './run.ts';

const CAST_PLATFORM = 'asciicast';
const SCROLLBACK = 1000;

const whole = (most: number) => v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(most));
const size = v.object({ cols: whole(MAX_COLS), rows: whole(MAX_ROWS) });
const entry = v.tuple([v.pipe(v.number(), v.finite(), v.minValue(0)), v.string(), v.union([v.string(), v.number()])]);
const encoder = new TextEncoder();

/** An imported recording was never judged, so its verdict means nothing. */
export function isImportedCast(run: Run): boolean {
  return run.header.platform === CAST_PLATFORM;
}

function readHeader(line: string) {
  const { version, width, height, term, title, command } = (parseJson(line) ?? {}) as Record<string, unknown>;
  if (typeof version !== 'number') throw new Error('this is not an asciicast of version 2 or 3: it has no header line');
  if (version !== 2 && version !== 3)
    throw new Error(`this asciicast has version ${version}, and ttyproof reads versions 2 and 3`);
  const viewport = v.safeParse(size, version === 2 ? { cols: width, rows: height } : term);
  if (!viewport.success) throw new Error(`the asciicast's header has no terminal size up to ${MAX_COLS}x${MAX_ROWS}`);
  const text = (value: unknown) => (typeof value === 'string' ? showControls(value) : undefined);
  return { version, viewport: viewport.output, title: text(title), command: text(command) };
}

/** A recording does not say which modes were set, so keys are named as a terminal sends them by default. */
function inputsOf(data: string): EventBodies['input'][] {
  const decoder = new InputDecoder();
  const events = [...decoder.push(encoder.encode(data), DEFAULT_MODES), ...decoder.flush(DEFAULT_MODES)];
  return events.map((event) => {
    const sent = { data: new TextDecoder().decode(event.bytes), length: event.bytes.length };
    if (event.type === 'key') return { source: 'key', key: formatKey(event.key), ...sent };
    if (event.type === 'paste') return { source: 'paste', key: 'Paste', ...sent };
    if (event.type === 'reply' || event.type === 'focus') return { source: 'reply', key: '', ...sent };
    return { source: event.type.startsWith('mouse') ? 'mouse' : 'key', key: event.type, ...sent };
  });
}

/** Reads an asciicast of version 2 or 3. Throws an error that says why if it is none. Its markers become steps. */
export function importCast(text: string, name: string): { run: Run; raw: Uint8Array } {
  const lines = plainLines(text).split('\n');
  const { version, viewport, title, command } = readHeader(lines[0] ?? '');
  const run = newRun({
    format: TRACE_FORMAT,
    version: TRACE_VERSION,
    name,
    file: name,
    batch: '',
    startedAt: '',
    platform: CAST_PLATFORM,
    presentation: 'pty',
    description: title,
    source: '',
    argv: command ? [command] : [],
    profile: 'attached-keyboard',
    checks: { newlines: 'cursor-motion', overflow: 'allow' },
    masks: [],
    roles: {},
    secrets: [],
    steps: [],
  });
  const output: Uint8Array[] = [];
  let time = 0;
  let offset = 0;
  const add = <Type extends EventType>(type: Type, body: EventBodies[Type]): void =>
    addEvent(run, { type, time, offset, ...body } as TraceEvent);

  add('start', { ...viewport, scrollback: SCROLLBACK });
  for (let index = 1; index < lines.length; index++) {
    const line = lines[index] as string;
    if (line.trim() === '' || line.startsWith('#')) continue;
    const parsed = v.safeParse(entry, parseJson(line));
    const [seconds = 0, code, value] = parsed.success ? parsed.output : [];
    const data = `${value}`;
    const [cols, rows] = code === 'r' ? data.split('x').map(Number) : [];
    const resize = { cols, rows };
    if (!parsed.success || (code === 'r' && !v.is(size, resize))) {
      run.damage = `the asciicast is damaged at line ${index + 1}, and is shown up to there`;
      break;
    }
    time = version === 2 ? Math.max(time, seconds * 1000) : time + seconds * 1000;
    if (code === 'o' && data) {
      const bytes = encoder.encode(data);
      output.push(bytes);
      offset += bytes.length;
      add('output', { length: bytes.length });
    } else if (code === 'i') for (const input of inputsOf(data)) add('input', input);
    else if (code === 'r') add('resize', v.parse(size, resize));
    else if (code === 'x') add('exit', { code: Number(data) || 0 });
    else if (code === 'm') {
      const step = run.steps.length;
      add('step-start', { index: step, action: 'marker', summary: showControls(shorten(data, 200)) });
      add('step-end', { index: step, passed: true });
    }
  }
  add('verdict', { status: 'PASSED', reason: '' });
  return { run, raw: joinBytes(output) };
}
