import { diffScreens } from '../../shared/screen/compare.ts';
import {
  type Cell,
  cellSpans,
  type Line,
  lineCells,
  type Snapshot,
  type Style,
  spanWidth,
} from '../../shared/screen/snapshot.ts';
import { showControls } from '../../shared/text.ts';
import type { Colors } from './colors.ts';

const CONTEXT_ROWS = 2;
/** With no terminal to measure, the width of a CI log. */
const LOG_WIDTH = 200;
const MIN_SIDE_WIDTH = 30;

function paintCells(cells: Cell[], colors: Colors): string {
  const spans = cellSpans(cells);
  const padding = cells.length - spans.reduce((width, span) => width + spanWidth(span), 0);
  return (
    spans.map(({ style, text }) => colors.style(style, showControls(text))).join('') + ' '.repeat(Math.max(0, padding))
  );
}

/** A screen in a frame, with row numbers and an arrow at each marked row. */
export function framedScreen(screen: Snapshot, colors: Colors, marked: readonly number[] = []): string[] {
  const isShown = (line: Line, index: number): boolean => line.spans.length > 0 || marked.includes(index + 1);
  const shown = screen.lines.slice(0, Math.max(1, screen.lines.findLastIndex(isShown) + 1));
  const gutter = `${screen.rows}`.length + 2;
  const edge = (left: string, label: string, right: string): string =>
    colors.dim(`${' '.repeat(gutter)}${left}${label.padEnd(screen.cols, '─')}${right}`);
  const rows = shown.map((line, index) => {
    const number = `${index + 1}`.padStart(gutter - 2);
    const label = marked.includes(index + 1) ? colors.red(`> ${number}`) : colors.dim(`  ${number}`);
    return `${label}${colors.dim('│')}${paintCells(lineCells(line, screen.cols), colors)}${line.overflow ? colors.yellow('»') : colors.dim('│')}`;
  });
  const hidden = screen.rows - shown.length;
  return [
    edge('┌', `─ ${screen.cols}x${screen.rows} `, '┐'),
    ...rows,
    edge('└', hidden > 0 ? `─ ${hidden} blank ` : '', '┘'),
  ];
}

/** Columns `from` to `to`, without half of a wide character at either end. */
function cut(cells: Cell[], from: number, to: number): Cell[] {
  const part = cells.slice(from - 1, to);
  return part.map((cell, x) =>
    (x === 0 && cell.width === 0) || (x === part.length - 1 && cell.width === 2)
      ? { ...cell, text: ' ', width: 1 }
      : cell,
  );
}

/** The rows that changed and those around them, the old screen beside the new. Marks under each show the cells. */
export function sideBySide(before: Snapshot, after: Snapshot, titles: [string, string], colors: Colors): string[] {
  const diff = diffScreens(before, after);
  const cols = Math.max(before.cols, after.cols);
  const rowCount = Math.max(before.rows, after.rows);
  const gutter = `${rowCount}`.length + 2;
  const room = Math.max(MIN_SIDE_WIDTH, Math.floor(((process.stdout.columns ?? LOG_WIDTH) - gutter - 8) / 2));
  const width = Math.min(cols, room);
  const cursorRows = diff.cursor
    ? [before.cursor, after.cursor].flatMap(({ row, visible }) => (visible ? row : []))
    : [];
  const changedRows = [...diff.rows, ...cursorRows];
  const join = (label: string, left: string, right: string, bar = colors.dim('│')): string =>
    `${label}${bar}${left}${bar}${right}${bar}`.trimEnd();

  const lines = [join(' '.repeat(gutter), colors.red(titles[0].padEnd(width)), colors.green(titles[1]), ' ')];
  let skipped = false;
  for (let row = 1; row <= rowCount; row++) {
    const near = changedRows.some((changed) => Math.abs(changed - row) <= CONTEXT_ROWS);
    if (!near && !skipped) lines.push(colors.dim('⋮'.padStart(gutter)));
    skipped = !near;
    if (!near) continue;
    const changes = diff.changes.filter((change) => change.row === row);
    // Where the two do not fit side by side, each row shows the part that changed.
    const [firstChange = 1, lastChange = 1] = [changes[0]?.from, changes.at(-1)?.to];
    const from = lastChange <= width ? 1 : Math.max(1, Math.min(firstChange - 8, cols - width + 1));
    const kindAt = (column: number) => changes.find((change) => change.from <= column && column <= change.to)?.kind;
    const side = (screen: Snapshot, highlight: Style): [string, string] => {
      const cells = lineCells(screen.lines[row - 1], cols).map((cell, x) =>
        kindAt(x + 1) === 'text' ? { ...cell, style: highlight } : cell,
      );
      const hasCursor = (column: number): boolean =>
        Boolean(diff.cursor) && screen.cursor.visible && screen.cursor.row === row && screen.cursor.column === column;
      const marks = Array.from({ length: width }, (_, x) =>
        hasCursor(from + x) ? '☻' : { text: '^', style: '~', none: ' ' }[kindAt(from + x) ?? 'none'],
      );
      return [paintCells(cut(cells, from, from + width - 1), colors), marks.join('')];
    };
    const [[left, leftMarks], [right, rightMarks]] = [side(before, { fg: 15, bg: 1 }), side(after, { fg: 0, bg: 2 })];
    const number = `${row}`.padStart(gutter - 2);
    const isChanged = changedRows.includes(row);
    lines.push(
      join(
        isChanged ? colors.yellow(`> ${number}`) : colors.dim(`  ${number}`),
        left,
        right,
        colors.dim(from > 1 ? '┊' : '│'),
      ),
    );
    if (isChanged) lines.push(join(' '.repeat(gutter), colors.red(leftMarks), colors.green(rightMarks.trimEnd()), ' '));
  }
  return changedRows.length > 0 ? lines : [];
}

export function indent(lines: string[], depth: number): string[] {
  return lines.map((line) => (line ? ' '.repeat(depth) + line : line));
}
