import '@xterm/xterm/css/xterm.css';
import './terminal.css';
import type { Terminal } from '@xterm/xterm';
import { type ReactNode, useEffect, useLayoutEffect, useRef, useState } from 'react';
import type { Size } from '../../shared/screen/snapshot.ts';
import { THEME } from '../../shared/screen/theme.ts';
import { clamp } from '../../shared/sorted.ts';
import { createTerminal, FONT_FAMILY } from './create-terminal.ts';
import { spareUnchangedRows } from './spare-rows.ts';

interface TerminalViewProps extends Size {
  /** The accessible name. */
  label: string;

  /** Gets the terminal once it is open, to write to. */
  onReady(terminal: Terminal): void;
  /** Laid over the grid, and exactly as large. */
  children?: ReactNode;
}

/** A cell of our font, in ems. */
export const CELL_EMS = { width: 0.6, height: 1.32 };
const FONT_PIXELS = { least: 3, most: 18, step: 0.25 };
/** The padding and the border of the frame, as in the stylesheet. */
const FRAME_PIXELS = 14;

/** xterm.js measures its font once, so it must not open before the font is there. */
function loadFont(): Promise<unknown> {
  return Promise.allSettled(['400', '700'].map((weight) => document.fonts.load(`${weight} 12px ${FONT_FAMILY}`)));
}

/** Scales by font size, since a CSS transform would blur the text. */
function fit(terminal: Terminal, room: HTMLElement): void {
  const [width, height] = [room.clientWidth - FRAME_PIXELS, room.clientHeight - FRAME_PIXELS];
  const { least, most, step } = FONT_PIXELS;
  const ideal = Math.min(width / terminal.cols / CELL_EMS.width, height / terminal.rows / CELL_EMS.height);
  const grid = terminal.element?.querySelector('.xterm-screen') as HTMLElement;
  // Cells are rounded to whole pixels, so the ideal size may be a little too large.
  for (let size = clamp(Math.floor(ideal / step) * step, least, most); size >= least; size -= step) {
    terminal.options.fontSize = size;
    if (grid.offsetWidth <= width && grid.offsetHeight <= height) return;
  }
}

/** An xterm.js terminal of a fixed grid, scaled to fill its parent. */
export function TerminalView({ cols, rows, label, onReady, children }: TerminalViewProps) {
  const room = useRef<HTMLDivElement>(null);
  const host = useRef<HTMLDivElement>(null);

  const [terminal, setTerminal] = useState<Terminal>();

  useEffect(() => {
    const made = createTerminal();
    let mounted = true;
    loadFont().then(() => {
      if (!mounted || !host.current) return;
      made.open(host.current);
      setTerminal(made);
    });
    return () => {
      mounted = false;
      made.dispose();
    };
  }, []);

  useLayoutEffect(() => {
    const element = room.current;
    if (!terminal || !element) return;
    terminal.resize(cols, rows);
    spareUnchangedRows(terminal);
    fit(terminal, element);
    const observer = new ResizeObserver(() => fit(terminal, element));
    observer.observe(element);
    return () => observer.disconnect();
  }, [terminal, cols, rows]);

  useEffect(() => terminal && onReady(terminal), [terminal, onReady]);

  return (
    <div ref={room} className="terminal-room">
      <figure className="terminal-frame" aria-label={label} style={{ background: THEME.background }} hidden={!terminal}>
        <div className="terminal-grid">
          <div ref={host} inert />
          {terminal && children}
        </div>
      </figure>
    </div>
  );
}
