import { type Region, ScreenText } from '../../shared/screen/screen-text.ts';
import { lineCells, type Position, type Snapshot } from '../../shared/screen/snapshot.ts';
import type { Selection } from './store.ts';

export function regionOf({ from, to }: Selection): Required<Region> {
  return {
    rows: [Math.min(from.row, to.row), Math.max(from.row, to.row)],
    columns: [Math.min(from.column, to.column), Math.max(from.column, to.column)],
  };
}

/** The first row of a selection that has text: an assertion is about one line. */
export function textOf(screen: Snapshot, selection: Selection): string {
  const { text } = new ScreenText(screen.lines, { region: regionOf(selection) });
  return text.trim().split('\n')[0]?.trim() ?? '';
}

export function wordAt(screen: Snapshot, { row, column }: Position): Selection {
  const blanks = lineCells(screen.lines[row - 1], screen.cols).map(({ text }) => /[\s\u2500-\u259f]/.test(text));
  const next = blanks.indexOf(true, column - 1);
  const from = Math.min(column, blanks.lastIndexOf(true, column - 1) + 2);
  return { from: { row, column: from }, to: { row, column: next < 0 ? screen.cols : Math.max(next, column) } };
}
