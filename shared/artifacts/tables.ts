import { type Line, lineText, type Snapshot, spanWidth, trimBlanks } from '../screen/snapshot.ts';
import type { Run } from '../trace/run.ts';
import { printTsv } from './tsv.ts';

/** How many cells a row's text needs, with those that did not fit. */
export function lineWidth(line: Line, cols: number): number {
  if (line.overflow) return cols + line.overflow.cells;
  const text = lineText(line);
  return line.spans.reduce((width, span) => width + spanWidth(span), 0) - (text.length - trimBlanks(text).length);
}

export function widthsTsv(screen: Snapshot): string {
  return printTsv([
    ['row', 'width', 'viewport', 'overflow', 'wide_characters', 'text'],
    ...screen.lines.map((line, index) => [
      index + 1,
      lineWidth(line, screen.cols),
      screen.cols,
      line.overflow?.kind ?? 'none',
      line.spans.filter((span) => span.glyphWidth === 2).length,
      trimBlanks(lineText(line)),
    ]),
  ]);
}

export function keystrokesTsv(run: Run): string {
  let total = 0;
  return printTsv([
    ['event', 'step', 'source', 'key', 'sent', 'bytes', 'total_bytes'],
    ...run.keystrokes.map(({ step, source, key, data, length }, index) => {
      total += length;
      return [index + 1, step === undefined ? undefined : step + 1, source, key, data, length, total];
    }),
  ]);
}

export function savedFilesTsv(run: Run): string {
  return printTsv([
    ['path', 'state', 'asserted', 'bytes', 'sha256'],
    ...run.files.map(({ path, state, asserted, length, sha256 }) => [
      path,
      state,
      asserted ? 'yes' : 'no',
      length,
      sha256,
    ]),
  ]);
}
