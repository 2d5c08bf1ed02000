import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { NewlineScanner } from '../../../shared/stream/newlines.ts';
import { SecretScanner } from '../../../shared/stream/secret-scanner.ts';
import { chunkSizes, inChunks, terminalOutput } from '../../support/screens.ts';

function scan(chunks) {
  const scanner = new NewlineScanner();
  const findings = chunks.map((chunk) => scanner.push(Buffer.from(chunk)));
  const first = (kind) => findings.find((found) => found[kind])?.[kind].offset;
  return { count: scanner.bareCount, bare: first('bare'), skew: first('skew') };
}

describe('line feeds', () => {
  test.each([
    ['a\r\nb', { count: 0 }],
    ['one\ntwo', { count: 1, bare: 3, skew: 3 }],
    ['one\x1b[m\x1b[K\n\n\x1b[1mtwo', { count: 2, bare: 9, skew: 9 }],
    ['one\n\rtwo', { count: 1, bare: 3 }],
    ['one\n\x1b[5Gtwo', { count: 1, bare: 3 }],
    ['one\x1b[2;1H\ntwo', { count: 1, bare: 9 }],
    ['one\r\n\ntwo', { count: 1, bare: 5 }],
    ['\x1b]0;a\nb\x07\x1bPq\n\x1b\\', { count: 0 }],
  ])('%j', (output, expected) => {
    expect(scan([output])).toEqual(expected);
  });

  test('are found the same in any chunking', () => {
    fc.assert(
      fc.property(
        terminalOutput,
        chunkSizes,
        (bytes, sizes) => void expect(scan(inChunks(bytes, sizes))).toEqual(scan([bytes])),
      ),
    );
  });
});

describe('secrets', () => {
  function redact(output, sizes, typing = false) {
    const scanner = new SecretScanner(['hunter2', 'pässword-with-a-long-tail']);
    scanner.typing = typing;
    const bytes = Buffer.from(output);
    for (const offset of inChunks(bytes, sizes).flatMap((chunk) => [...scanner.push(chunk)])) bytes[offset] = 0x2a;
    return bytes.toString();
  }

  test.each([
    ['is hunter2.', 'is *******.'],
    ['h\x1b[1munt\x1b[m \rer2', '*\x1b[1m***\x1b[m \r***'],
    ['\x1b]0;hunter2\x07', '\x1b]0;*******\x07'],
    ['pässword-with…', '**************…'],
    [
      [...'hunter2'].map((char, x) => `\x1b[1;${x + 1}H${char}\x1b[9;1HCol`).join(''),
      [...'hunter2'].map((_, x) => `\x1b[1;${x + 1}H*\x1b[9;1HCol`).join(''),
    ],
    [
      'pässword-with-a\x1b[1;30H|\x1b[2;1H|\x1b[C-long\x1b[2;30H|',
      '****************\x1b[1;30H|\x1b[2;1H|\x1b[C*****\x1b[2;30H|',
    ],
    ['hunt the hunter', 'hunt the hunter'],
  ])('%j, in any chunking', (output, expected) => {
    fc.assert(fc.property(chunkSizes, (sizes) => redact(output, sizes) === expected));
  });

  test('a field that redraws each prefix gives none away', () => {
    expect(redact('\r> hu\r> hunt\r> hunter', [3], true)).toBe('\r> **\r> ****\r> ******');
  });
});
