import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fromBytes, toBytes } from '../../../shared/keys/bytes.ts';
import { InputDecoder, type InputEvent } from '../../../shared/keys/decode.ts';
import { encodeKey, encodePaste, encodePress } from '../../../shared/keys/encode.ts';
import { formatKey } from '../../../shared/keys/key.ts';
import { DEFAULT_MODES } from '../../../shared/keys/modes.ts';
import { encodeClick, encodeScroll } from '../../../shared/keys/mouse.ts';
import { anyKey, anyModes, modes } from './arbitraries.ts';

const utf8 = (text: string) => new TextEncoder().encode(text);

function decode(chunks: Uint8Array[], current = DEFAULT_MODES): InputEvent[] {
  const decoder = new InputDecoder();
  return [...chunks.flatMap((chunk) => decoder.push(chunk, current)), ...decoder.flush(current)];
}

function summary(event: InputEvent): string {
  if (event.type === 'key') return formatKey(event.key);
  if (event.type === 'key-release') return `release:${formatKey(event.key)}`;
  if (event.type === 'paste') return `paste:${event.text}`;
  if (event.type === 'reply') return event.kind;
  if (event.type === 'focus') return event.focused ? 'focus' : 'blur';
  if (!('at' in event)) return event.type;
  return `${event.type}:${'button' in event ? event.button : event.direction}@${event.at.row},${event.at.column}`;
}

test.each([
  ['aG \xc3\x84\r\n\t\x7f\x03', 'a Shift+g Space Shift+ä Enter Ctrl+j Tab Backspace Ctrl+c'],
  ['\x1bx\x1b\r\x1b\x1b[A\x1b', 'Alt+x Alt+Enter Escape Up Escape'],
  ['\x1b]a\x1bPa\x1b[', 'Alt+] a Alt+Shift+p a Alt+['],
  ['\x1bOB\x1b[1;5C\x1b[Z\x1b[15~\x1bOM\x1b[1~', 'Down Ctrl+Right Shift+Tab F5 NumpadEnter Home'],
  ['\x1b[27;6;65~\x1b[27;6;33~\x1b[27;7;8~', 'Ctrl+Shift+a Ctrl+Shift+1 Ctrl+Alt+Backspace'],
  ['\x1b[57441u\x1b[97:65;2;65u\x1b[97;1:2u\x1b[97;1:3u', 'modifier Shift+a a release:a'],
  ['\x1b[99;133u\x1b[97;65;65u\x1b[55:47;2;47u\x1b[0;;229u', 'Ctrl+c Shift+a / å'],
  ['\x1b[200~a\r\x1b[Ab\x1b[201~c', 'paste:a\n\x1b[Ab c'],
  ['\x1b[<0;6;1M\x1b[<32;7;1M\x1b[<0;7;1m', 'mouse-press:left@1,6 mouse-move:left@1,7 mouse-release:left@1,7'],
  ['\x1b[Ma\xff!\x1b[M#!!', 'mouse-wheel:down@1,223 mouse-release:undefined@1,1'],
  ['\x1b[I\x1b[O', 'focus blur'],
  ['\x1b[?62;4c\x1b[>0;276;0c\x1bP!|00\x1b\\', 'device-attributes device-attributes device-attributes'],
  ['\x1b[5;2R\x1b[1;1R\x1b[0n\x1b[?997;1n', 'cursor-position cursor-position status status'],
  ['\x1b[?2026;2$y\x1b[?1u\x1b[8;24;80t\x1b[?1;0;256S', 'mode kitty-flags window other'],
  ['\x1b]11;rgb:0/0/0\x07\x1b]10;x\x1b\\\x1bP>|xterm\x1b\\\x1b_Gi=1;OK\x1b\\', 'osc osc dcs apc'],
  ['\xff\xed\xa0\x80\x1b[99~\x1b[9999999u\x1b[97;17u\x1b]11;rg', 'unknown unknown unknown unknown unknown unknown'],
])('%j is %j', (bytes, expected) =>
  expect(
    decode([toBytes(bytes)])
      .map(summary)
      .join(' '),
  ).toBe(expected),
);

test('a key in another dialect is named, and marked as not exact', () => {
  expect(decode([utf8('\x1b[H\x1b[7~')])).toMatchObject([{ exact: true }, { exact: false }]);
});

test('a lone Escape waits for a flush, and an open paste outlasts one', () => {
  const decoder = new InputDecoder();
  expect(decoder.push(utf8('\x1b'), DEFAULT_MODES)).toEqual([]);
  expect(decoder.waiting).toBe(true);
  expect(decoder.flush(DEFAULT_MODES).map(summary)).toEqual(['Escape']);
  decoder.push(utf8('\x1b[200~a\x1b'), DEFAULT_MODES);
  expect(decoder.waiting).toBe(false);
  expect(decoder.flush(DEFAULT_MODES)).toEqual([]);
  expect(decoder.push(utf8('[201~'), DEFAULT_MODES).map(summary)).toEqual(['paste:a']);
});

test('Shift+F3 is a cursor report only while the target is owed one', () => {
  const decoder = new InputDecoder();
  for (const output of ['\x1b[6n\x1b\x1b[', '6n']) decoder.observeOutput(utf8(output));
  const events = decoder.push(utf8('\x1b[9;9R\x1b[1;2R\x1b[1;2R'), DEFAULT_MODES);
  expect(events.map(summary)).toEqual(['cursor-position', 'cursor-position', 'Shift+F3']);
});

test('any key in any modes decodes to what encodes the same', () => {
  fc.assert(
    fc.property(anyKey, anyModes, (key, current) => {
      const events = decode([utf8(encodeKey(key, current))], current);
      const presses = events.flatMap((event) => (event.type === 'key' ? [encodePress(event.key, current)] : []));
      expect(presses.join('')).toBe(encodePress(key, current));
      // A press sent as text can hide a Shift that its release shows, so the release is checked by itself.
      for (const event of events.filter(({ type }) => type !== 'key')) {
        expect(event.type === 'key-release' && encodeKey(event.key, current)).toBe(encodeKey(key, current));
      }
    }),
    { numRuns: 5000 },
  );
});

test('any paste decodes to what encodes the same', () => {
  const bracketed = modes({ bracketedPaste: true });
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...'a\r\n\x1b😀\ufeff', '[201~', '[200~') }), (text) => {
      expect(decode([utf8(encodePaste(text, bracketed))], bracketed)).toMatchObject([{ type: 'paste', exact: true }]);
    }),
  );
});

test('clicks and scrolls decode to where they were aimed', () => {
  const cell = fc.integer({ min: 1, max: 223 });
  const button = fc.constantFrom('left', 'middle', 'right');
  fc.assert(
    fc.property(button, cell, cell, anyModes, (button, row, column, any) => {
      const current = { ...any, mouseTracking: 'vt200' } as const;
      const at = { row, column };
      const sent = [encodeClick(button, at, current), encodeScroll('up', at, current)] as Uint8Array[];
      expect(decode(sent, current)).toMatchObject([
        { type: 'mouse-press', button, at },
        { type: 'mouse-release', at },
        { type: 'mouse-wheel', direction: 'up', at },
      ]);
    }),
  );
});

test('chunking changes nothing, and no byte is lost', () => {
  const pieces = [
    ...'\x1b\x07[]OPM_G<1;~uR\\a\xc3\xa4\xe2\xf0\xff',
    '\x1b[',
    '\x1b]1',
    '\x1b\\',
    '\x1b[200~',
    '\x1b[201~',
  ];
  const stream = fc.string({ unit: fc.constantFrom(...pieces), maxLength: 30, size: 'max' });
  fc.assert(
    fc.property(stream, fc.integer({ min: 1, max: 7 }), anyModes, (start, size, current) => {
      const text = `${start}\x1b[201~`;
      const chunks = (text.match(new RegExp(`.{1,${size}}`, 'gs')) ?? []).map(toBytes);
      const events = decode(chunks, current);
      expect(events).toEqual(decode([toBytes(text)], current));
      expect(events.map((event) => fromBytes(event.bytes)).join('')).toBe(text);
    }),
    { numRuns: 2000 },
  );
});
