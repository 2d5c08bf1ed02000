import { type KeyboardEvent, type MouseEvent, useRef } from 'react';
import type { Position, Snapshot } from '../../../shared/screen/snapshot.ts';
import { clamp } from '../../../shared/sorted.ts';
import { useCommands } from '../../ui/commands.ts';
import { useTriage } from '../state/context.ts';

const MOVES: Record<string, [rows: number, columns: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** Covers the grid, and selects the cell that is clicked or reached with the arrow keys. */
export function CellPicker({ screen: { cols, rows, cursor } }: { screen: Snapshot }) {
  const triage = useTriage();
  const button = useRef<HTMLButtonElement>(null);
  const pick = ({ row, column }: Position): void =>
    triage.set({ cell: { row: clamp(row, 1, rows), column: clamp(column, 1, cols) } });
  const begin = (): void => {
    button.current?.focus();
    pick(triage.state.cell ?? cursor);
  };
  useCommands([{ id: 'inspect-cell', title: 'Inspect a cell', group: 'Workbench', shortcut: 'C', run: begin }]);

  const onClick = ({ currentTarget, clientX, clientY, detail }: MouseEvent): void => {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    const place = (share: number, cells: number): number => Math.floor(share * cells) + 1;
    // A click that was made with the keyboard has no place.
    if (detail === 0) begin();
    else pick({ row: place((clientY - top) / height, rows), column: place((clientX - left) / width, cols) });
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const { cell } = triage.state;
    const move = event.shiftKey ? undefined : MOVES[event.key];
    if (!cell || !(move || event.key === 'Escape')) return;
    event.preventDefault();
    if (move) pick({ row: cell.row + move[0], column: cell.column + move[1] });
    else triage.set({ cell: undefined });
  };
  return (
    <button
      ref={button}
      type="button"
      className="cell-picker"
      aria-label="Inspect a cell"
      onClick={onClick}
      onKeyDown={onKeyDown}
    />
  );
}
