import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseStep, printStep } from '../../../shared/recording/print.ts';
import { continuingDraft, draftSource, newDraft } from '../../../shared/recording/source.ts';
import { parseScenario } from '../../../shared/scenario/parse.ts';

const TARGET = 'target: { command: { argv: [a] } }';
const SOURCES = {
  'a.scenario.yaml': `# top\n${TARGET}\nchecks:\n  overflow: allow # why\nmask:\n- row: 1\n\n# the steps\nsteps: # all\n  - sendText: |\n      one\n  # about two\n  - waitForText:\n      text: two # two\n\n  - waitForStable\n# end\ntags: [x]`,
  'crlf.scenario.yaml': `${TARGET}\r\nsteps:\r\n- sendText: |\r\n    one\r\n- capture: two # two\r\n- waitForStable\r\n`,
  'flow.scenario.yaml': `${TARGET}\nchecks: {}\nroles: { a: { bg: 1 } }\nsteps: [sendText: one, { capture: two }, waitForStable] # end\n`,
  'a.scenario.json': JSON.stringify(
    { target: { command: { argv: ['a'] } }, steps: [{ sendText: 'one' }, { capture: 'two' }, 'waitForStable'] },
    null,
    2,
  ),
};
const ADDED = [
  { action: 'sendKeys', keys: ['Enter'] },
  { action: 'waitForText', text: 'a: #b', timeout: 8000 },
];

function parse(file, source) {
  const { scenario, issues } = parseScenario(file, source);
  expect(issues, source).toBeUndefined();
  return { ...scenario, steps: scenario.steps.map(({ line, ...step }) => step) };
}

test.each(Object.entries(SOURCES))('puts steps and settings anywhere into %s, and only adds to it', (file, source) => {
  const before = parse(file, source);
  for (const after of [0, 1, 2, 3]) {
    for (const replaceRest of [false, true]) {
      const steps = ADDED.map((step, id) => ({ id, step }));
      const draft = {
        ...continuingDraft(file, source, after, replaceRest),
        steps,
        masks: [{ regex: '\\d+' }],
        roles: { b: { bold: true } },
      };
      const spliced = draftSource(draft, before.masks, [{ checks: { newlines: 'cooked' } }, { maxKeyEvents: 3 }]);
      expect(parse(file, spliced)).toEqual({
        ...before,
        steps: before.steps.toSpliced(after, replaceRest ? 3 : 0, ...ADDED),
        masks: [...before.masks, { regex: '\\d+' }],
        roles: { ...before.roles, b: { bold: true } },
        checks: { ...before.checks, newlines: 'cooked' },
        maxKeyEvents: 3,
      });
      if (file.endsWith('.json')) JSON.parse(spliced);
      if (source.includes('\r')) expect(spliced).not.toMatch(/(?<!\r)\n|\r(?!\n)/);
      // Each character of the source is still there, in order.
      if (!replaceRest)
        expect([...spliced].reduce((kept, char) => kept + Number(char === source[kept]), 0)).toBe(source.length);
    }
  }
});

test('a first mask keeps those that the scenario inherited', () => {
  const draft = { ...newDraft('a.scenario.yaml', { argv: ['a'], files: {} }), masks: [{ regex: 'b' }] };
  expect(draftSource(draft, [{ region: { rows: [2, 2] } }])).toContain('mask:\n  - row: 2\n  - regex: b\nsteps: []');
});

test('any text is printed on one line that reads back the same', () => {
  const text = fc.oneof(fc.string({ unit: 'binary', minLength: 1 }), fc.string({ minLength: 1 }));
  const property = fc.property(text, fc.option(fc.nat(9000), { nil: undefined }), (typed, timeout) => {
    const step = { action: 'paste', text: typed, timeout };
    expect(printStep(step)).not.toMatch(/[\r\n]/);
    expect(parseStep(printStep(step))).toEqual(step);
  });
  fc.assert(property, { numRuns: 2000 });
});
