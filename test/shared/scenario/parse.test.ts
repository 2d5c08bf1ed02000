import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { jsonSchemas } from '../../../shared/scenario/json-schema.ts';
import { formatIssue } from '../../../shared/scenario/model.ts';
import { parseProject, parseScenario } from '../../../shared/scenario/parse.ts';
import { ROOT } from '../../support/project.ts';

const HEAD = 'target:\n  command:\n    argv: [cat]\n';
const withSteps = (...steps) => `${HEAD}steps:\n${steps.map((step) => `  - ${step}\n`).join('')}`;
const withKeys = (keys) => `${HEAD}steps: []\n${keys}\n`;
const errors = (text, defaults = undefined) =>
  parseScenario('s.yaml', text, defaults && parseProject('p.yaml', defaults)).issues?.map(formatIssue);

test('text is taken as typed', () => {
  const typed = ['1.10', '007', 'no', 'null', '~', '0x1F', '1e3', '12:30', '2027-01-02'];
  const { scenario } = parseScenario('s.yaml', withSteps(...typed.map((text) => `sendText: ${text}`)));
  expect(scenario.steps.map((step) => step.text)).toEqual(typed);
});

test('a file may have any name', () => {
  expect(
    parseScenario('s.yaml', withKeys('files: { constructor: a, prototype: b }')).scenario.files.map(({ path }) => path),
  ).toEqual(['constructor', 'prototype']);
});

test('short values and maps mean the same', () => {
  const steps = (...given) => parseScenario('s.yaml', withSteps(...given)).scenario.steps;
  expect(
    steps(
      'waitForText: a',
      'sendKeys: ctrl+C',
      'waitForStable',
      'assertProcessExited: 3',
      'signal: term',
      'scroll: up',
    ),
  ).toEqual(
    steps(
      'waitForText: { text: a }',
      'sendKeys: { keys: [Ctrl+c] }',
      'waitForStable: {}',
      'assertProcessExited: { code: 3 }',
      'signal: { signal: SIGTERM }',
      'scroll: { direction: up }',
    ),
  );
});

test('a BOM, CRLF and JSON read the same as clean YAML', () => {
  const text = `${withSteps('sendText: a')}files:\n  a.txt: |\n    one\n    \u00a0two\n`;
  const { scenario } = parseScenario('s.yaml', text);
  expect(parseScenario('s.yaml', `\ufeff${text.replaceAll('\n', '\r\n')}`).scenario).toEqual(scenario);
  expect(parseScenario('s.yaml', text.replaceAll('\n', '\r')).scenario).toEqual(scenario);
  expect(parseScenario('s.json', JSON.stringify(parse(text), null, '\t')).scenario).toEqual({
    ...scenario,
    steps: [{ ...scenario.steps[0], line: 10 }],
  });
});

describe('an error names the file, the line and the cause', () => {
  const bomb = [
    'a: &a [x, x, x, x, x, x, x, x, x]',
    ...[...'bcdefghij'].map((name, index) => `${name}: &${name} [${Array(9).fill(`*${'abcdefghij'[index]}`)}]`),
  ].join('\n');
  test.each([
    ['', /^s.yaml:1:1: the file is empty/],
    [`${HEAD}steps: [`, /^s.yaml:4:\d+: not valid YAML/],
    [withSteps('waitForText: Name: Ada'), /^s.yaml:5:\d+: .*put it in quotes/],
    [withSteps('sendText: !ls now'), /^s.yaml:5:\d+: .*put it in quotes/],
    [withSteps('waitForText: #1'), /^s.yaml:5:\d+: .*starts with # in quotes/],
    [bomb, /^s.yaml:2:\d+: its aliases expand to too much data/],
    [withSteps('waitForText:\u00a0a'), /^s.yaml:5:1: .*no-break space/],
    [`\`\`\`yaml\n${withKeys('')}\`\`\``, /^s.yaml:1:1: this Markdown fence/],
    ['a: &a [*a]', /aliases expand/],
    [`${HEAD}stpes: []`, /^s.yaml:4:1: unknown key "stpes"; did you mean "steps"\?$/],
    [HEAD, /^s.yaml:1:1: "steps" is missing/],
    ['target: { command: { argv: vim a.txt } }\nsteps: []', /argv: expected a list of the program and its arguments/],
    [
      withSteps('capture: a', 'waitFortext: a'),
      /^s.yaml:6:5: unknown action "waitFortext"; did you mean "waitForText"/,
    ],
    [withSteps('sleep: 1s'), /there are no sleeps/],
    [withSteps('waitForText: a\n    timeout: 1s'), /options go inside it/],
    [withSteps('waitForText: { text: a, timout: 1s }'), /did you mean "timeout"/],
    [withSteps('waitForText: { text: a, regex: b }'), /exactly one of text, regex/],
    [withSteps('waitForText: { regex: "(" }'), /^s.yaml:5:\d+: Invalid regular expression/],
    [withSteps('assertText: { text: a, role: staus }'), /unknown role "staus"/],
    [withSteps('sendKeys: [Up, Ctrl-c]'), /^s.yaml:5:20: unknown key "Ctrl-c"; did you mean "Ctrl\+c"/],
    [withSteps('sendKeys: greetings'), /use sendText/],
    [withSteps('click: { row: 1 }'), /both row and column/],
    [withSteps('assertFile: { path: a }'), /at least one of/],
    [withSteps('assertFile: { path: ../a, exists: true }'), /leaves the workspace/],
    [withSteps('capture: ../up'), /^s.yaml:5:\d+: the capture name/],
    [withSteps('capture: a', 'capture: A'), /^s.yaml:6:\d+: there already is a capture/],
    [withSteps('sendText: ${{ worksapce }}'), /^s.yaml:5:\d+: unknown placeholder.*did you mean "workspace"/],
    [withSteps(...Array(10_001).fill('waitForStable')), /^s.yaml:4:1: 10001 steps are more than the limit of 10000/],
    [withKeys('viewport: { cols: 1001, rows: 24 }'), /^s.yaml:5:\d+: cols: expected a whole number from 2 to 1000/],
    [withKeys('viewport: { cols: 80, rows: 501 }'), /rows: expected a whole number from 1 to 500/],
    [withKeys('timeout: soon'), /timeout: expected a time/],
    [withKeys('files: { ../x: a }'), /^s.yaml:5:\d+: the path "..\/x" leaves the workspace/],
    [withKeys('files: { /etc/x: a }'), /leaves the workspace/],
    [withKeys('files: { ~/../x: a }'), /leaves the workspace/],
    [withKeys('golden: [screenshot.svg]'), /unknown artifact "screenshot.svg"/],
    [withKeys('roles:\n  status:\n    bg: #303030'), /^s.yaml:7:\d+: bg: expected a colour/],
    [withKeys('steps: []'), /^s.yaml:5:1: the key "steps" is given twice/],
  ])('%#', (text, message) => {
    expect(errors(text)).toEqual([expect.stringMatching(message)]);
  });
});

describe('the mobile profile', () => {
  const mobile = (step) => errors(`profile: ios-default-qwertz-space-path\n${withSteps(step)}`);
  test.each([
    'sendText: Grüß',
    'sendText: a.',
    'sendText: "a\\n"',
    'sendText: "1"',
    'sendKeys: Ctrl+a',
    'sendKeys: Up',
    'sendKeys: Shift+Space',
    'paste: a',
    'click: a',
    'scroll: up',
  ])('refuses %s', (step) => {
    expect(mobile(step)).toEqual([expect.stringMatching(/^s.yaml:6:5: .*allows only letters/)]);
  });
  test.each(['sendText: Ärger über Öl', 'sendKeys: [Space, Shift+ö, G]', 'resize: { cols: 40, rows: 9 }'])(
    'allows %s',
    (step) => {
      expect(mobile(step)).toBeUndefined();
    },
  );
});

describe('defaults', () => {
  const defaults =
    'defaults:\n  target: { command: { argv: [app], env: { A: a, B: a } } }\n  viewport: { cols: 100 }\n  max_key_events: 5\n  tags: [all]\n';

  test('merge map by map, and anything else is replaced', () => {
    const text = 'target: { command: { env: { B: b } } }\ntags: [own]\nmax_key_events: none\nsteps: []';
    expect(parseScenario('s.yaml', text, parseProject('p.yaml', defaults)).scenario).toMatchObject({
      argv: ['app'],
      env: { A: 'a', B: 'b' },
      viewport: { cols: 100, rows: 24 },
      maxKeyEvents: undefined,
      tags: ['own'],
    });
  });

  test('report their errors in their own file', () => {
    expect(errors(withKeys(''), 'defaults:\n  timout: 1s')).toEqual([
      expect.stringMatching(/^p.yaml:2:3: unknown key "timout"/),
    ]);
    expect(errors(withKeys(''), 'defaults:\n  files: { ../x: a }')).toEqual([
      expect.stringMatching(/^p.yaml:2:\d+: .*leaves/),
    ]);
    expect(errors(withKeys(''), '# nothing yet\ndefaults:\n')).toBeUndefined();
  });

  test('give a native scenario no viewport of its own', () => {
    const native = 'target: { command: { presentation: native-terminal } }\nsteps: []\n';
    expect(errors(native, defaults)).toBeUndefined();
    expect(errors(`${native}viewport: { cols: 90 }`, defaults)).toEqual([
      expect.stringMatching(/^s.yaml:3:1: .*real window/),
    ]);
  });
});

describe('the JSON Schema', () => {
  const conforms = new Ajv({ strict: false }).compile(jsonSchemas()['scenario.schema.json']);

  test('accepts every valid example', () => {
    const files = ['scenarios', 'bench/workload', 'test/fixtures/cases'].flatMap((folder) =>
      readdirSync(join(ROOT, folder)).flatMap((name) =>
        name.endsWith('.scenario.yaml') ? join(ROOT, folder, name) : [],
      ),
    );
    expect(files.length).toBeGreaterThan(50);
    expect(files.filter((file) => !conforms(parse(readFileSync(file, 'utf8'))))).toEqual([]);
  });

  test.each([
    withKeys('stpes: []'),
    withKeys('profile: phone'),
    withKeys('viewport: { cols: 5000 }'),
    withSteps('waitFortext: a'),
    withSteps('resize: { cols: 40 }'),
  ])('refuses %#', (text) => {
    expect(conforms(parse(text))).toBe(false);
  });
});
