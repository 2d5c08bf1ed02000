import type { ScreenDiff } from '../../shared/screen/compare.ts';
import { type Line, PLAIN, type Snapshot } from '../../shared/screen/snapshot.ts';
import type { Mark } from '../terminal/ScreenView.tsx';

/** A change of style is marked the same on either side. */
export function changeMarks({ changes }: ScreenDiff, text: Mark['kind']): Mark[] {
  return changes.map(({ row, from, to, kind }) => ({ row, from, to, kind: kind === 'style' ? 'style' : text }));
}

const CONTEXT_ROWS = 6;
const GUTTER = 7;
const SIGN_COLORS = { ' ': 8, '-': 9, '+': 10 };

/** The rows that differ, each above its new self and among its neighbours, as one screen. */
export function unify(
  before: Snapshot,
  after: Snapshot,
  diff: ScreenDiff,
  context = CONTEXT_ROWS,
): { screen: Snapshot; marks: Mark[] } {
  const lines: Line[] = [];
  const marks: Mark[] = [];
  const add = (row: number, sign: keyof typeof SIGN_COLORS, side: Snapshot, changes: Mark[] = []): void => {
    const gutter = { text: `${row} ${sign} `.padStart(GUTTER), style: { fg: SIGN_COLORS[sign] } };
    lines.push({ spans: [gutter, ...(side.lines[row - 1]?.spans ?? [])] });
    for (const mark of changes)
      if (mark.row === row) marks.push({ ...mark, row: lines.length, from: mark.from + GUTTER, to: mark.to + GUTTER });
  };
  const [removed, added] = [changeMarks(diff, 'removed'), changeMarks(diff, 'added')];
  const shows = (row: number): boolean =>
    diff.rows.length === 0 || diff.rows.some((changed) => Math.abs(changed - row) <= context);
  for (let row = 1; row <= Math.max(before.rows, after.rows); row++) {
    if (diff.rows.includes(row)) {
      add(row, '-', before, removed);
      add(row, '+', after, added);
    } else if (shows(row)) add(row, ' ', after);
    else if (context > 0 && row > 1 && shows(row - 1)) lines.push({ spans: [{ text: '   ⋮', style: PLAIN }] });
  }
  const cols = Math.max(before.cols, after.cols) + GUTTER;
  return {
    screen: { ...after, cols, rows: lines.length, lines, cursor: { row: 1, column: 1, visible: false } },
    marks,
  };
}
