import { NARROW, WORDS_PER_CELL, type XtermCore, type XtermLine } from './xterm-internals.ts';

const HAS_EXTENDED_STYLE = 1 << 28;

/** A code point here is never a control. */
const isAscii = (code: number | undefined): boolean => (code as number) < 0x7f;

/**
 * Copies the start of some text into the cursor's row for as long as no rule of xterm.js could apply to it, which takes
 * half the time that xterm.js does. It leaves at least one character, for xterm.js to set its state by and to mend a
 * wide character that was cut, and returns where the rest begins.
 */
export function copyPlainRun(core: XtermCore, text: Uint32Array, start: number, end: number): number {
  const { buffer } = core;
  const { fg, bg } = core._inputHandler._curAttrData;
  if (end - start < 2 || !isAscii(text[start]) || bg & HAS_EXTENDED_STYLE) return start;
  if (core._charsetService.charset || core.coreService.modes.insertMode) return start;
  const line = buffer.lines.get(buffer.ybase + buffer.y) as XtermLine;
  if (buffer.x > 0 && line.getWidth(buffer.x - 1) === 2) return start;
  const last = Math.min(end - 1, start + core.cols - 1 - buffer.x);
  const words = line._data;
  let index = start;
  for (let word = buffer.x * WORDS_PER_CELL; index < last && isAscii(text[index + 1]); word += WORDS_PER_CELL) {
    words[word] = (text[index++] as number) | NARROW;
    words[word + 1] = fg;
    words[word + 2] = bg;
  }
  buffer.x += index - start;
  return index;
}
