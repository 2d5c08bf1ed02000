import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { reviewChange } from '../../../shared/golden/changes.ts';
import { printGuards } from '../../../shared/golden/guards.ts';
import { decodePending } from '../../../shared/golden/pending.ts';
import { appendReceipt, parseReceipts } from '../../../shared/golden/receipts.ts';
import { parseScreen, printScreen } from '../../../shared/golden/screen-file.ts';
import { describeDiff } from '../../../shared/screen/compare.ts';
import { applyMasks } from '../../../shared/screen/mask.ts';
import { screenOf, terminalOutput } from '../../support/screens.ts';

describe('a golden screen', () => {
  const text = printScreen(screenOf('\x1b[1;44m 漢 b \x1b[m\r\nplain', { rows: 3 }));

  test('is readable text', () => {
    expect(text).toBe(
      'ttyproof screen 1\nsize 20x3\ncursor 2:6\n\n1| 漢 b\n2|plain\n3|\n\nstyles\n1:1-6     bg=4 bold\n',
    );
  });

  test('reads back as the same screen, with CRLF too', () => {
    fc.assert(
      fc.property(terminalOutput, fc.boolean(), (bytes, masked) => {
        const screen = applyMasks(
          screenOf([bytes]),
          masked ? [{ regex: '\\d+' }, { region: { columns: [3, 4] } }] : [],
        );
        expect(describeDiff(screen, parseScreen(printScreen(screen).replaceAll('\n', '\r\n')))).toEqual([]);
      }),
      { numRuns: 500 },
    );
  });

  test.each([
    [text.replace('2|plain', '<<<<<<< HEAD'), /line 6 cannot be read/],
    [text.replace('3|\n', ''), /2 of its 3 rows/],
    [text.replace('screen 1', 'screen 2'), /format version 2.*upgrade/],
  ])('that is damaged or newer fails, and says why', (before, why) => {
    expect(reviewChange({ path: 'final.txt', before, after: text })).toMatchObject({
      fails: true,
      details: [expect.stringMatching(why)],
    });
  });
});

describe('guards', () => {
  const guards = {
    profile: 'ios-default-qwertz-space-path',
    maxKeyEvents: 5,
    checks: { newlines: 'crlf', overflow: 'fullscreen' },
    masks: [{ regex: 'a' }],
  };
  test.each([
    [{ maxKeyEvents: 6 }, true, 'max_key_events 5 → 6'],
    [{ maxKeyEvents: undefined }, true, 'max_key_events 5 → none'],
    [{ maxKeyEvents: 4 }, false, 'max_key_events 5 → 4'],
    [{ profile: 'attached-keyboard' }, true, 'profile ios-default-qwertz-space-path → attached-keyboard'],
    [{ checks: { newlines: 'cooked', overflow: 'fullscreen' } }, true, 'checks.newlines crlf → cooked'],
    [{ checks: { newlines: 'crlf', overflow: 'allow' } }, true, 'checks.overflow fullscreen → allow'],
    [{ checks: { newlines: 'crlf', overflow: 'forbid' } }, false, 'checks.overflow fullscreen → forbid'],
    [{ masks: [{ regex: 'a' }, { region: { rows: [1, 1] } }] }, true, 'new mask row 1'],
    [{ masks: [] }, false, 'mask /a/ removed'],
  ])('%j', (change, fails, words) => {
    expect(
      reviewChange({ path: 'guards.json', before: printGuards(guards), after: printGuards({ ...guards, ...change }) }),
    ).toMatchObject({ fails, details: [words] });
  });
});

test('a receipt stays text in Markdown, and reads back', () => {
  const receipt = {
    date: '2027-01-02',
    text: '## not a heading\n- not a change <script> [a](b) C:\\dir',
    changes: ['Changed "*"'],
  };
  const file = appendReceipt(appendReceipt(undefined, receipt), receipt);
  expect(file).toContain('\\<script> \\[a](b)');
  expect(parseReceipts(file)).toEqual([receipt, receipt]);
});

test.each(['../../evil.txt', 'captures/../../x.txt', 'receipts.md', '/etc/passwd'])(
  'a pending change cannot name %s',
  (path) => {
    expect(() =>
      decodePending(JSON.stringify({ version: 1, file: 'a', scenarioHash: 'a', changes: [{ path, after: 'x' }] })),
    ).toThrow(/damaged/);
  },
);
