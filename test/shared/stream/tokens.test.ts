import fc from 'fast-check';
import { expect, test } from 'vitest';
import { NewlineScanner } from '../../../shared/stream/newlines.ts';
import { BARE_LF, parsePattern, searchOutput } from '../../../shared/stream/search.ts';
import { tokenText, tokenWords } from '../../../shared/stream/token-words.ts';
import { tokenize } from '../../../shared/stream/tokens.ts';

const tokensOf = (text: string) => tokenize(Buffer.from(text), 0);

test('tokens cover any bytes exactly once, and each has words', () => {
  const bytes = fc.array(fc.oneof(fc.constantFrom(...Buffer.from('\x1b\x1b[];:?m38\\\x07\nP')), fc.nat(255)), {
    size: 'medium',
  });
  fc.assert(
    fc.property(bytes, (values) => {
      const tokens = tokenize(Uint8Array.from(values), 0);
      expect(tokens.flatMap((token) => [...token.bytes])).toEqual(values);
      for (const token of tokens) expect(tokenWords(token)).toMatch(/^[A-Z]/);
    }),
  );
});

test('the bare LFs that are flagged are those that the runner counts', () => {
  const piece = fc.constantFrom('a', '\r', '\n', '\r\n', '\x1b[m', '\x1b]2;a\nb\x07', '\x1bPq\n\x1b\\');
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const scanner = new NewlineScanner();
      scanner.push(Buffer.from(pieces.join('')));
      expect(tokensOf(pieces.join('')).filter(({ kind }) => kind === 'bare-lf')).toHaveLength(scanner.bareCount);
    }),
  );
});

test('long text is cut between characters', () => {
  const texts = tokensOf('漢字'.repeat(40)).map(tokenText);
  expect(texts.length).toBeGreaterThan(1);
  expect(texts.join('')).toBe('漢字'.repeat(40));
});

test.each([
  ['\x1b[5;10H', 'Cursor to row 5, column 10'],
  ['\x1b[A', 'Cursor up 1 row'],
  ['\x1b[2J', 'Erase the screen'],
  ['\x1b[m', 'Style: reset'],
  ['\x1b[1;91;48;5;4m', 'Style: bold, foreground bright-red (9), background blue (4)'],
  ['\x1b[38;2;255;0;16;7m', 'Style: foreground #ff0010, inverse'],
  ['\x1b[38:2::1:2:3;4:3m', 'Style: foreground #010203, underline'],
  ['\x1b[38:5:4m', 'Style: foreground blue (4)'],
  ['\x1b[?1049;25h', 'Enter the alternate screen, show the cursor'],
  ['\x1b[?7l', 'Autowrap off'],
  ['\x1b[6n', 'Ask where the cursor is'],
  ['\x1b]2;a title\x1b\\', 'Set the title to "a title"'],
  ['\x1b]52;c;aGk=\x07', 'Write the clipboard'],
  ['\x1b(0', 'Line-drawing characters'],
  ['\x1b[12', 'Unfinished sequence'],
  ['\x1b[9y', 'Unknown sequence'],
  ['\r\n', 'New line (CR LF)'],
])('%j is named', (bytes, words) => {
  expect(tokensOf(bytes).map(tokenWords)).toEqual([words]);
});

test('a search finds matches across blocks, both ways, and goes round', async () => {
  const raw = Buffer.alloc(3 * 2 ** 20, '\r\n');
  const matches = [10, 2 ** 20 - 2, 2 ** 21 + 10];
  for (const at of matches) raw.write('\x1b[2J', at);
  raw.write('x', 2 ** 21);
  const find = (pattern, from, backwards = false) =>
    searchOutput(async (start, end) => raw.subarray(start, end), raw.length, pattern, { from, backwards });
  for (const query of ['\\e[2J', '\\x1b[2J', '␛[2J']) {
    expect(await Promise.all(matches.map((from) => find(parsePattern(query), from)))).toEqual([
      ...matches.slice(1),
      10,
    ]);
  }
  expect(await find(parsePattern('\\e[2J'), 10, true)).toBe(matches[2]);
  expect(await find(parsePattern('absent'), 0)).toBeUndefined();
  expect(await find(BARE_LF, 0)).toBe(2 ** 21 + 1);
});
