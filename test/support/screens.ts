import fc from 'fast-check';
import { Emulator } from '../../shared/screen/emulator.ts';

export function emulate(output, options = {}) {
  const emulator = new Emulator({ cols: 20, rows: 5, scrollback: 100, ...options });
  for (const chunk of [output].flat()) emulator.write(Buffer.from(chunk));
  return emulator;
}

export function screenOf(output, options = {}) {
  return emulate(output, options).frame();
}

const small = fc.integer({ min: 0, max: 22 });
const token = fc.oneof(
  { weight: 4, arbitrary: fc.string({ maxLength: 12 }) },
  {
    weight: 2,
    arbitrary: fc.constantFrom(
      '漢字',
      '😀',
      'e\u0301',
      '—',
      '─┼╮',
      '\u00a0',
      '\ufeff',
      '<&">',
      '\r\n',
      '\n',
      '\r',
      '\t',
      '\b',
    ),
  },
  {
    weight: 2,
    arbitrary: fc
      .constantFrom(0, 1, 3, 4, 7, 9, 22, 31, 44, 92, '38;5;200', '48;2;1;2;3')
      .map((code) => `\x1b[${code}m`),
  },
  fc.tuple(small, small).map(([row, column]) => `\x1b[${row};${column}H`),
  fc
    .tuple(fc.integer({ min: 0, max: 2 }), fc.constantFrom(...'JKLMP@XSTABCDb'))
    .map(([count, final]) => `\x1b[${count}${final}`),
  fc
    .tuple(fc.constantFrom(7, 25, 1049, 2026), fc.constantFrom('h', 'l'))
    .map(([mode, final]) => `\x1b[?${mode}${final}`),
  fc.constantFrom(
    '\x1b]0;a\ntitle\x07',
    '\x1b7',
    '\x1b8',
    '\x1b[6n',
    '\x1b]11;?\x07',
    '\x1b]10;?\x1b\\',
    '\x1b[2;4r',
    '\x1b(0',
    '\x1b(B',
  ),
);

/** What programs write, with some bytes that are not UTF-8. */
export const terminalOutput = fc
  .array(
    fc.oneof(
      { weight: 15, arbitrary: token.map((text) => Buffer.from(text)) },
      fc.constantFrom(Buffer.of(0xff), Buffer.of(0xe2, 0x82)),
    ),
    { maxLength: 60, size: 'max' },
  )
  .map((parts) => Buffer.concat(parts));

export const chunkSizes = fc.array(fc.integer({ min: 1, max: 24 }), { minLength: 1 });

export function inChunks(bytes, sizes) {
  const chunks = [];
  for (let at = 0; at < bytes.length; at += chunks.at(-1).length)
    chunks.push(bytes.subarray(at, at + sizes[chunks.length % sizes.length]));
  return chunks;
}
