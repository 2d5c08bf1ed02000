import { expect, test } from 'vitest';
import { type ChangeReview, reviewChange } from '../../../shared/golden/changes.ts';
import { likenessOf } from '../../../shared/golden/likeness.ts';
import { printScreen } from '../../../shared/golden/screen-file.ts';
import { screenOf } from '../../support/screens.ts';

/** A change of the last row, on a screen with `rows` rows and a hidden cursor. */
function likeness(from: string, to: string, rows = 5, top = ['', '']) {
  const [before, after] = [from, to].map((bar, side) =>
    printScreen(screenOf(`\x1b[?25l${top[side]}\x1b[${rows}H${bar}`, { rows })),
  );
  const change = { path: 'final.txt', before, after };
  return likenessOf(change, reviewChange(change) as ChangeReview);
}

const reworded = likeness('Saved a.md', 'Stored a.md');

test('a new word is the same change whatever stands around it, and however tall the screen', () => {
  expect(reworded.gist).toBe('"Saved" → "Stored" in row 1 from the bottom');
  expect(likeness('2 Saved notes.md', '2 Stored notes.md', 9, ['x', 'x']).key).toBe(reworded.key);
});

test('a new colour is the same change whatever text it is under', () => {
  expect(likeness('\x1b[44mone', '\x1b[41mone').key).toBe(likeness('\x1b[44manother', '\x1b[41manother').key);
});

test.each([
  ['another word', likeness('Saved a.md', 'Stored b.md')],
  ['a style', likeness('Saved a.md', '\x1b[1mStored\x1b[m a.md')],
  ['another row', likeness('Saved a.md', 'Stored a.md', 5, ['x', 'y'])],
  ['the cursor', likeness('Saved a.md', 'Stored a.md\x1b[?25h')],
])('a change that also touches %s stands apart', (_, other) => {
  expect(other.key).not.toBe(reworded.key);
});
