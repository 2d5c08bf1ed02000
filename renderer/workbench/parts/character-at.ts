import { BLANK, type Cell, lineCells, type Position, type Snapshot } from '../../../shared/screen/snapshot.ts';

/** The character that covers a cell, and where it begins: the right half of a wide one is that character too. */
export function characterAt({ lines, cols }: Snapshot, { row, column }: Position): Cell & Position {
  const cells = lineCells(lines[row - 1], cols);
  const start = cells[column - 1]?.width === 0 ? column - 1 : column;
  return { ...(cells[start - 1] ?? BLANK), row, column: start };
}
