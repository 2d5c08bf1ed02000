import type { IUnicodeVersionProvider, Terminal } from '@xterm/headless';
import { isUtf8Continuation } from '../stream/syntax.ts';
import { copyPlainRun } from './plain-run.ts';
import type { Overflow } from './snapshot.ts';
import { unicode11 } from './unicode.ts';
import { packedJoins, packedWidth, type XtermLine, xtermCore } from './xterm-internals.ts';

export interface Chunk {
  bytes: Uint8Array;
  offset: number;
}

interface Mark extends Overflow {
  chunk: Chunk;
  /** Which of the chunk's characters went past the margin first. */
  character: number;
  /** The last cell that was filled: a wide character that does not fit leaves a gap. */
  lastCell: number;
}

/** What a watch knows about some rows. */
export interface MarginState {
  marks: (Mark | 'fits' | undefined)[];
  /** Which of the marks is still growing, and the column at which it would go on. */
  spill: number;
  spillX: number;
}

function copyMark(mark: Mark | 'fits' | undefined): Mark | 'fits' | undefined {
  return typeof mark === 'object' ? { ...mark } : mark;
}

/**
 * Watches characters reach the right margin. The buffer cannot tell: clipping leaves no trace in it, and its wrap
 * flags go stale when a row is redrawn, or are lost when the next row is cleared.
 */
export class MarginWatch {
  chunk: Chunk = { bytes: new Uint8Array(), offset: 0 };
  private marks = new WeakMap<XtermLine, Mark | 'fits'>();
  private spill: Mark | undefined;
  private spillX = -1;

  constructor(terminal: Terminal) {
    const core = xtermCore(terminal);
    const widths = unicode11();
    const asciiProperties = widths.charProperties(0x20, 0);
    let character = 0;
    let cols = terminal.cols;
    let buffer = core.buffer;

    const reachMargin = (x: number, width: number): void => {
      const line = buffer.lines.get(buffer.ybase + buffer.y) as XtermLine;
      const mark = this.marks.get(line);
      if (x + width === cols) {
        this.marks.set(line, 'fits');
      } else if (typeof mark === 'object' && mark.kind === 'clipped' && x === cols) {
        mark.cells += width;
      } else {
        const kind = core.coreService.decPrivateModes.wraparound ? 'wrapped' : 'clipped';
        const fresh: Mark = { kind, cells: x + width - cols, chunk: this.chunk, character, lastCell: x - 1 };
        this.marks.set(line, fresh);
        this.spill = kind === 'wrapped' ? fresh : undefined;
        this.spillX = width;
      }
    };

    const provider: IUnicodeVersionProvider = {
      version: widths.version,
      wcwidth: (code) => widths.wcwidth(code),
      charProperties: (code, preceding) => {
        const properties = code >= 0x20 && code < 0x7f ? asciiProperties : widths.charProperties(code, preceding);
        if (!packedJoins(properties)) {
          const width = packedWidth(properties);
          if (this.spill && buffer.x === this.spillX && buffer.x + width <= cols) {
            this.spill.cells += width;
            this.spillX += width;
          } else {
            this.spill = undefined;
          }
          if (buffer.x + width >= cols && width > 0) reachMargin(buffer.x, width);
        }
        character++;
        return properties;
      },
    };
    terminal.unicode.register(provider);
    terminal.unicode.activeVersion = provider.version;

    const handler = core._inputHandler;
    const print = handler.print.bind(handler);
    handler.print = (data, start, end) => {
      character = this.spill ? start : copyPlainRun(core, data, start, end);
      buffer = core.buffer;
      print(data, character, end);
    };
    terminal.onResize((size) => {
      if (size.cols !== cols) this.marks = new WeakMap();
      cols = size.cols;
    });
  }

  save(lines: XtermLine[]): MarginState {
    const marks = lines.map((line) => this.marks.get(line));
    return { marks: marks.map(copyMark), spill: this.spill ? marks.indexOf(this.spill) : -1, spillX: this.spillX };
  }

  restore(lines: XtermLine[], state: MarginState): void {
    const marks = state.marks.map(copyMark);
    this.marks = new WeakMap();
    marks.forEach((mark, index) => {
      if (mark) this.marks.set(lines[index] as XtermLine, mark);
    });
    this.spill = marks[state.spill] as Mark | undefined;
    this.spillX = state.spillX;
  }

  private markOn(line: XtermLine): Mark | undefined {
    const mark = this.marks.get(line);
    // Erasing the end of a row, or reusing it after a scroll, ends its overflow.
    const stands = (cell: number): boolean => line.hasContent(cell) !== 0 || line.getWidth(cell) === 0;
    return typeof mark === 'object' && stands(mark.lastCell) ? mark : undefined;
  }

  /** Whether a row's text goes on in the next. Rows that a resize has reflowed have only the buffer's flag. */
  continues(line: XtermLine, next: XtermLine | undefined): boolean {
    if (!next?.isWrapped) return false;
    return this.marks.has(line) ? this.markOn(line)?.kind === 'wrapped' : true;
  }

  overflow(line: XtermLine): Overflow | undefined {
    const mark = this.markOn(line);
    return mark && { kind: mark.kind, cells: mark.cells };
  }

  /** The stream offset of the character that first went past the margin on this row. */
  offset(line: XtermLine): number | undefined {
    const mark = this.markOn(line);
    if (!mark) return undefined;
    let seen = 0;
    const index = mark.chunk.bytes.findIndex(
      (byte, at) => (at === 0 || !isUtf8Continuation(byte)) && seen++ === mark.character,
    );
    return mark.chunk.offset + Math.max(index, 0);
  }
}
