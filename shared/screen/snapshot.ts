/** A palette index, or `#rrggbb` in lower case. */
export type Color = number | string;

export const ATTRIBUTES = [
  'bold',
  'dim',
  'italic',
  'underline',
  'blink',
  'inverse',
  'invisible',
  'strikethrough',
  'overline',
] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

/** What is absent is at its default. */
export interface Style extends Partial<Record<Attribute, true>> {
  fg?: Color;
  bg?: Color;
  /** Set by a mask: `cells` keeps its width in comparisons, `text` may grow and shrink. */
  masked?: 'cells' | 'text';
}

export const PLAIN: Style = Object.freeze({});

/** A run of one-cell characters in one style or, with `glyphWidth`, one wide, astral or combined character. */
export interface Span {
  text: string;
  style: Style;
  glyphWidth?: number;
}

export interface Overflow {
  kind: 'wrapped' | 'clipped';
  /** How many cells did not fit. */
  cells: number;
}

export interface Line {
  /** Unstyled blanks at the end are left out. */
  spans: Span[];
  /** The text goes on in the next row. */
  continues?: true;
  overflow?: Overflow;
}

/** Rows and columns count from 1. */
export interface Position {
  row: number;
  column: number;
}

export interface Size {
  cols: number;
  rows: number;
}

/** One frame of the screen, as plain data. */
export interface Snapshot extends Size {
  lines: Line[];
  cursor: Position & { visible: boolean };
  alternate: boolean;
  title: string;
}

/** The right half of a wide character has width 0 and no text. */
export interface Cell {
  text: string;
  width: number;
  style: Style;
}

export const BLANK: Cell = Object.freeze({ text: ' ', width: 1, style: PLAIN });

export function spanWidth(span: Span): number {
  return span.glyphWidth ?? span.text.length;
}

export function lineText(line: Line): string {
  let text = '';
  for (const span of line.spans) text += span.text;
  return text;
}

export function trimBlanks(text: string): string {
  let end = text.length;
  while (end > 0 && text.charCodeAt(end - 1) === 32) end--;
  return text.slice(0, end);
}

/** Each row's text without trailing blanks. */
export function screenRows(screen: Snapshot): string[] {
  return screen.lines.map((line) => trimBlanks(lineText(line)));
}

/** Exactly `cols` cells, one per column. */
export function lineCells(line: Line | undefined, cols: number): Cell[] {
  const cells: Cell[] = [];
  for (const { text, style, glyphWidth } of line?.spans ?? []) {
    if (glyphWidth === undefined) {
      for (let index = 0; index < text.length; index++) cells.push({ text: text.charAt(index), width: 1, style });
    } else {
      cells.push({ text, width: glyphWidth, style });
      if (glyphWidth === 2) cells.push({ text: '', width: 0, style });
    }
  }
  while (cells.length < cols) cells.push(BLANK);
  cells.length = cols;
  return cells;
}

export function screenCells(screen: Snapshot): Cell[][] {
  return screen.lines.map((line) => lineCells(line, screen.cols));
}

export function sameStyle(a: Style, b: Style): boolean {
  return (
    a === b ||
    (a.fg === b.fg && a.bg === b.bg && a.masked === b.masked && ATTRIBUTES.every((name) => a[name] === b[name]))
  );
}

/** Adds one-cell characters to the end of a row's spans. */
export function appendRun(spans: Span[], text: string, style: Style): void {
  const last = spans.at(-1);
  if (last && last.glyphWidth === undefined && sameStyle(last.style, style)) last.text += text;
  else spans.push({ text, style });
}

/** Adds one cell's content to the end of a row's spans. */
export function appendCell(spans: Span[], text: string, width: number, style: Style): void {
  if (width > 1 || text.length > 1) spans.push({ text, style, glyphWidth: width });
  else if (width === 1) appendRun(spans, text, style);
}

export function trimSpans(spans: Span[]): Span[] {
  const last = spans[spans.length - 1];
  if (last && last.glyphWidth === undefined && sameStyle(last.style, PLAIN)) {
    last.text = trimBlanks(last.text);
    if (last.text === '') spans.pop();
  }
  return spans;
}

export function cellSpans(cells: readonly Cell[]): Span[] {
  const spans: Span[] = [];
  for (const cell of cells) appendCell(spans, cell.text, cell.width, cell.style);
  return trimSpans(spans);
}

/** Rewrites single cells, and touches only the rows that hold one. */
export function replaceCells<At extends Position>(
  screen: Snapshot,
  positions: Iterable<At>,
  replace: (cell: Cell, at: At) => Cell,
): Snapshot {
  const touched = new Map<number, Cell[]>();
  for (const at of positions) {
    const cells = touched.get(at.row) ?? lineCells(screen.lines[at.row - 1], screen.cols);
    touched.set(at.row, cells);
    const cell = cells[at.column - 1];
    if (!cell) continue;
    const next = replace(cell, at);
    cells[at.column - 1] = next;
    // Narrowing a wide character must not move what follows it.
    if (cell.width === 2 && next.width === 1) cells[at.column] = next;
    if (cell.width === 0 && next.width === 1) cells[at.column - 2] = next;
  }
  if (touched.size === 0) return screen;
  const lines = screen.lines.map((line, index) => {
    const cells = touched.get(index + 1);
    return cells ? { ...line, spans: cellSpans(cells) } : line;
  });
  return { ...screen, lines };
}

/** Each stretch of neighbouring cells with the same key, as columns from 1. A key of undefined is left out. */
export function cellRuns<Key>(
  cells: readonly Cell[],
  keyOf: (cell: Cell, index: number) => Key | undefined,
): { from: number; to: number; key: Key }[] {
  const runs: { from: number; to: number; key: Key }[] = [];
  cells.forEach((cell, index) => {
    const key = keyOf(cell, index);
    if (key === undefined) return;
    const last = runs[runs.length - 1];
    if (last && last.to === index && last.key === key) last.to++;
    else runs.push({ from: index + 1, to: index + 1, key });
  });
  return runs;
}

export function cellsText(cells: readonly Cell[], from = 1, to = cells.length): string {
  let text = '';
  for (let index = from - 1; index < to; index++) text += cells[index]?.text ?? '';
  return text;
}

export function blankScreen({ cols, rows }: Size): Snapshot {
  const lines = Array.from({ length: rows }, (): Line => ({ spans: [] }));
  return { cols, rows, lines, cursor: { row: 1, column: 1, visible: false }, alternate: false, title: '' };
}
