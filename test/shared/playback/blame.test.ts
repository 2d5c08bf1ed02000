import fc from 'fast-check';
import { expect, test } from 'vitest';
import { screenCells } from '../../../shared/screen/snapshot.ts';
import { playbackOf, runOf } from './support.ts';

/** Enough output that draws nothing to put what came before it beyond the quick look. */
const LONG_AGO = `\x1b_${'x'.repeat(70_000)}\x1b\\${'\x1b[m'.repeat(10)}`;
const GLYPHS = [0x21, 0x100, 0x4e00, 0x1f600].map((first, kind) =>
  Array.from({ length: kind === 0 ? 94 : 60 }, (_, index) => String.fromCodePoint(first + index)),
);

const small = fc.integer({ min: 0, max: 6 });
const action = fc.oneof(
  { weight: 12, arbitrary: fc.array(fc.constantFrom(0, 0, 0, 1, 2, 3), { minLength: 1, maxLength: 6 }) },
  {
    weight: 6,
    arbitrary: fc.tuple(small, fc.constantFrom(...'ACDKLMPSTX@m')).map(([n, final]) => `\x1b[${n}${final}`),
  },
  {
    weight: 3,
    arbitrary: fc.tuple(small, small, fc.constantFrom('H', 'r')).map(([a, b, end]) => `\x1b[${a};${b}${end}`),
  },
  {
    weight: 6,
    arbitrary: fc.constantFrom('\r\n', '\n', '\x1b7', '\x1b8', '\x1b[31;42m', '\x1b[4h', '\x1b[?1049h', '\x1b[?1049l'),
  },
  { weight: 1, arbitrary: fc.record({ cols: fc.integer({ min: 6, max: 16 }), rows: fc.integer({ min: 3, max: 7 }) }) },
  { weight: 1, arbitrary: fc.constant(LONG_AGO) },
);

test('each character on the screen is blamed on the byte that printed it', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(action, { minLength: 20, maxLength: 50 }), fc.nat(), async (actions, pick) => {
      // No character is printed twice, so the one in a cell says by itself where it came from.
      const unused = GLYPHS.map((glyphs) => [...glyphs]);
      const printedAt = new Map();
      let offset = 0;
      const parts = actions.map((part) => {
        if (typeof part === 'string') offset += part.length;
        if (!Array.isArray(part)) return part;
        const glyphs = part.flatMap((kind) => unused[kind].pop() ?? []);
        for (const glyph of glyphs) {
          printedAt.set(glyph, offset);
          offset += Buffer.byteLength(glyph);
        }
        return glyphs.join('');
      });
      const playback = playbackOf(runOf(parts), 61);
      const { landmarks } = playback;
      for (const moment of [landmarks.end, landmarks.at(pick % landmarks.run.events.length)]) {
        for (const [y, cells] of screenCells(await playback.screenAt(moment)).entries()) {
          for (const [x, { text }] of cells.entries()) {
            if (printedAt.has(text))
              expect(await playback.writerOf(moment, { row: y + 1, column: x + 1 })).toBe(printedAt.get(text));
          }
        }
      }
    }),
    { numRuns: 25 },
  );
});

test.each([
  ['an erase', 'hello\r\x1b[31m', '\x1b[K', 1],
  ['an inserted blank', 'hello\r', '\x1b[2@', 1],
  ['a repeat', 'a\x1b[D\x1b[Db\x1b[2Gc', '\x1b[4b', 1],
  ['a scroll', '1\r\n2\r\n3\r\n4\r\n5\r', '\n', 5],
])('a cell is blamed on %s', async (name, before, writer, row) => {
  const column = name === 'a repeat' ? 4 : 2;
  for (const after of ['', LONG_AGO]) {
    const playback = playbackOf(runOf([before + writer.slice(0, 2), writer.slice(2), after]));
    expect(await playback.writerOf(playback.landmarks.end, { row, column })).toBe(before.length);
  }
});

test('a recent cell is blamed without waiting for the whole run', async () => {
  const playback = playbackOf(runOf(['old', LONG_AGO, LONG_AGO, '\x1b[31m new']));
  const { end } = playback.landmarks;
  expect(await playback.writerOf(end, { row: 1, column: 6 })).toBe(end.offset - 2);
  expect(await playback.writerOf(end, { row: 1, column: 2 })).toBe(1);
});

test('a cell that nothing wrote has no blame', async () => {
  const playback = playbackOf(runOf(['hello', LONG_AGO]));
  expect(await playback.writerOf(playback.landmarks.end, { row: 3, column: 3 })).toBeUndefined();
});

test('text after a broken character is blamed on its own bytes', async () => {
  const playback = playbackOf(runOf([Buffer.from('a\xe2bc\x1b[1md', 'latin1')]));
  const writerOf = (column) => playback.writerOf(playback.landmarks.end, { row: 1, column });
  expect(await Promise.all([1, 3, 4, 5].map(writerOf))).toEqual([0, 2, 3, 8]);
});
