import { type Attribute, appendCell, appendRun, type Color, PLAIN, type Span, type Style } from './snapshot.ts';
import { hexColor } from './theme.ts';
import { NARROW, WORDS_PER_CELL, type XtermLine } from './xterm-internals.ts';

// xterm.js packs a cell's style into two words, each a colour with flags above it.
const COLOR_MODE = 0x3000000;
const COLOR_RGB = 0x3000000;
const FG_FLAGS: [Attribute, number][] = [
  ['inverse', 0x4000000],
  ['bold', 0x8000000],
  ['underline', 0x10000000],
  ['blink', 0x20000000],
  ['invisible', 0x40000000],
  ['strikethrough', 0x80000000],
];
const BG_FLAGS: [Attribute, number][] = [
  ['italic', 0x4000000],
  ['dim', 0x8000000],
  ['overline', 0x40000000],
];

function unpackColor(word: number): Color | undefined {
  const mode = word & COLOR_MODE;
  if (mode === 0) return undefined;
  return mode === COLOR_RGB ? hexColor(word & 0xffffff) : word & 0xff;
}

function unpackStyle(fgWord: number, bgWord: number): Style {
  if (fgWord === 0 && bgWord === 0) return PLAIN;
  const style: Style = {};
  const fg = unpackColor(fgWord);
  const bg = unpackColor(bgWord);
  if (fg !== undefined) style.fg = fg;
  if (bg !== undefined) style.bg = bg;
  for (const [name, flag] of FG_FLAGS) if (fgWord & flag) style[name] = true;
  for (const [name, flag] of BG_FLAGS) if (bgWord & flag) style[name] = true;
  return style;
}

const LAST_SINGLE_UNIT = 0xffff;
const SPACE = 0x20;

/** How many of a row's first cells are left without the unstyled blanks at their end. */
export function usedLength({ _data: data }: XtermLine, length: number): number {
  let used = length;
  while (
    used > 0 &&
    ((data[(used - 1) * WORDS_PER_CELL] as number) | SPACE) === (NARROW | SPACE) &&
    !data[(used - 1) * WORDS_PER_CELL + 1] &&
    !data[(used - 1) * WORDS_PER_CELL + 2]
  )
    used--;
  return used;
}

/** The first `length` cells of a buffer row. Every wait reads the screen this way, so runs are copied whole. */
export function readSpans(line: XtermLine, length: number): Span[] {
  const data = line._data;
  const spans: Span[] = [];
  for (let x = 0; x < length; ) {
    const [fg, bg] = [data[x * WORDS_PER_CELL + 1] as number, data[x * WORDS_PER_CELL + 2] as number];
    const style = unpackStyle(fg, bg);
    const units: number[] = [];
    for (; x < length && data[x * WORDS_PER_CELL + 1] === fg && data[x * WORDS_PER_CELL + 2] === bg; x++) {
      const code = (data[x * WORDS_PER_CELL] as number) - NARROW;
      if (code < 0 || code > LAST_SINGLE_UNIT) break;
      units.push(code || SPACE);
    }
    if (units.length > 0) {
      appendRun(spans, String.fromCharCode(...units), style);
      continue;
    }
    // A lone combining mark has no width of its own, but it does take up its cell.
    const width = line.getWidth(x) || 1;
    appendCell(spans, line.getString(x) || ' ', width, style);
    x += width;
  }
  return spans;
}
