import type { Terminal } from '@xterm/headless';

/** Every private part of xterm.js that we rely on. Its version is pinned, and the emulator's tests cover each. */
export interface XtermCore {
  cols: number;
  buffer: XtermBuffer;
  buffers: {
    normal: XtermBuffer;
    alt: XtermBuffer;
    reset(): void;
    activateAltBuffer(): void;
    activateNormalBuffer(): void;
  };
  coreService: {
    isCursorHidden: boolean;
    isCursorInitialized: boolean;
    modes: { insertMode: boolean };
    decPrivateModes: { wraparound: boolean };
  };
  _charsetService: { charset: unknown; glevel: number; _charsets: unknown[] };
  coreMouseService: { activeEncoding: 'DEFAULT' | 'SGR' | 'SGR_PIXELS' };
  _inputHandler: {
    /** Parses at once, where the public `write` waits for a timer. */
    parse(data: string): void;
    print(data: Uint32Array, start: number, end: number): void;
    _parseBuffer: Uint32Array;
    _curAttrData: XtermPen;
    _eraseAttrDataInternal: XtermPen;
    _windowTitle: string;
    _windowTitleStack: string[];
    _parser: {
      currentState: number;
      precedingJoinState: number;
      reset(): void;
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
  ydisp: number;
  scrollTop: number;
  scrollBottom: number;
  savedX: number;
  savedY: number;
  savedCharset: unknown;
  savedCurAttrData: XtermPen;
  tabs: Record<number, boolean | undefined>;
  lines: {
    get(index: number): XtermLine | undefined;
    set(index: number, line: XtermLine): void;
    length: number;
    isFull: boolean;
  };
}

/** The style that cells are written in. */
export interface XtermPen {
  fg: number;
  bg: number;
  clone(): XtermPen;
}

/** In a line's `_data`: the cell's content, its foreground and its background. */
export const WORDS_PER_CELL = 3;
/** A cell's content word holds a code point below these bits, a flag for combined characters, and the width. */
export const NARROW = 1 << 22;

export interface XtermLine {
  isWrapped: boolean;
  _data: Uint32Array;
  clone(): XtermLine;
  getFg(index: number): number;
  getBg(index: number): number;
  getWidth(index: number): number;
  getString(index: number): string;
  hasContent(index: number): number;
}

export function xtermCore(terminal: Pick<Terminal, 'cols' | 'rows'>): XtermCore {
  return (terminal as unknown as { _core: XtermCore })._core;
}

/** The width and the joins-the-previous-cell flag, as a Unicode provider packs them. */
export function packedWidth(properties: number): number {
  return (properties >> 1) & 3;
}

export function packedJoins(properties: number): boolean {
  return (properties & 1) !== 0;
}
