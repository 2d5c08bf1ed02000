import type { Terminal } from '@xterm/headless';

/** Every private part of xterm.js that we rely on. Its version is pinned, and the emulator's tests cover each. */
export interface XtermCore {
  buffer: XtermBuffer;
  coreService: { isCursorHidden: boolean; decPrivateModes: { wraparound: boolean } };
  coreMouseService: { activeEncoding: 'DEFAULT' | 'SGR' | 'SGR_PIXELS' };
  _inputHandler: {
    /** Parses at once, where the public `write` waits for a timer. */
    parse(data: string): void;
    print(data: Uint32Array, start: number, end: number): void;
    _parseBuffer: Uint32Array;
    _parser: {
      _oscParser: { put(data: Uint32Array, start: number, end: number): void };
      /** Unlike the public method, this passes the live parameters and sees every window operation. */
      registerCsiHandler(id: { final: string }, handler: (params: { params: Int32Array }) => boolean): unknown;
    };
  };
}

export interface XtermBuffer {
  x: number;
  y: number;
  ybase: number;
  lines: { get(index: number): XtermLine | undefined; isFull: boolean };
}

export interface XtermLine {
  isWrapped: boolean;
  getFg(index: number): number;
  getBg(index: number): number;
  getWidth(index: number): number;
  getString(index: number): string;
  hasContent(index: number): number;
}

export function xtermCore(terminal: Terminal): XtermCore {
  return (terminal as unknown as { _core: XtermCore })._core;
}

/** The width and the joins-the-previous-cell flag, as a Unicode provider packs them. */
export function packedWidth(properties: number): number {
  return (properties >> 1) & 3;
}

export function packedJoins(properties: number): boolean {
  return (properties & 1) !== 0;
}
