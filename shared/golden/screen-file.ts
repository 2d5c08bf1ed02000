import { MAX_COLS, MAX_ROWS } from '../scenario/limits.ts';
import {
  type Cell,
  cellSpans,
  lineCells,
  type Snapshot,
  type Style,
  screenCells,
  screenRows,
} from '../screen/snapshot.ts';
import { parseStyle, printStyle, visibleStyle } from '../screen/style.ts';
import { layOut } from '../screen/unicode.ts';
import { formatRange, plainLines, quote } from '../text.ts';
import { requireVersion } from '../trace/codec.ts';

export const GOLDEN_VERSION = 1;

/** Runs of one style, each as long as it can be: a blank joins a run if it would look no different in it. */
function styleRuns(cells: Cell[]): { from: number; to: number; style: Style }[] {
  const runs: { from: number; to: number; style: Style; inked: boolean }[] = [];
  const looksAs = (cell: Cell, style: Style): boolean =>
    printStyle(visibleStyle({ ...cell, style })) === printStyle(visibleStyle(cell));
  let open: (typeof runs)[number] | undefined;
  cells.forEach((cell, index) => {
    const shows = printStyle(visibleStyle(cell)) !== '';
    if (open && looksAs(cell, open.style)) {
      if (shows) open.to = index + 1;
    } else if (open && !open.inked && looksAs(cells[index - 1] as Cell, cell.style)) {
      Object.assign(open, { to: index + 1, style: visibleStyle(cell) });
    } else {
      open = shows ? { from: index + 1, to: index + 1, style: visibleStyle(cell), inked: false } : undefined;
      if (open) runs.push(open);
    }
    if (open && cell.text !== ' ') open.inked = true;
  });
  return runs;
}

/** A masked screen as text. No line ends in a blank, so editors that trim them do no harm. */
export function printScreen(screen: Snapshot): string {
  const { cursor } = screen;
  const label = (index: number): string => `${index + 1}`.padStart(`${screen.rows}`.length);
  const styles = screenCells(screen).flatMap((cells, index) =>
    styleRuns(cells).map(
      ({ from, to, style }) => `${label(index)}:${formatRange(from, to).padEnd(7)} ${printStyle(style)}`,
    ),
  );
  return [
    `ttyproof screen ${GOLDEN_VERSION}`,
    `size ${screen.cols}x${screen.rows}`,
    `cursor ${cursor.visible ? `${cursor.row}:${cursor.column}` : 'hidden'}`,
    '',
    ...screenRows(screen).map((text, index) => `${label(index)}|${text}`),
    ...(styles.length > 0 ? ['', 'styles', ...styles] : []),
    '',
  ].join('\n');
}

/** Throws an error that names the line, if the text is not a screen. */
export function parseScreen(text: string): Snapshot {
  const lines = plainLines(text).split('\n');
  const damaged = (index: number): Error =>
    new Error(`line ${index + 1} cannot be read: ${quote(lines[index] ?? '', 60)}`);
  const field = (index: number, pattern: RegExp): number[] => {
    const match = pattern.exec(lines[index]?.trimEnd() ?? '');
    if (!match) throw damaged(index);
    return match.slice(1).map(Number);
  };
  requireVersion('golden', field(0, /^ttyproof screen (\d+)$/)[0], GOLDEN_VERSION);
  const [cols = 0, rows = 0] = field(1, /^size (\d+)x(\d+)$/);
  if (cols > MAX_COLS || rows > MAX_ROWS) throw damaged(1);
  const [row, column] = field(2, /^cursor (?:(\d+):(\d+)|hidden)$/);
  const grid: Cell[][] = [];
  lines.forEach((line, index) => {
    if (index < 3 || /^(styles)?\s*$/.test(line)) return;
    const [, number, content] = /^ *(\d+)\|(.*)$/s.exec(line) ?? [];
    if (content !== undefined && Number(number) === grid.length + 1) {
      grid.push(lineCells(layOut(content), cols));
      return;
    }
    const [, styledRow, from, to = from, words = ''] = /^ *(\d+):(\d+)(?:-(\d+))? +(.*?)\s*$/.exec(line) ?? [];
    const cells = grid[Number(styledRow) - 1];
    const style = parseStyle(words);
    if (!cells || !style || Number(from) < 1) throw damaged(index);
    for (let x = Number(from) - 1; x < Math.min(Number(to), cols); x++) cells[x] = { ...(cells[x] as Cell), style };
  });
  if (grid.length !== rows) throw new Error(`it has ${grid.length} of its ${rows} rows`);
  const cursor = { row: row || 1, column: column || 1, visible: Boolean(row) };
  return { cols, rows, lines: grid.map((cells) => ({ spans: cellSpans(cells) })), cursor, alternate: false, title: '' };
}
