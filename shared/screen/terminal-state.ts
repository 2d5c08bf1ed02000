import type { Terminal } from '@xterm/headless';
import { type XtermBuffer, type XtermLine, xtermCore } from './xterm-internals.ts';

// The serialize addon loses scroll regions, saved cursors and character sets, so we copy the core's own state.

function screenLines({ lines, ybase }: XtermBuffer): XtermLine[] {
  return Array.from({ length: lines.length - ybase }, (_, index) => lines.get(ybase + index) as XtermLine);
}

/** The rows of both screens, without the scrollback. */
export function visibleLines(terminal: Terminal): XtermLine[] {
  const { normal, alt } = xtermCore(terminal).buffers;
  return [...screenLines(normal), ...screenLines(alt)];
}

function copyFields(buffer: Omit<XtermBuffer, 'lines'>): Omit<XtermBuffer, 'lines'> {
  const { x, y, ybase, ydisp, scrollTop, scrollBottom, savedX, savedY, savedCharset } = buffer;
  const copies = { tabs: { ...buffer.tabs }, savedCurAttrData: buffer.savedCurAttrData.clone() };
  return { x, y, ybase, ydisp, scrollTop, scrollBottom, savedX, savedY, savedCharset, ...copies };
}

function saveBuffer(buffer: XtermBuffer) {
  return { fields: copyFields(buffer), lines: screenLines(buffer).map((line) => line.clone()) };
}

function restoreBuffer(buffer: XtermBuffer, { fields, lines }: ReturnType<typeof saveBuffer>): void {
  const kept = buffer.lines.length;
  buffer.lines.length = Math.min(kept, fields.ybase + lines.length);
  buffer.lines.length = fields.ybase + lines.length;
  // How much scrollback there is matters to a saved cursor. What it holds does not, so any rows will do.
  for (let y = kept; y < fields.ybase; y++) buffer.lines.set(y, (lines[0] as XtermLine).clone());
  for (const [index, line] of lines.entries()) buffer.lines.set(fields.ybase + index, line.clone());
  Object.assign(buffer, copyFields(fields));
}

export function saveTerminal(terminal: Terminal) {
  const { buffers, coreService, _charsetService: charsets, _inputHandler: handler } = xtermCore(terminal);
  return {
    cols: terminal.cols,
    rows: terminal.rows,
    alternate: terminal.buffer.active.type === 'alternate',
    convertEol: terminal.options.convertEol,
    normal: saveBuffer(buffers.normal),
    alt: saveBuffer(buffers.alt),
    isCursorHidden: coreService.isCursorHidden,
    modes: { ...coreService.modes },
    decPrivateModes: { ...coreService.decPrivateModes },
    charsets: { charset: charsets.charset, glevel: charsets.glevel, _charsets: [...charsets._charsets] },
    pen: handler._curAttrData.clone(),
    title: handler._windowTitle,
    titleStack: [...handler._windowTitleStack],
    joinState: handler._parser.precedingJoinState,
  };
}

export type TerminalState = ReturnType<typeof saveTerminal>;

export function restoreTerminal(terminal: Terminal, state: TerminalState): void {
  const { buffers, coreService, _charsetService: charsets, _inputHandler: handler } = xtermCore(terminal);
  if (terminal.cols !== state.cols || terminal.rows !== state.rows) {
    buffers.reset();
    terminal.resize(state.cols, state.rows);
  }
  if (state.alternate) buffers.activateAltBuffer();
  else buffers.activateNormalBuffer();
  restoreBuffer(buffers.normal, state.normal);
  restoreBuffer(buffers.alt, state.alt);
  terminal.options.convertEol = state.convertEol;
  coreService.isCursorHidden = state.isCursorHidden;
  coreService.modes = { ...state.modes };
  coreService.decPrivateModes = { ...state.decPrivateModes };
  Object.assign(charsets, state.charsets, { _charsets: [...state.charsets._charsets] });
  handler._curAttrData = state.pen.clone();
  handler._windowTitle = state.title;
  handler._windowTitleStack = [...state.titleStack];
  handler._parser.precedingJoinState = state.joinState;
}
