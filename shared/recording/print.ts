import type { Action, Step } from '../scenario/model.ts';
import { validate } from '../scenario/parse.ts';
import { readSource } from '../scenario/source.ts';
import { step as stepSchema } from '../scenario/step-schema.ts';
import { isMap } from '../scenario/values.ts';
import type { Mask } from '../screen/mask.ts';

/** The option that a step may give as its short value. */
const SHORT_OPTION: Partial<Record<Action, string>> = {
  waitForText: 'text',
  waitForNotText: 'text',
  assertText: 'text',
  assertNotText: 'text',
  assertTitle: 'text',
  sendText: 'text',
  paste: 'text',
  click: 'text',
  sendKeys: 'keys',
  scroll: 'direction',
  signal: 'signal',
  assertProcessExited: 'code',
  capture: 'name',
};
const DURATIONS = ['timeout', 'quiet', 'delay'];

/** What YAML forbids in a file, and what a reader could not see in one. */
const INVISIBLE = /[\p{C}\p{Zl}\p{Zp}]|[^\S ]/u;
/** Plain in any place, and text to every YAML reader, also those that take `no` or `1e3` for something else. */
const PLAIN = /^(?!(?:true|false|null|yes|no|on|off)$)(?:[\p{L}_/]|\.\.?\/|--?\p{L})[\p{L}\p{N} _./+=!?()'-]*(?<! )$/iu;

function printText(text: string): string {
  if (PLAIN.test(text)) return text;
  if (/["\\]/.test(text) && !INVISIBLE.test(text)) return `'${text.replaceAll("'", "''")}'`;
  return JSON.stringify(text).replace(new RegExp(INVISIBLE, 'gu'), (char) =>
    char.replace(/[\s\S]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`),
  );
}

function givenEntries(data: object): [string, unknown][] {
  return Object.entries(data).filter(([, value]) => value !== undefined);
}

/** Any data on one line of YAML. */
export function printFlow(data: unknown): string {
  if (Array.isArray(data)) return `[${data.map(printFlow).join(', ')}]`;
  if (isMap(data)) return `{ ${printPairs(data).join(', ')} }`;
  return typeof data === 'string' ? printText(data) : String(data);
}

export function printPairs(data: object): string[] {
  return givenEntries(data).map(([key, value]) => `${printText(key)}: ${printFlow(value)}`);
}

/** An item of a block list: a map with one key needs no braces. */
export function printItem(data: unknown): string {
  const pairs = isMap(data) ? printPairs(data) : [];
  return pairs.length === 1 ? pairs.join() : printFlow(data);
}

/** A step as a file holds it, in its shortest form. */
export function stepData({ action, line, ...options }: Step): unknown {
  const entries = givenEntries(options).map(([key, value]): [string, unknown] => {
    if (key === 'keys' && Array.isArray(value) && value.length === 1) return [key, value[0]];
    if (!DURATIONS.includes(key) || typeof value !== 'number') return [key, value];
    return [key, value % 1000 === 0 ? `${value / 1000}s` : `${value}ms`];
  });
  const [first] = entries;
  if (!first) return action;
  return {
    [action]: entries.length === 1 && first[0] === SHORT_OPTION[action] ? first[1] : Object.fromEntries(entries),
  };
}

export function maskData({ regex, region }: Mask): object {
  const [top, bottom] = region?.rows ?? [];
  return top !== undefined && top === bottom && !region?.columns ? { regex, row: top } : { regex, region };
}

export function printStep(step: Step): string {
  return printItem(stepData(step));
}

/** Reads one step as a person wrote it. Throws an error that says what is wrong with it. */
export function parseStep(text: string): Step {
  const { data, issues } = readSource('', text);
  const problems = issues.map(({ message }) => message);
  const step = problems.length === 0 && validate(stepSchema, data, (_, message) => problems.push(message));
  if (!step) throw new Error(problems[0]);
  return step;
}
