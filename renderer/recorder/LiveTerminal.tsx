import { useMemo } from 'react';
import { applyMasks } from '../../shared/screen/mask.ts';
import { blankScreen, cellRuns, type Snapshot, screenCells } from '../../shared/screen/snapshot.ts';
import { type Mark, ScreenView } from '../terminal/ScreenView.tsx';
import { regionOf } from './selection.ts';
import { type Selection, useRecorder, useRecording } from './store.ts';
import { TerminalInput } from './TerminalInput.tsx';

function maskMarks(masked: Snapshot): Mark[] {
  return screenCells(masked).flatMap((cells, y) =>
    cellRuns(cells, ({ style }) => style.masked).map(({ from, to }): Mark => ({ row: y + 1, from, to, kind: 'text' })),
  );
}

function selectionMarks(selection: Selection): Mark[] {
  const { rows, columns } = regionOf(selection);
  const [from, to] = columns;
  return Array.from({ length: rows[1] - rows[0] + 1 }, (_, y) => ({ row: rows[0] + y, from, to, kind: 'row' }));
}

export function LiveTerminal() {
  const { size, masks } = useRecording();
  const { cols, rows } = size;
  const blank = useMemo(() => blankScreen({ cols, rows }), [cols, rows]);
  const screen = useRecorder((store) => store.screen) ?? blank;
  const selection = useRecorder((store) => store.selection);
  const marks = [
    ...(masks.length > 0 ? maskMarks(applyMasks(screen, masks)) : []),
    ...(selection ? selectionMarks(selection) : []),
  ];
  return (
    <div className="recorder-terminal">
      <ScreenView screen={screen} label="The program" marks={marks}>
        <TerminalInput screen={screen} />
      </ScreenView>
    </div>
  );
}
