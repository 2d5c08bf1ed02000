import { type Attribute, appendCell, type Color, PLAIN, type Span, type Style } from './snapshot.ts';
import { hexColor } from './theme.ts';
import type { XtermLine } from './xterm-internals.ts';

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

/** The first `length` cells of a buffer row. */
export function readSpans(line: XtermLine, length: number): Span[] {
  const spans: Span[] = [];
  let fgWord = 0;
  let bgWord = 0;
  let style = PLAIN;
  for (let x = 0; x < length; x++) {
    const fg = line.getFg(x);
    const bg = line.getBg(x);
    if (fg !== fgWord || bg !== bgWord) style = unpackStyle(fg, bg);
    fgWord = fg;
    bgWord = bg;
    // A lone combining mark has no width of its own, but it does take up its cell.
    const width = line.getWidth(x) || 1;
    appendCell(spans, line.getString(x) || ' ', width, style);
    x += width - 1;
  }
  return spans;
}
