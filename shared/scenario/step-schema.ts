import * as v from 'valibot';
import type { Region } from '../screen/screen-text.ts';
import { quote } from '../text.ts';
import { MAX_COLS, MAX_REPEAT, MAX_ROWS } from './limits.ts';
import type { Action, PointerTarget, Step, StepOptions } from './model.ts';
import { suggest } from './suggest.ts';
import {
  anyOf,
  byShape,
  captureName,
  checked,
  color,
  convert,
  described,
  duration,
  flag,
  integer,
  isMap,
  keyName,
  map,
  nothing,
  oneOf,
  oneOrMore,
  option,
  refuse,
  regex,
  type Schema,
  signal,
  someText,
  text,
  workspacePathProblem,
} from './values.ts';

function range(maximum: number): Schema<[number, number]> {
  const bounds = checked(oneOrMore('[first, last]', integer(1, maximum)), ([first = 1, last = first, ...rest]) =>
    rest.length > 0 || last < first ? 'expected [first, last], in that order' : undefined,
  );
  return convert(bounds, ([first = 1, last = first]) => [first, last]);
}

export const row = option(integer(1, MAX_ROWS), 'A row, counted from 1');
const column = option(integer(1, MAX_COLS), 'A column, counted from 1');

export const region = option<Region>(
  map({ rows: option(range(MAX_ROWS), '[first, last]'), columns: option(range(MAX_COLS), '[first, last]') }),
  'A rectangle of cells',
);

export const size = { cols: integer(2, MAX_COLS), rows: integer(1, MAX_ROWS) };

export const styleEntries = {
  fg: option(color, 'Foreground colour'),
  bg: option(color, 'Background colour'),
  bold: v.optional(flag),
  dim: v.optional(flag),
  italic: v.optional(flag),
  underline: v.optional(flag),
  inverse: v.optional(flag),
  strikethrough: v.optional(flag),
};

const timeout = option(duration, 'How long this step may take');
const pattern = { text: option(someText, 'Literal text'), regex: option(regex, 'A JavaScript regular expression') };
const pointer = { text: pattern.text, nth: option(integer(1, MAX_REPEAT), 'Which match, from 1'), region, row, column };
const direction = oneOf('direction', ['up', 'down']);

function given(options: object, keys: string[]): number {
  return Object.entries(options).filter(([key, value]) => keys.includes(key) && value !== undefined).length;
}

function exactlyOne(...keys: string[]): (options: object) => string | false {
  return (options) => given(options, keys) !== 1 && `give exactly one of ${keys.join(', ')}`;
}

function atLeastOne(...keys: string[]): (options: object) => string | false {
  return (options) => given(options, keys) === 0 && `give at least one of ${keys.join(', ')}`;
}

function pointerProblem(target: PointerTarget, required: boolean): string | false {
  const onCell = given(target, ['row', 'column']);
  const valid =
    target.text === undefined
      ? given(target, ['nth', 'region']) === 0 && (onCell === 2 || (onCell === 0 && !required))
      : onCell === 0;
  return !valid && 'give either text (with nth or region, if need be), or both row and column';
}

function forms<Options>(full: Schema<Options>, short?: Schema<Options>): Schema<Options> {
  return byShape(short ? 'a single value or a map' : 'a map', short ? { scalar: short, map: full } : { map: full });
}

const shortText = convert(someText, (value) => ({ text: value }));

const textQuery = forms<StepOptions['waitForText']>(
  checked(
    map({
      ...pattern,
      row,
      region,
      scrollback: option(flag, 'Also search what has scrolled off the top'),
      ...styleEntries,
      role: option(someText, 'A name from roles, or cursor or selection'),
      timeout,
    }),
    (query) =>
      exactlyOne('text', 'regex')(query) ||
      (query.row !== undefined && query.region?.rows && 'give row or region.rows, not both') ||
      (query.scrollback &&
        (query.row ?? query.region?.rows) !== undefined &&
        'scrollback has no row numbers: leave out row and region.rows'),
  ),
  shortText,
);

const keys = checked(
  oneOrMore('a key or a list of keys', keyName),
  (names) => names.length === 0 && 'give at least one key',
);
const shortKeys = convert(keys, (names) => ({ keys: names }));
const exitCode = integer(0, 2 ** 32 - 1);

const OPTIONS: { [A in Action]: [description: string, schema: Schema<StepOptions[A]>] } = {
  waitForText: ['Waits until the text is on the screen', textQuery],
  waitForNotText: ['Waits until the text is gone', textQuery],
  assertText: ['Lets the screen settle, then requires the text', textQuery],
  assertNotText: ['Lets the screen settle, then forbids the text', textQuery],
  waitForStable: [
    'Waits until the screen has settled',
    forms(map({ quiet: option(duration, 'Always wait for this long without a change'), timeout }), nothing),
  ],
  sendText: [
    'Types text',
    forms<StepOptions['sendText']>(
      map({ text: someText, delay: option(duration, 'A pause between characters'), timeout }),
      shortText,
    ),
  ],
  paste: ['Pastes text, bracketed if the program asks', forms(map({ text: someText, timeout }), shortText)],
  sendKeys: [
    'Presses keys, such as Enter, Ctrl+c or Shift+Tab',
    byShape<StepOptions['sendKeys']>('keys', {
      scalar: shortKeys,
      list: shortKeys,
      map: map({ keys, repeat: v.optional(integer(1, MAX_REPEAT)), timeout }),
    }),
  ],
  click: [
    'Clicks on text or on a cell',
    forms<StepOptions['click']>(
      checked(
        map({ ...pointer, button: v.optional(oneOf('button', ['left', 'middle', 'right'])), timeout }),
        (target) => pointerProblem(target, true),
      ),
      shortText,
    ),
  ],
  scroll: [
    'Turns the mouse wheel',
    forms<StepOptions['scroll']>(
      checked(
        map({
          direction: v.optional(direction, 'down'),
          ...pointer,
          lines: option(integer(1, MAX_REPEAT), 'Notches of the wheel'),
          timeout,
        }),
        (target) => pointerProblem(target, false),
      ),
      convert(direction, (value) => ({ direction: value })),
    ),
  ],
  resize: ['Resizes the terminal', forms(map({ ...size, timeout }))],
  signal: [
    'Sends the target a signal',
    forms(
      map({ signal, timeout }),
      convert(signal, (name) => ({ signal: name })),
    ),
  ],
  assertCursor: [
    'Checks where the cursor is, and whether it shows',
    forms(checked(map({ row, column, visible: v.optional(flag), timeout }), atLeastOne('row', 'column', 'visible'))),
  ],
  assertTitle: [
    'Checks that the window title contains the text',
    forms<StepOptions['assertTitle']>(checked(map({ ...pattern, timeout }), exactlyOne('text', 'regex')), shortText),
  ],
  assertProcessRunning: ['Checks that the target has not exited', forms(map({ timeout }), nothing)],
  assertProcessExited: [
    'Waits for the target to exit, with this code or signal',
    forms<StepOptions['assertProcessExited']>(
      checked(
        map({ code: v.optional(exitCode), signal: v.optional(signal), timeout }),
        (exit) => given(exit, ['code', 'signal']) > 1 && 'give code or signal, not both',
      ),
      v.lazy((value): Schema<StepOptions['assertProcessExited']> => {
        const code = convert(exitCode, (number) => ({ code: number }));
        return value === undefined ? anyOf([nothing, code]) : v.is(nothing, value) ? nothing : code;
      }),
    ),
  ],
  assertFile: [
    'Checks a file in the workspace, or under ~/',
    forms(
      checked(
        map({
          path: checked(someText, (path) => workspacePathProblem(path)),
          equals: v.optional(text),
          contains: v.optional(someText),
          regex: pattern.regex,
          exists: v.optional(flag),
          timeout,
        }),
        (file) =>
          atLeastOne('equals', 'contains', 'regex', 'exists')(file) ||
          (file.exists === false &&
            given(file, ['equals', 'contains', 'regex']) > 0 &&
            'a file that does not exist has no content to check'),
      ),
    ),
  ],
  capture: [
    'Keeps the settled screen under a name',
    forms(
      map({ name: captureName, timeout }),
      convert(captureName, (name) => ({ name })),
    ),
  ],
};

export const ACTIONS = Object.keys(OPTIONS) as Action[];
const BARE_ACTIONS = ['waitForStable', 'assertProcessRunning', 'assertProcessExited'] as const;

const STEPS = new Map<string, Schema<Step>>(
  ACTIONS.map((action) => {
    const [description, options] = OPTIONS[action] as [string, Schema<object>];
    const keyed = v.strictObject({ [action]: described(options, description) });
    return [action, convert(keyed, (step) => ({ action, ...step[action] }) as Step)];
  }),
);
const bareStep = convert(oneOf('action', BARE_ACTIONS), (action): Step => ({ action }));

export const step: Schema<Step> = v.lazy((value) => {
  if (value === undefined) return anyOf([...STEPS.values(), bareStep]);
  if (BARE_ACTIONS.some((action) => action === value)) return bareStep;
  const [action, extra] = isMap(value) ? Object.keys(value) : typeof value === 'string' && value ? [value] : [];
  if (action === undefined) return refuse('a step is one action, such as "waitForText: ready"');
  const schema = STEPS.get(action);
  if (!schema && /^(sleep|wait|pause|delay)$/i.test(action))
    return refuse(`unknown action "${action}"; there are no sleeps, use waitForText or waitForStable`);
  if (!schema) return refuse(`unknown action ${quote(action, 40)}${suggest(action, ACTIONS)}`);
  if (!isMap(value)) return refuse(`${action} needs a value, after a colon and a space`);
  if (extra === undefined) return schema;
  const remedy = STEPS.has(extra)
    ? 'start the next step with "- "'
    : `options go inside it, as in ${action}: { …, ${extra}: … }`;
  return refuse(`a step has one action, but ${quote(extra, 40)} stands beside ${action}; ${remedy}`);
});
