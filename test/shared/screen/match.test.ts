import { expect, test } from 'vitest';
import { closestText, findText } from '../../../shared/screen/match.ts';
import { emulate, screenOf } from '../../support/screens.ts';

function places(output, query, roles = {}) {
  const emulator = emulate(output);
  const history = query.scrollback ? emulator.history() : undefined;
  return findText({ screen: emulator.frame(), roles, history }, query).map(({ row, column }) => `${row}:${column}`);
}

test.each([
  ['text after wide characters', '漢字 K', { text: 'K' }, ['1:6']],
  ['text over a wrap', `${'.'.repeat(17)}overboard`, { text: 'overboard' }, ['1:18']],
  ['a blank at the wrap', `${'.'.repeat(16)}two words`, { text: 'two words' }, ['1:17']],
  ['a wide character that did not fit', `${'.'.repeat(18)}a漢`, { text: 'a漢' }, ['1:19']],
  ['rows that only touch', `${'.'.repeat(17)}ove\r\nrboard`, { text: 'overboard' }, []],
  ['several lines', 'one  \r\ntwo', { text: 'one\ntwo' }, ['1:1']],
  ['a prompt that ends in a blank', '$ ', { text: '$ ' }, ['1:1']],
  ['the same as a pattern', '$ ', { regex: '^\\$ $' }, ['1:1']],
  ['pattern characters in text', 'a.c abc', { text: 'a.c' }, ['1:1']],
  ['anchors at each row', 'x ok\r\nok\r\nok x', { regex: '^ok$' }, ['2:1']],
  ['a no-break space, and a combining accent', 'a\u00a0cafe\u0301', { text: 'a café' }, ['1:1']],
  ['a needless escape', 'a:b', { regex: 'a\\:b' }, ['1:1']],
  ['a row', 'a\r\na', { text: 'a', row: 2 }, ['2:1']],
  ['a region', 'ab ab\r\nab ab\r\nab ab', { text: 'ab', region: { rows: [2, 3], columns: [2, 5] } }, ['2:4', '3:4']],
  ['a style', 'err \x1b[1;31merr\x1b[22m err', { text: 'err', fg: 1, bold: true }, ['1:5']],
  ['the lack of a style', '\x1b[31merr\x1b[m err', { text: 'err', fg: 'default' }, ['1:5']],
  ['a style on part of the text', '\x1b[1mer\x1b[mr', { text: 'err', bold: true }, []],
  ['the default selection', 'a \x1b[7ma', { text: 'a', role: 'selection' }, ['1:3']],
  ['the cursor', 'ab ab\x1b[5G', { text: 'ab', role: 'cursor' }, ['1:4']],
  ['text that scrolled off', `gone${'\r\n'.repeat(6)}`, { text: 'gone' }, []],
  ['the scrollback', `gone${'\r\n'.repeat(6)}`, { text: 'gone', scrollback: true }, ['-1:1']],
])('%s', (_, output, query, expected) => {
  expect(places(output, query)).toEqual(expected);
});

test('inverse video that has a role of its own is not the selection', () => {
  const roles = { status: { inverse: true } };
  expect(places('\x1b[7mbar', { text: 'bar', role: 'status' }, roles)).toEqual(['1:1']);
  expect(places('\x1b[7mbar', { text: 'bar', role: 'selection' }, roles)).toEqual([]);
});

test('finds the closest text, if any is alike', () => {
  const screen = screenOf('menu\r\n  Saved 2 files');
  expect(closestText(screen, 'saved 3 files')).toMatchObject({ text: 'Saved 2 files', row: 2, column: 3 });
  expect(closestText(screen, 'quux zork')).toBeUndefined();
});
