import { formatColumns, quote } from '../text.ts';
import {
  BLANK,
  type Cell,
  cellRuns,
  cellsText,
  type Line,
  lineCells,
  type Snapshot,
  type Style,
  spanWidth,
  trimBlanks,
} from './snapshot.ts';
import { describeStyleChange, printStyle, visibleStyle } from './style.ts';

function usedCells(line: Line | undefined): Cell[] {
  return lineCells(line, line?.spans.reduce((width, span) => width + spanWidth(span), 0) ?? 0);
}

/** How a cell's style would look on a blank. Past the end of a row, all is plain. */
function blankLook(cell: Cell | undefined): string {
  return cell ? printStyle(visibleStyle({ ...cell, text: ' ' })) : '';
}

/**
 * Masked text may change its length, which moves what follows it or the padding around it. So a stretch of it and of
 * blanks counts only by the order of its looks. Padding that looks like what lies beyond it may shrink to nothing.
 */
function stretchSignature(cells: readonly Cell[], from: number, to: number): string {
  const looks = cellRuns(cells.slice(from, to), blankLook).map(({ key }) => key);
  if (looks[0] === blankLook(cells[from - 1])) looks.shift();
  if (looks.at(-1) === blankLook(cells[to])) looks.pop();
  return `\x02${looks.join()}\x03`;
}

function cellsSignature(cells: readonly Cell[]): string {
  const isSlack = (cell: Cell | undefined): boolean => cell?.text === ' ' || cell?.style.masked === 'text';
  const masked = cells.findIndex((cell) => cell.style.masked === 'text');
  let from = masked < 0 ? cells.length : masked;
  while (masked >= 0 && isSlack(cells[from - 1])) from--;
  let signature = '';
  let style = '';
  for (const cell of cells.slice(0, from)) {
    const cellStyle = printStyle(visibleStyle(cell));
    signature += cellStyle === style ? cell.text : `\x00${cellStyle}\x01${cell.text}`;
    style = cellStyle;
  }
  if (masked < 0) return signature;
  let to = masked;
  while (isSlack(cells[to])) to++;
  return signature + stretchSignature(cells, from, to) + cellsSignature(cells.slice(to));
}

function rowSignature(line: Line | undefined): string {
  const cells = usedCells(line);
  while (cells.at(-1)?.text === ' ' && printStyle(visibleStyle(cells.at(-1) as Cell)) === '') cells.pop();
  return cellsSignature(cells);
}

function cursorSignature({ cursor, lines, cols }: Snapshot): string {
  if (!cursor.visible) return 'hidden';
  const cells = lineCells(lines[cursor.row - 1], cols);
  if (cells[cursor.column - 1]?.style.masked) return 'masked';
  const before = cells.slice(0, cursor.column - 1);
  const lastMasked = before.findLastIndex((cell) => cell.style.masked === 'text');
  if (lastMasked < 0) return `${cursor.row}:${cursor.column}`;
  // It counts from the first text after the mask, which moves with the mask's length.
  return `${cursor.row}:+${cellsText(before, lastMasked + 2).trimStart().length}`;
}

/** Equal for two screens exactly when a person, ignoring what is masked, would see no difference. */
export function screenSignature(screen: Snapshot): string {
  return [`${screen.cols}x${screen.rows}`, cursorSignature(screen), ...screen.lines.map(rowSignature)].join('\n');
}

export interface CellChange {
  row: number;
  from: number;
  to: number;
  kind: 'text' | 'style';
  /** The change in words, without its place. */
  words: string;
}

export interface ScreenDiff {
  same: boolean;
  /** The rows that differ, from 1. */
  rows: number[];
  changes: CellChange[];
  /** In words, where they differ. */
  size?: string;
  cursor?: string;
}

const TEXT_CHANGED = '\x00';

function rowChanges(row: number, before: Cell[], after: Cell[]): CellChange[] {
  let latest: { from?: Style; to?: Style; words?: string } = {};
  const runs = cellRuns(after, (cell, x) => {
    const old = before[x] ?? BLANK;
    // The right half of a wide character changes with its left.
    const leftChanged = cell.width === 0 && before[x - 1]?.text !== after[x - 1]?.text;
    if (old.text !== cell.text || leftChanged) return TEXT_CHANGED;
    const [from, to] = [visibleStyle(old), visibleStyle(cell)];
    // The cells of a span share one style, so its change is put into words once.
    if (from !== latest.from || to !== latest.to) latest = { from, to, words: describeStyleChange(from, to) };
    return latest.words || undefined;
  });
  return runs.map(({ from, to, key }) =>
    key === TEXT_CHANGED
      ? {
          row,
          from,
          to,
          kind: 'text',
          words: `${quote(cellsText(before, from, to))} → ${quote(cellsText(after, from, to))}`,
        }
      : { row, from, to, kind: 'style', words: key },
  );
}

function describeCursor({ cursor }: Snapshot): string {
  return cursor.visible ? `row ${cursor.row}, column ${cursor.column}` : 'hidden';
}

/** What changed between two screens, exact to the cell. Apply masks first. */
export function diffScreens(before: Snapshot, after: Snapshot): ScreenDiff {
  const cols = Math.max(before.cols, after.cols);
  const diff: ScreenDiff = { same: false, rows: [], changes: [] };
  for (let index = 0; index < Math.max(before.rows, after.rows); index++) {
    const [old, fresh] = [before.lines[index], after.lines[index]];
    if (old === fresh || rowSignature(old) === rowSignature(fresh)) continue;
    diff.rows.push(index + 1);
    diff.changes.push(...rowChanges(index + 1, lineCells(old, cols), lineCells(fresh, cols)));
  }
  if (before.cols !== after.cols || before.rows !== after.rows)
    diff.size = `${before.cols}x${before.rows} → ${after.cols}x${after.rows}`;
  if (cursorSignature(before) !== cursorSignature(after))
    diff.cursor = `${describeCursor(before)} → ${describeCursor(after)}`;
  diff.same = diff.rows.length === 0 && !diff.size && !diff.cursor;
  return diff;
}

/** The changed text of a row, widened to whole words, so that it reads as "Saved" → "Stored". */
function describeTextChange(before: Cell[], after: Cell[], changes: CellChange[]): string {
  const inWord = (x: number): boolean => [before, after].every((cells) => /[\p{L}\p{N}]/u.test(cells[x]?.text ?? ''));
  let from = (changes[0] as CellChange).from;
  let to = (changes.at(-1) as CellChange).to;
  while (inWord(from - 2)) from--;
  while (inWord(to)) to++;
  const [old, fresh] = [before, after].map((cells) => quote(trimBlanks(cellsText(cells, from, to)), 80));
  return `${formatColumns(from, to)}: text ${old} → ${fresh}`;
}

/** A diff as sentences: one for a row's text, and one for each kind of style change in it. */
export function describeDiff(before: Snapshot, after: Snapshot, diff = diffScreens(before, after)): string[] {
  const cols = Math.max(before.cols, after.cols);
  const sentences = diff.size ? [`size ${diff.size}`] : [];
  for (const row of diff.rows) {
    const changes = diff.changes.filter((change) => change.row === row);
    const texts = changes.filter((change) => change.kind === 'text');
    const [old, fresh] = [lineCells(before.lines[row - 1], cols), lineCells(after.lines[row - 1], cols)];
    if (texts.length > 0) sentences.push(`row ${row}, ${describeTextChange(old, fresh, texts)}`);
    const styles = new Map<string, [number, number]>();
    for (const { kind, words, from, to } of changes)
      if (kind === 'style') styles.set(words, [styles.get(words)?.[0] ?? from, to]);
    for (const [words, [from, to]] of styles) {
      sentences.push(`row ${row}, ${formatColumns(from, to)}: ${texts.length > 0 ? 'style' : 'style only'}, ${words}`);
    }
  }
  if (diff.cursor) sentences.push(`${sentences.length > 0 ? 'cursor' : 'cursor only'}: ${diff.cursor}`);
  return sentences;
}
