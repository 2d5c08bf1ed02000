import * as v from 'valibot';
import { formatKey, KEY_NAMES, parseKey } from '../keys/key.ts';
import type { Color } from '../screen/snapshot.ts';
import { ANSI_COLOR_NAMES } from '../screen/theme.ts';
import { quote, userRegExp } from '../text.ts';
import { MAX_DURATION_MS } from './limits.ts';
import { expand } from './placeholders.ts';
import { suggest } from './suggest.ts';

export type Schema<Output> = v.GenericSchema<unknown, Output>;

/** How each kind of single value looks in JSON Schema. */
export const SCALAR_JSON_SCHEMAS = new WeakMap<object, object>();

class Refusal {
  constructor(readonly message: string) {}
}

export function isMap(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function shapeName(value: unknown): string {
  if (Array.isArray(value)) return 'a list';
  if (isMap(value)) return 'a map (put text with braces or ": " in quotes)';
  return value === null || value === undefined || value === '' ? 'nothing' : quote(String(value), 40);
}

/** Files are read with every value as the text that was typed, so each kind of value parses that text itself. */
function scalar<Output>(
  what: string,
  json: object,
  read: (text: string) => Output | Refusal | undefined,
): Schema<Output> {
  const base = v.unknown();
  SCALAR_JSON_SCHEMAS.set(base, json);
  return v.pipe(
    base,
    v.rawTransform(({ dataset: { value }, addIssue, NEVER }) => {
      const result = typeof value === 'object' && value !== null ? undefined : read(String(value ?? ''));
      if (result !== undefined && !(result instanceof Refusal)) return result;
      addIssue({
        message: result instanceof Refusal ? result.message : `expected ${what}, but found ${shapeName(value)}`,
      });
      return NEVER;
    }),
  );
}

const TEXT_JSON = { type: ['string', 'number', 'boolean'] };

export const text = scalar('text', TEXT_JSON, (typed) => typed);
export const someText = scalar(
  'some text (put text that starts with # in quotes)',
  TEXT_JSON,
  (typed) => typed || undefined,
);
export const nothing = scalar('nothing', { type: 'null' }, (typed) =>
  ['', '~', 'null', 'true'].includes(typed) ? {} : undefined,
);

export const argument = scalar('text', TEXT_JSON, (typed) =>
  typed.includes('\0') ? new Refusal('a program cannot be given a NUL character') : typed,
);

export const flag = scalar('true or false', { type: 'boolean' }, (typed) => {
  if (/^(true|yes|on)$/i.test(typed)) return true;
  return /^(false|no|off)$/i.test(typed) ? false : undefined;
});

export function integer(minimum: number, maximum: number): Schema<number> {
  return scalar(`a whole number from ${minimum} to ${maximum}`, { type: 'integer', minimum, maximum }, (typed) =>
    /^\d+$/.test(typed) && Number(typed) >= minimum && Number(typed) <= maximum ? Number(typed) : undefined,
  );
}

export function oneOf<const Choice extends string>(what: string, choices: readonly Choice[]): Schema<Choice> {
  return scalar(what, { enum: choices }, (typed) => {
    const choice = choices.find((known) => known.toLowerCase() === typed.toLowerCase());
    return choice ?? (typed ? new Refusal(`unknown ${what} ${quote(typed, 40)}${suggest(typed, choices)}`) : undefined);
  });
}

function quantity(what: string, units: Record<string, number>, maximum: number): Schema<number> {
  const pattern = `^(\\d+(?:\\.\\d+)?) ?(${Object.keys(units).join('|')})?$`;
  return scalar(what, { type: ['string', 'number'], pattern }, (typed) => {
    const [, amount, unit = ''] = new RegExp(pattern, 'i').exec(typed) ?? [];
    const factor = Object.entries(units).find(([name]) => name.toLowerCase() === unit.toLowerCase())?.[1] ?? 1;
    return Number(amount) * factor <= maximum ? Math.round(Number(amount) * factor) : undefined;
  });
}

export const duration = quantity(
  'a time such as 500ms, 5s or 2m, up to a day',
  { ms: 1, s: 1000, m: 60_000 },
  MAX_DURATION_MS,
);
export const byteSize = quantity(
  'a size such as 64KB or 1GB',
  { B: 1, KB: 2 ** 10, MB: 2 ** 20, GB: 2 ** 30 },
  2 ** 40,
);

export const regex = scalar('a regular expression', { type: 'string' }, (typed) => {
  try {
    userRegExp(expand(typed, () => 'x'));
    return typed || undefined;
  } catch (error) {
    return new Refusal((error as Error).message.replace(/\/gm:/, '/:'));
  }
});

export const color = scalar<Color>(
  'a colour: 0 to 255, a name such as red, default, or "#rrggbb" in quotes',
  {
    anyOf: [
      { type: 'integer', minimum: 0, maximum: 255 },
      { enum: ['default', ...ANSI_COLOR_NAMES] },
      { type: 'string', pattern: '^#[0-9a-fA-F]{6}$' },
    ],
  },
  (typed) => {
    const name = typed.toLowerCase();
    if (/^\d{1,3}$/.test(name)) return Number(name) <= 255 ? Number(name) : undefined;
    if (ANSI_COLOR_NAMES.includes(name)) return ANSI_COLOR_NAMES.indexOf(name);
    return name === 'default' || /^#[0-9a-f]{6}$/.test(name) ? name : undefined;
  },
);

export const keyName = scalar(
  'a key such as Enter or Ctrl+c',
  { type: ['string', 'integer'], examples: KEY_NAMES },
  (typed) => {
    const key = parseKey(typed);
    if (key || !typed) return key && formatKey(key);
    const chord = typed.replace(/[- ](?=.)/g, '+').replace(/^\^(?=.$)/, 'Ctrl+');
    const hint = parseKey(chord) ? suggest(chord, [chord]) : suggest(typed.replace(/^.*\+(?=.)/, ''), KEY_NAMES);
    return new Refusal(`unknown key ${quote(typed, 40)}${hint || '; to type text, use sendText'}`);
  },
);

const SIGNALS =
  'HUP INT QUIT ILL TRAP ABRT BUS FPE KILL USR1 SEGV USR2 PIPE ALRM TERM CHLD CONT STOP TSTP TTIN TTOU XCPU XFSZ WINCH'
    .split(' ')
    .map((name) => `SIG${name}`);

export const signal = scalar('a signal such as SIGTERM', { enum: SIGNALS }, (typed) => {
  const name = typed.toUpperCase().replace(/^(SIG)?/, 'SIG');
  return SIGNALS.includes(name) ? name : new Refusal(`unknown signal ${quote(typed, 40)}${suggest(name, SIGNALS)}`);
});

/** Capture names become file names, on every system. */
export function isCaptureName(name: string): boolean {
  return /^[\p{L}\p{N}_][\p{L}\p{M}\p{N}_ .,+=@()-]{0,59}$/u.test(name) && !/[. ]$/.test(name);
}

export const captureName = scalar('a capture name', { type: ['string', 'number'] }, (typed) =>
  isCaptureName(typed)
    ? typed
    : new Refusal(
        `the capture name ${quote(typed, 80)} must be a plain file name of at most 60 letters, digits, spaces, dots, dashes and underscores`,
      ),
);

export function workspacePathProblem(path: string): string | undefined {
  const parts = path.replace(/^~\//, '').split(/[\\/]/);
  if (parts[0] === '' || /^[a-z]:/i.test(path) || parts.includes('..') || path.includes('\0')) {
    return `the path ${quote(path, 80)} leaves the workspace; use a relative path without "..", or ~/ for HOME`;
  }
  return undefined;
}

/** A map with no keys but these. */
export function map<const Entries extends v.ObjectEntries>(
  entries: Entries,
): Schema<v.InferOutput<v.ObjectSchema<Entries, undefined>>> {
  const strict = v.strictObject(entries, (issue) =>
    issue.expected === 'never'
      ? `unknown key ${quote(String(issue.input), 40)}${suggest(String(issue.input), Object.keys(entries))}`
      : `${issue.expected} is missing`,
  );
  return byShape(
    `a map of ${Object.keys(entries).slice(0, 6).join(', ')}${Object.keys(entries).length > 6 ? '…' : ''}`,
    { map: strict },
  );
}

export function list<Item>(what: string, item: Schema<Item>): Schema<Item[]> {
  return byShape(what, { list: v.array(item) });
}

/** A list, of which a single item may stand alone. */
export function oneOrMore<Item>(what: string, item: Schema<Item>): Schema<Item[]> {
  return byShape(what, { list: v.array(item), scalar: convert(item, (only) => [only]) });
}

export function dictionary<Value>(what: string, value: Schema<Value>): Schema<Record<string, Value>> {
  // `record` drops keys such as "constructor", which is a fine name for a file.
  const entries = v.lazy((given) =>
    isMap(given) ? v.object(v.entriesFromList(Object.keys(given), value)) : v.record(v.string(), value),
  );
  return byShape(what, { map: entries });
}

/** Picks a schema by the shape of the value, so that an error speaks of the form that was written, not of all forms. */
export function byShape<Output>(
  what: string,
  forms: Partial<Record<'scalar' | 'list' | 'map', Schema<Output>>>,
): Schema<Output> {
  return v.lazy((value): Schema<Output> => {
    // JSON Schema is generated without a value.
    if (value === undefined) return anyOf(Object.values(forms));
    const form = forms[Array.isArray(value) ? 'list' : isMap(value) ? 'map' : 'scalar'];
    return form ?? refuse(`expected ${what}, but found ${shapeName(value)}`);
  });
}

export function anyOf<Output>(schemas: Schema<Output>[]): Schema<Output> {
  return schemas.length === 1 ? (schemas[0] as Schema<Output>) : v.union(schemas);
}

export function refuse(message: string): Schema<never> {
  return v.never(message);
}

export function convert<From, To>(schema: Schema<From>, to: (value: From) => To): Schema<To> {
  return v.pipe(schema, v.transform(to));
}

/** Adds a rule that spans several values. It returns what is wrong, if anything. */
export function checked<Value>(
  schema: Schema<Value>,
  problem: (value: Value) => string | false | undefined,
): Schema<Value> {
  return v.pipe(
    schema,
    v.rawCheck(({ dataset, addIssue }) => {
      const message = dataset.typed && !dataset.issues && problem(dataset.value);
      if (message) addIssue({ message });
    }),
  );
}

/** An optional key, with the text that editors show for it. */
export function option<Value>(schema: Schema<Value>, description: string): v.OptionalSchema<Schema<Value>, undefined> {
  return v.optional(described(schema, description));
}

export function described<Value>(schema: Schema<Value>, description: string): Schema<Value> {
  return v.pipe(schema, v.description(description));
}
