import type { Terminal } from '@xterm/xterm';
import { type CSSProperties, type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { type Size, type Snapshot, screenRows } from '../../shared/screen/snapshot.ts';
import { xtermCore } from '../../shared/screen/xterm-internals.ts';
import { screenBytes } from './screen-bytes.ts';
import { TerminalView } from './TerminalView.tsx';

/** Some cells of one row, from 1, to draw attention to. */
export interface Mark {
  row: number;
  from: number;
  to: number;
  kind: 'removed' | 'added' | 'text' | 'style' | 'changed' | 'problem' | 'row' | 'cell';
}

/** A screen that changed all over has thousands, which say no more than these do. */
const MAX_MARKS = 600;

function placeOf({ row, from, to }: Mark, { cols, rows }: Size): CSSProperties {
  const [x, y] = [100 / cols, 100 / rows];
  return { left: `${(from - 1) * x}%`, width: `${(to - from + 1) * x}%`, top: `${(row - 1) * y}%`, height: `${y}%` };
}

interface ScreenViewProps {
  screen: Snapshot;
  label: string;
  marks?: Mark[];
  children?: ReactNode;
}

/** One frame of a screen, scaled to fill its parent. */
export function ScreenView({ screen, label, marks = [], children }: ScreenViewProps) {
  const [terminal, setTerminal] = useState<Terminal>();
  const drawn = useRef<Snapshot>(undefined);
  useLayoutEffect(() => {
    if (!terminal) return;
    // `write` would wait for a timer, and so make a typed key's echo miss the next frame.
    xtermCore(terminal)._inputHandler.parse(screenBytes(screen, drawn.current));
    drawn.current = screen;
  }, [terminal, screen]);
  const shown = marks
    .filter(({ row, from }) => row >= 1 && row <= screen.rows && from <= screen.cols)
    .slice(-MAX_MARKS);
  return (
    <TerminalView cols={screen.cols} rows={screen.rows} label={label} onReady={setTerminal}>
      <pre className="visually-hidden">{screenRows(screen).join('\n')}</pre>
      {shown.map((mark, index) => (
        <div key={index} className="screen-mark" data-kind={mark.kind} style={placeOf(mark, screen)} />
      ))}
      {children}
    </TerminalView>
  );
}
