import fc from 'fast-check';
import { expect, test } from 'vitest';
import { describeDiff, diffScreens, screenSignature } from '../../../shared/screen/compare.ts';
import { applyMasks } from '../../../shared/screen/mask.ts';
import { screenOf, terminalOutput } from '../../support/screens.ts';

const differences = (before, after, masks = []) =>
  describeDiff(applyMasks(screenOf(before), masks), applyMasks(screenOf(after), masks));

test.each([
  ['other sequences', '\x1b[31;1ma b\x1b[m', '\x1b[3G\x1b[1m\x1b[38;5;1mb\ra\x1b[4G'],
  ['blanks and erased cells', 'a    \x1b[H', 'abc\x1b[2G\x1b[K\x1b[H'],
  ['a hidden cursor elsewhere', '\x1b[?25l', '\x1b[?25l\x1b[3;3H'],
])('the same screen drawn with %s matches', (_, before, after) => {
  expect(differences(before, after)).toEqual([]);
});

test.each([
  ['Saved a', 'Saves a', 'row 1, columns 1-5: text "Saved" → "Saves"'],
  ['\x1b[44mok', '\x1b[41mok', 'row 1, columns 1-2: style only, background blue (4) → red (1)'],
  ['\x1b[1ma b', 'a b', 'row 1, columns 1-3: style only, no longer bold'],
  ['a\x1b[44m  \x1b[H', 'a\x1b[H', 'row 1, columns 2-3: style only, background blue (4) → default'],
  ['ab', 'ab\b', 'cursor only: row 1, column 3 → row 1, column 2'],
  ['', '\x1b[?25l', 'cursor only: row 1, column 1 → hidden'],
])('%j against %j', (before, after, words) => {
  expect(differences(before, after)).toEqual([words]);
});

test('a mask hides text and style, and nothing beside it', () => {
  const masks = [{ region: { rows: [1, 1], columns: [3, 4] } }];
  expect(differences('ab12ef', 'ab\x1b[31m99\x1b[mef', masks)).toEqual([]);
  expect(differences('ab12ef', 'ab漢ef', masks)).toEqual([]);
  expect(differences('ab12ef', 'ab12 ef', masks)).not.toEqual([]);
});

test('masked text may change its length, flowing or padded', () => {
  const masks = [{ regex: '\\d+ms' }];
  expect(differences('took 9ms, ok', 'took 120ms, ok', masks)).toEqual([]);
  expect(differences('|   9ms |', '| 120ms |', masks)).toEqual([]);
  expect(differences('|9ms   |', '|120ms |', masks)).toEqual([]);
  expect(differences('took 9ms, ok', 'took 120ms, no', masks)).not.toEqual([]);
  expect(differences('\x1b[44m9ms   ', '\x1b[41m9ms   ', masks)).not.toEqual([]);
  expect(differences('\x1b[44m|9ms  |', '\x1b[44m|120ms|', masks)).toEqual([]);
  expect(differences('took 9ms', 'took', masks)).not.toEqual([]);
});

test('a diff is empty exactly when the signatures are equal, and otherwise has words', () => {
  fc.assert(
    fc.property(terminalOutput, terminalOutput, (first, more) => {
      const [before, after] = [screenOf([first]), screenOf([first, more.subarray(0, 6)])];
      const same = screenSignature(before) === screenSignature(after);
      expect([diffScreens(before, after).same, describeDiff(before, after).length === 0]).toEqual([same, same]);
    }),
  );
});
