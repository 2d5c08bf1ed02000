import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { encodeKey, encodePaste } from '../../../shared/keys/encode.ts';
import { keyForCharacter } from '../../../shared/keys/key.ts';
import { DEFAULT_MODES, type InputModes } from '../../../shared/keys/modes.ts';
import { key, modes } from './arbitraries.ts';

const EXAMPLES: [Partial<InputModes>, Record<string, string>][] = [
  [{}, { Enter: '\r', Tab: '\t', Backspace: '\x7f', Escape: '\x1b', Space: ' ', Numpad7: '7', NumpadEnter: '\r' }],
  [{}, { Down: '\x1b[B', 'Ctrl+Right': '\x1b[1;5C', 'Shift+Tab': '\x1b[Z', Home: '\x1b[H', 'Alt+Del': '\x1b[3;3~' }],
  [{}, { F1: '\x1bOP', 'Shift+F3': '\x1b[1;2R', F5: '\x1b[15~', F12: '\x1b[24~', F13: '\x1b[1;2P', F24: '\x1b[24;2~' }],
  [{}, { 'Ctrl+c': '\x03', 'Ctrl+Space': '\0', 'Ctrl+/': '\x1f', 'Ctrl+1': '1', 'Ctrl+Backspace': '\b' }],
  [{}, { 'Shift+1': '!', 'Shift+Enter': '\r', 'Alt+Shift+a': '\x1bA', 'Ctrl+Alt+a': '\x1b\x01', 'Alt+ä': '\x1bä' }],
  [{ applicationCursor: true }, { Down: '\x1bOB', End: '\x1bOF', 'Shift+Up': '\x1b[1;2A', PageUp: '\x1b[5~' }],
  [{ applicationKeypad: true }, { Numpad0: '\x1bOp', NumpadAdd: '\x1bOk', 'Ctrl+NumpadEnter': '\x1bO5M', 0: '0' }],
  [{ modifyOtherKeys: 1 }, { 'Ctrl+a': '\x01', 'Alt+a': '\x1ba', 'Ctrl+,': '\x1b[27;5;44~', 'Ctrl+2': '\0', A: 'A' }],
  [{ modifyOtherKeys: 1 }, { 'Shift+Enter': '\x1b[27;2;13~', 'Ctrl+Tab': '\x1b[27;5;9~', 'Ctrl+Escape': '\x1b' }],
  [{ modifyOtherKeys: 2 }, { a: 'a', A: '\x1b[27;2;65~', 'Ctrl+a': '\x1b[27;5;97~', 'Ctrl+Shift+1': '\x1b[27;6;33~' }],
  [{ modifyOtherKeys: 2 }, { 'Shift+1': '!', 'Shift+Tab': '\x1b[Z', 'Ctrl+BS': '\b', 'Alt+BS': '\x1b[27;3;127~' }],
  [{ kittyFlags: 1 }, { 'Shift+Enter': '\x1b[13;2u', Enter: '\r', Escape: '\x1b[27u', A: 'A', 'Ctrl+c': '\x1b[99;5u' }],
  [{ kittyFlags: 1 }, { F1: '\x1b[P', F3: '\x1b[13~', F13: '\x1b[57376u', NumpadEnter: '\x1b[57414u', NumpadAdd: '+' }],
  [
    { kittyFlags: 1, applicationCursor: true, modifyOtherKeys: 2 },
    { Up: '\x1b[A', 'Super+a': '\x1b[97;9u' },
  ],
  [{ kittyFlags: 2 }, { 'Ctrl+a': '\x01\x1b[97;5:3u', NumpadAdd: '+\x1b[43;1:3u' }],
  [{ kittyFlags: 3 }, { a: 'a\x1b[97;1:3u', Enter: '\r', Up: '\x1b[A\x1b[1;1:3A', Esc: '\x1b[27u\x1b[27;1:3u' }],
  [{ kittyFlags: 5 }, { 'Ctrl+Shift+a': '\x1b[97:65;6u', 'Ctrl+a': '\x1b[97;5u' }],
  [{ kittyFlags: 8 }, { a: '\x1b[97u', A: '\x1b[97;2u', Enter: '\x1b[13u' }],
  [{ kittyFlags: 24 }, { a: '\x1b[97;;97u', 'Ctrl+a': '\x1b[97;5u', NumpadAdd: '\x1b[57413;;43u' }],
  [{ kittyFlags: 31 }, { A: '\x1b[97:65;2;65u\x1b[97:65;2:3u', Tab: '\x1b[9u\x1b[9;1:3u' }],
];

describe.each(EXAMPLES)('with %j', (set, examples) => {
  test.each(Object.entries(examples))('%s', (name, bytes) => expect(encodeKey(key(name), modes(set))).toBe(bytes));
});

test('every character but LF encodes back to itself', () => {
  const changed: string[] = [];
  // No character above the first two planes has a case.
  for (let codePoint = 0; codePoint < 0x20000; codePoint++) {
    const character = String.fromCodePoint(codePoint);
    if (encodeKey(keyForCharacter(character), DEFAULT_MODES) !== character) changed.push(character);
  }
  expect(changed).toEqual(['\n']);
});

test('a paste has CR for newlines, and brackets when asked', () => {
  expect(encodePaste('a\nb\r\nc', DEFAULT_MODES)).toBe('a\rb\rc');
  expect(encodePaste('hi', modes({ bracketedPaste: true }))).toBe('\x1b[200~hi\x1b[201~');
});

test('pasted text cannot close the bracket', () => {
  const text = fc.string({ unit: fc.constantFrom('\x1b', '\x9b', '[', '201~', '\x1b[20', '1~', '\x1b[201~') });
  fc.assert(
    fc.property(text, (pasted) => {
      expect(encodePaste(pasted, modes({ bracketedPaste: true })).match(/(\x1b\[|\x9b)201~/g)).toHaveLength(1);
    }),
  );
});
