// The note itself: line numbers, a little Markdown, the current line and the selection.
import { cells, characters, fit, over } from './cells.mjs';
import { THEME } from './theme.mjs';

/** Later rules win. */
const MARKDOWN = [
  [/^- (\[ \])?/g, THEME.bullet],
  [/(?<=\s)[#@][\p{L}\d:-]+/gu, THEME.tag],
  [/`[^`]*`/g, THEME.code],
  [/^#+ .*/g, THEME.heading],
  [/^>.*/g, THEME.quote],
  [/^- \[x\]/g, THEME.success],
  [/(?<=^- \[x\] ).*/g, THEME.done],
];

/** Scrolls the cursor into view, and gives the rows and the width of their line numbers. */
export function renderPage({ note, selection }, width, height) {
  const { lines, row: cursorRow, column, scroll } = note;
  const digits = Math.max(2, String(lines.length).length);
  const gutter = digits + 3;
  const textWidth = width - gutter;
  scroll.top = clamp(Math.min(scroll.top, Math.max(0, lines.length - height)), cursorRow - height + 1, cursorRow);
  // Leaves room for a wide character under the cursor.
  scroll.left = Math.max(0, column + 2 - textWidth);

  const rows = lines.slice(scroll.top, scroll.top + height).map((line, index) => {
    const row = scroll.top + index;
    const current = row === cursorRow;
    const number = cells(` ${String(row + 1).padStart(digits)}  `, current ? THEME.key : THEME.lineNumber);
    const text = fit(highlight(line, note.offsetAt(row, -1), selection), textWidth, scroll.left);
    return over(current ? THEME.currentLine : {}, [...number, ...text]);
  });
  return { rows, gutter };
}

function highlight(line, lineOffset, selection) {
  const spans = MARKDOWN.flatMap(([pattern, style]) =>
    [...line.matchAll(pattern)].map(({ 0: text, index }) => ({ from: index, to: index + text.length, style })),
  );
  let index = 0;
  return characters(line).flatMap((character) => {
    const style = spans.findLast((span) => contains(span, index))?.style;
    const selected = selection && contains(selection, lineOffset + index);
    index += character.length;
    return cells(character, selected ? THEME.selection : style);
  });
}

function contains({ from, to }, offset) {
  return from <= offset && offset < to;
}

function clamp(value, min, max) {
  return Math.max(min, Math.min(value, max));
}
