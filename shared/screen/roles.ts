import { type Cell, cellRuns, cellsText, lineCells, type Position, type Snapshot, type Style } from './snapshot.ts';
import { hasStyle, type StyleQuery } from './style.ts';

export type Roles = Record<string, StyleQuery>;

export const CURSOR_ROLE = 'cursor';
export const SELECTION_ROLE = 'selection';

/** The roles of a style. Inverse video is the selection, unless the scenario has named it or the selection otherwise. */
export function styleRoles(style: Style, roles: Roles): string[] {
  const named = Object.keys(roles).filter((name) => hasStyle(style, roles[name] as StyleQuery));
  return named.length === 0 && style.inverse && !roles[SELECTION_ROLE] ? [SELECTION_ROLE] : named;
}

export function holdsCursor(screen: Snapshot, { row, column }: Position, width: number): boolean {
  const { cursor } = screen;
  return cursor.visible && cursor.row === row && cursor.column >= column && cursor.column < column + width;
}

export interface RoleSpan {
  role: string;
  row: number;
  from: number;
  to: number;
  text: string;
  style: Style;
}

/** Where each role is on a screen: the cursor first, then the others from the top. */
export function roleSpans(screen: Snapshot, roles: Roles): RoleSpan[] {
  const known = new Map<Style, string[]>();
  const rolesOf = ({ style }: Cell): string[] => {
    if (!known.has(style)) known.set(style, styleRoles(style, roles));
    return known.get(style) as string[];
  };
  const spans: RoleSpan[] = [];
  screen.lines.forEach((line, index) => {
    const row = index + 1;
    if (line.spans.length === 0 && row !== screen.cursor.row) return;
    const cells = lineCells(line, screen.cols);
    const span = (role: string, from: number, to: number): RoleSpan => {
      return { role, row, from, to, text: cellsText(cells, from, to), style: (cells[from - 1] as Cell).style };
    };
    const present = new Set<string>();
    cells.forEach((cell, x) => {
      if (holdsCursor(screen, { row, column: x + 1 }, cell.width))
        spans.unshift(span(CURSOR_ROLE, x + 1, x + cell.width));
      if (cell.style !== cells[x - 1]?.style) for (const role of rolesOf(cell)) present.add(role);
    });
    for (const role of present) {
      for (const run of cellRuns(cells, (cell) => rolesOf(cell).includes(role) || undefined))
        spans.push(span(role, run.from, run.to));
    }
  });
  return spans;
}
