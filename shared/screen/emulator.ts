import { Terminal } from '@xterm/headless';
import type { InputModes } from '../keys/modes.ts';
import { outputDecoder } from '../stream/syntax.ts';
import { trackInputModes } from './keyboard-modes.ts';
import { type MarginState, MarginWatch } from './margin.ts';
import { answerQueries } from './queries.ts';
import { readSpans, usedLength } from './read-line.ts';
import { type Line, type Size, type Snapshot, trimSpans } from './snapshot.ts';
import { restoreTerminal, saveTerminal, type TerminalState, visibleLines } from './terminal-state.ts';
import { type XtermCore, type XtermLine, xtermCore } from './xterm-internals.ts';

export interface EmulatorOptions extends Size {
  scrollback: number;
  /** Gets the answers to the target's queries. Without it the emulator is a silent viewer. */
  onReply?: (data: string) => void;
}

/** All that decides what later bytes will show, short of a resize: the scrollback and the input modes are left out. */
export interface EmulatorState {
  offset: number;
  title: string;
  terminal: TerminalState;
  margin: MarginState;
}

const SYNCHRONIZED_OUTPUT = 2026;
const END_OF_FRAME = '\x1b[?2026l';
const ALTERNATE_SCREEN_MODES = [47, 1047, 1049];
/** xterm.js counts characters from zero again after this many, which would confuse the margin watch. */
const MAX_PARSE_BYTES = 128 * 1024;
/** xterm.js loops as often as a parameter says, up to two billion times. xterm itself stops here. */
const MAX_REPEAT = 65_535;

/** A terminal without a window. Writes take effect at once, and how the bytes are chunked never matters. */
export class Emulator {
  /** How many bytes have been written. */
  offset = 0;
  /** What the alternate screen showed when the target last left it. */
  lastFullScreen: Snapshot | undefined;
  readonly terminal: Terminal;
  readonly modes: () => InputModes;
  private readonly core: XtermCore;
  private readonly margin: MarginWatch;
  private decode = outputDecoder();
  private title = '';
  private cached: Snapshot | undefined;
  private beforeFrame: Snapshot | undefined;
  private frameEndsAhead = 0;

  constructor({ cols, rows, scrollback, onReply }: EmulatorOptions) {
    this.terminal = new Terminal({
      cols,
      rows,
      scrollback,
      allowProposedApi: true,
      logLevel: 'off',
      windowOptions: { pushTitle: true, popTitle: true },
    });
    this.core = xtermCore(this.terminal);
    this.margin = new MarginWatch(this.terminal);
    this.modes = trackInputModes(this.terminal, onReply ?? (() => {}));
    if (onReply) {
      this.terminal.onData(onReply);
      answerQueries(this.terminal, onReply);
    }
    this.terminal.onTitleChange((title) => {
      this.title = title;
    });
    this.watchFrames();
    this.boundRepeats();
  }

  private watchFrames(): void {
    const { parser } = this.terminal;
    parser.registerCsiHandler({ prefix: '?', final: 'h' }, (params) => {
      // A frame that ends within the same write is never seen half drawn, and needs no copy of the one before.
      if (params.includes(SYNCHRONIZED_OUTPUT) && this.frameEndsAhead <= 0) this.beforeFrame ??= this.read();
      return false;
    });
    parser.registerCsiHandler({ prefix: '?', final: 'l' }, (params) => {
      if (params.includes(SYNCHRONIZED_OUTPUT)) {
        this.frameEndsAhead--;
        this.endFrame();
      }
      if (this.alternate && ALTERNATE_SCREEN_MODES.some((mode) => params.includes(mode)))
        this.lastFullScreen = this.read();
      return false;
    });
    parser.registerEscHandler({ final: 'c' }, () => {
      this.endFrame();
      return false;
    });
  }

  private boundRepeats(): void {
    for (const final of 'bIZLMST') {
      this.core._inputHandler._parser.registerCsiHandler({ final }, ({ params }) => {
        params[0] = Math.min(params[0] ?? 0, 'bIZ'.includes(final) ? MAX_REPEAT : this.terminal.rows);
        return false;
      });
    }
  }

  /** The emulator keeps a reference to the bytes, so they must not be overwritten later. */
  write(bytes: Uint8Array): void {
    this.cached = undefined;
    for (let start = 0; start < bytes.length; start += MAX_PARSE_BYTES) {
      const part = bytes.length > MAX_PARSE_BYTES ? bytes.subarray(start, start + MAX_PARSE_BYTES) : bytes;
      const text = this.decode(part);
      this.margin.chunk = { bytes: part, offset: this.offset };
      this.offset += part.length;
      this.frameEndsAhead = 0;
      for (let at = text.indexOf(END_OF_FRAME); at >= 0; at = text.indexOf(END_OF_FRAME, at + 1)) this.frameEndsAhead++;
      this.core._inputHandler.parse(text);
    }
  }

  resize({ cols, rows }: Size): void {
    this.cached = undefined;
    this.terminal.resize(cols, rows);
  }

  /** Whether the bytes so far end inside an escape sequence. */
  get midSequence(): boolean {
    return this.core._inputHandler._parser.currentState !== 0;
  }

  save(): EmulatorState {
    const { offset, title, terminal } = this;
    return { offset, title, terminal: saveTerminal(terminal), margin: this.margin.save(visibleLines(terminal)) };
  }

  /** `lead` is the end of the bytes that led to the state, from before any sequence or character that they leave open. */
  restore(state: EmulatorState, lead: Uint8Array): void {
    // Parsing them again is what puts the parser and the decoder back. Whatever they draw is then replaced.
    this.decode = outputDecoder();
    this.core._inputHandler._parser.reset();
    this.write(lead);
    restoreTerminal(this.terminal, state.terminal);
    this.margin.restore(visibleLines(this.terminal), state.margin);
    this.offset = state.offset;
    this.title = state.title;
    this.endFrame();
  }

  get alternate(): boolean {
    return this.terminal.buffer.active.type === 'alternate';
  }

  /** The same object for as long as one synchronized frame stays open. */
  get openFrame(): object | undefined {
    return this.beforeFrame;
  }

  endFrame(): void {
    this.beforeFrame = undefined;
  }

  /** The latest whole frame: while a synchronized frame is open, the screen as it was before. */
  frame(): Snapshot {
    return this.beforeFrame ?? this.snapshot();
  }

  /** The screen as it is, even half way through a frame. */
  snapshot(): Snapshot {
    this.cached ??= this.read();
    return this.cached;
  }

  /** The rows that have scrolled off the top, oldest first. */
  history(): Line[] {
    return this.readLines(0, this.core.buffer.ybase);
  }

  get historyIsFull(): boolean {
    return !this.alternate && this.core.buffer.lines.isFull;
  }

  /** The stream offset of the character that made a row of the screen overflow. */
  overflowOffset(row: number): number | undefined {
    const { lines, ybase } = this.core.buffer;
    const line = lines.get(ybase + row - 1);
    return line && this.margin.offset(line);
  }

  get cursor(): Snapshot['cursor'] {
    const { x, y } = this.core.buffer;
    return { row: y + 1, column: Math.min(x + 1, this.terminal.cols), visible: !this.core.coreService.isCursorHidden };
  }

  private read(): Snapshot {
    const { cols, rows } = this.terminal;
    const { ybase } = this.core.buffer;
    const lines = this.readLines(ybase, ybase + rows);
    return { cols, rows, lines, cursor: this.cursor, alternate: this.alternate, title: this.title };
  }

  private readLines(from: number, to: number): Line[] {
    const { cols, rows } = this.terminal;
    const { lines, ybase } = this.core.buffer;
    return Array.from({ length: to - from }, (_, index) => {
      const y = from + index;
      const source = lines.get(y) as XtermLine;
      const continues = y + 1 < ybase + rows && this.margin.continues(source, lines.get(y + 1));
      const gap = continues && !source.hasContent(cols - 1) && source.getWidth(cols - 1) === 1;
      const spans = readSpans(source, continues ? cols - Number(gap) : usedLength(source, cols));
      const line: Line = continues ? { spans, continues } : { spans: trimSpans(spans) };
      const overflow = this.margin.overflow(source);
      if (overflow) line.overflow = overflow;
      return line;
    });
  }

  dispose(): void {
    this.terminal.dispose();
  }
}
