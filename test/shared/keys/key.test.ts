import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatKey, keyForCharacter, parseKey, textOfKey } from '../../../shared/keys/key.ts';
import { anyKey, key } from './arbitraries.ts';

test.each([
  ['ENTER', 'Enter'],
  ['return', 'Enter'],
  ['Esc', 'Escape'],
  ['ArrowUp', 'Up'],
  ['pgdn', 'PageDown'],
  ['numpadenter', 'NumpadEnter'],
  ['f24', 'F24'],
  ['G', 'Shift+g'],
  ['Shift+W', 'Shift+w'],
  ['Ctrl+C', 'Ctrl+c'],
  ['cmd+shift+Option+control+Del', 'Ctrl+Alt+Shift+Super+Delete'],
  ['Meta+x', 'Alt+x'],
  ['+', '+'],
  ['Ctrl++', 'Ctrl++'],
  ['😀', '😀'],
])('%s is %s', (text, canonical) => expect(formatKey(key(text))).toBe(canonical));

test.each(['', 'Entre', 'hello', 'F25', 'Ctrl', 'Ctrl+', 'a+b', '++', 'Hyper+a', 'constructor', '\ud800'])(
  '%j is no key',
  (text) => expect(parseKey(text)).toBeUndefined(),
);

test.each([
  ['A', 'Shift+a'],
  ['Ä', 'Shift+ä'],
  ['İ', 'İ'],
  [' ', 'Space'],
  ['\n', 'Enter'],
  ['\r', 'Enter'],
  ['\t', 'Tab'],
  ['\x1b', 'Escape'],
  ['\x7f', 'Backspace'],
  ['\0', 'Ctrl+Space'],
  ['\x03', 'Ctrl+c'],
  ['\x1d', 'Ctrl+]'],
])('%j is typed by %s', (character, name) => expect(formatKey(keyForCharacter(character))).toBe(name));

test('only printable keys have text', () => {
  expect(['G', 'Shift+1', 'Space', 'Numpad5'].map(key).map(textOfKey)).toEqual(['G', '!', ' ', '5']);
  expect(['Enter', 'Up', 'Ctrl+a', 'Alt+a'].map(key).filter(textOfKey)).toEqual([]);
});

test('a formatted key parses back', () => {
  fc.assert(
    fc.property(anyKey, (pressed) => void expect(parseKey(formatKey(pressed))).toEqual(pressed)),
    { numRuns: 1000 },
  );
});
