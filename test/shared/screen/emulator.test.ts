import { Terminal } from '@xterm/headless';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { lineCells, screenRows } from '../../../shared/screen/snapshot.ts';
import { unicode11 } from '../../../shared/screen/unicode.ts';
import { xtermCore } from '../../../shared/screen/xterm-internals.ts';
import { chunkSizes, emulate, inChunks, screenOf, terminalOutput } from '../../support/screens.ts';

function repliesTo(output) {
  const replies = [];
  emulate(output, { onReply: (data) => replies.push(data) });
  return replies;
}

test('any chunking gives the same screen, whole frame, modes and replies', () => {
  fc.assert(
    fc.property(terminalOutput, chunkSizes, (bytes, sizes) => {
      const state = (chunks) => {
        const emulator = emulate(chunks);
        return [emulator.snapshot(), emulator.frame(), emulator.lastFullScreen, emulator.modes(), repliesTo(chunks)];
      };
      expect(state(inChunks(bytes, sizes))).toEqual(state([bytes]));
    }),
    { numRuns: 300 },
  );
});

test('every cell is as xterm.js alone would have written it', () => {
  const piece = fc.oneof(
    fc.constantFrom(
      'a',
      'plain text',
      'qqxx',
      '漢字',
      'e\u0301',
      '\u0301',
      '\r\n',
      '\r',
      '\b',
      '\x1b[2b',
      '\x1b[3G',
      '\x1b[A',
    ),
    fc.constantFrom(
      ...['(0', '(B', '[4h', '[4l', '[?7l', '[?7h', '[1;31;44m', '[4:3m', '[m'].map((rest) => `\x1b${rest}`),
    ),
  );
  const cellsOf = (terminal) => {
    const { lines, x, y } = xtermCore(terminal).buffer;
    const rows = Array.from({ length: lines.length }, (_, row) => lines.get(row));
    return [x, y, rows.map((line) => [[...line._data], line.isWrapped, Object.keys(line._extendedAttrs)])];
  };
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 40, size: 'max' }), (pieces) => {
      const size = { cols: 13, rows: 3, scrollback: 50 };
      const alone = new Terminal({ ...size, allowProposedApi: true });
      alone.unicode.register(unicode11());
      alone.unicode.activeVersion = '11';
      xtermCore(alone)._inputHandler.parse(pieces.join(''));
      expect(cellsOf(emulate(pieces.join(''), size).terminal)).toEqual(cellsOf(alone));
    }),
    { numRuns: 500 },
  );
});

test('reads colours, attributes and character widths', () => {
  const cells = lineCells(
    screenOf('\x1b[1;4;31;48;2;1;2;3ma\x1b[0;2;3;9;53;38;5;200m漢\x1b[0;5;7;8me\u0301').lines[0],
    20,
  );
  expect(cells.slice(0, 4)).toEqual([
    { text: 'a', width: 1, style: { fg: 1, bg: '#010203', bold: true, underline: true } },
    { text: '漢', width: 2, style: { fg: 200, dim: true, italic: true, strikethrough: true, overline: true } },
    { text: '', width: 0, style: cells[1].style },
    { text: 'e\u0301', width: 1, style: { blink: true, inverse: true, invisible: true } },
  ]);
});

test('shows the last whole frame while a synchronized one is open', () => {
  const emulator = emulate('\x1b[?2026hone\x1b[?2026l\x1b[?2026h\rtwo\x1b[?2026l\x1b[?2026h\x1b[2Jhalf');
  expect(screenRows(emulator.frame())[0]).toBe('two');
  emulator.endFrame();
  expect(screenRows(emulator.frame())[0]).toBe('   half');
});

test('bounds a repeat of two billion', () => {
  expect(screenOf('x\x1b[2000000000b\x1b[2000000000S\x1b[2000000000L\x1b[Hok').lines[0].spans[0].text).toBe('ok');
});

describe('overflow', () => {
  const full = 'x'.repeat(20);
  test.each([
    ['a row that just fits', `${full}\r\nnext`, undefined],
    ['a wrapped row', `${full}abc`, { kind: 'wrapped', cells: 3 }],
    ['a clipped row', `\x1b[?7l${full}ab`, { kind: 'clipped', cells: 2 }],
    ['a wide character in the last column', `${full.slice(1)}漢`, { kind: 'wrapped', cells: 1 }],
    ['a combining mark in the last column', `${full}\u0301`, undefined],
    ['a wrap that the next row has drawn over', `${full}a\x1b[2;1H\x1b[2Knext`, { kind: 'wrapped', cells: 1 }],
    ['a row that was redrawn to fit', `${full}abc\x1b[H${full}`, undefined],
    ['a row that was erased', `${full}abc\x1b[Hshort\x1b[K`, undefined],
  ])('%s', (_, output, overflow) => {
    expect(screenOf(output).lines[0].overflow).toEqual(overflow);
  });

  test('stands when only the height changes', () => {
    const emulator = emulate(`\x1b[?1049h${full}a`);
    emulator.resize({ cols: 20, rows: 6 });
    expect(emulator.frame().lines[0].overflow).toEqual({ kind: 'wrapped', cells: 1 });
  });

  test('knows the byte that went past the margin', () => {
    expect(emulate(['\x1b[1mé', `${'ü'.repeat(19)}!?`]).overflowOffset(1)).toBe(4 + 20 * 2);
  });
});

describe('queries', () => {
  test.each([
    ['\x1b[c', '\x1b[?1;2c'],
    ['\x1b[5n', '\x1b[0n'],
    [`${'x'.repeat(20)}\x1b[6n`, '\x1b[1;20R'],
    ['\x1b]11;?\x07', '\x1b]11;rgb:1515/1717/1c1c\x07'],
    ['\x1b]10;?\x1b\\', '\x1b]10;rgb:d4d4/d7d7/dddd\x1b\\'],
    ['\x1b]4;196;?\x07', '\x1b]4;196;rgb:ffff/0000/0000\x07'],
    ['\x1b[>q', expect.stringMatching(/^\x1bP>\|ttyproof\([\d.]+\)\x1b\\$/)],
    ['\x1bP+q436f;7a7a\x1b\\', '\x1bP1+r436f=323536\x1b\\\x1bP0+r7a7a\x1b\\'],
    ['\x1b[>5u\x1b[=2;2u\x1b[?u', '\x1b[?7u'],
    ['\x1b[>5u\x1b[<u\x1b[?u', '\x1b[?0u'],
    ['\x1b[>1u\x1b[?1049h\x1b[?u', '\x1b[?0u'],
    ['\x1b[>4;2m\x1b[?4m', '\x1b[>4;2m'],
    ['\x1b[?996n', '\x1b[?997;1n'],
    ['\x1b[14t', '\x1b[4;90;180t'],
    ['\x1b[16t', '\x1b[6;18;9t'],
    ['\x1b[18t', '\x1b[8;5;20t'],
    ['\x1b[?2026$p', '\x1b[?2026;2$y'],
    ['\x1b[?2027$p', '\x1b[?2027;0$y'],
  ])('%j is answered once', (query, reply) => {
    expect(repliesTo(query)).toEqual([reply]);
  });

  test('are answered in the order in which they were asked', () => {
    expect(repliesTo('\x1b[?u\x1b]11;?\x07\x1b[c\x1b[18t\x1b[6n').map((reply) => reply.at(-1))).toEqual([
      'u',
      '\x07',
      'c',
      't',
      'R',
    ]);
  });

  test('setting a colour or a title asks nothing', () => {
    expect(repliesTo('\x1b]11;#000000\x07\x1b]4;1;red\x07\x1b[22;2t\x1b[21t\x1b]52;c;YQ==\x07')).toEqual([]);
  });
});

test('tracks the input modes, and forgets them on a reset', () => {
  const emulator = emulate('\x1b[?1;1002;1006;2004;1049h\x1b=\x1b[>4;2m\x1b[>3u');
  expect(emulator.modes()).toEqual({
    applicationCursor: true,
    applicationKeypad: true,
    bracketedPaste: true,
    modifyOtherKeys: 2,
    kittyFlags: 3,
    mouseTracking: 'drag',
    mouseEncoding: 'sgr',
    alternateScroll: true,
  });
  emulator.write(Buffer.from('\x1bc'));
  expect(emulator.modes()).toEqual(emulate('').modes());
});
