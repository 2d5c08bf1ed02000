import { type Line, type Position, type Span, type Style, spanWidth, trimBlanks } from './snapshot.ts';

/** A rectangle of cells, counted from 1, both ends included. A side that is left out spans the screen. */
export interface Region {
  rows?: [number, number];
  columns?: [number, number];
}

export interface TextCell extends Position {
  text: string;
  width: number;
  style: Style;
  /** Where the cell's text starts in the whole text. */
  index: number;
}

interface Piece extends Span, Position {
  index: number;
}

export interface ScreenTextOptions {
  region?: Region;
  /** The number of the first line. Rows of the scrollback count down from 0. */
  firstRow?: number;
  /** The column up to which a row's trailing blanks count as text. */
  padTo?: (row: number) => number;
}

/** The text of some rows, in which a wrapped line is one line, and the way back from that text to its cells. */
export class ScreenText {
  readonly text: string;
  private readonly pieces: Piece[] = [];

  constructor(lines: readonly Line[], { region, firstRow = 1, padTo }: ScreenTextOptions = {}) {
    const [top, bottom] = region?.rows ?? [firstRow, firstRow + lines.length - 1];
    const [left, right] = region?.columns ?? [1, Number.POSITIVE_INFINITY];
    let text = '';
    for (let row = top; row <= bottom; row++) {
      const line = lines[row - firstRow];
      if (!line) break;
      let rowText = '';
      let column = 1;
      const add = (span: Span): void => {
        const whole = span.glyphWidth !== undefined;
        const inside = column >= left && column <= right;
        const part = whole
          ? inside
            ? span.text
            : ''
          : span.text.slice(Math.max(0, left - column), Math.max(0, right - column + 1));
        if (part)
          this.pieces.push({
            text: part,
            style: span.style,
            glyphWidth: span.glyphWidth,
            row,
            column: Math.max(column, left),
            index: text.length + rowText.length,
          });
        rowText += part;
        column += spanWidth(span);
      };
      line.spans.forEach(add);
      if (line.continues && !region?.columns && row < bottom) {
        text += rowText;
        continue;
      }
      const padded = padTo?.(row) ?? 0;
      if (padded >= column) add({ text: ' '.repeat(padded - column + 1), style: {} });
      const kept = Math.max(
        trimBlanks(rowText).length,
        padded ? rowText.length - (Math.min(column - 1, right) - padded) : 0,
      );
      this.dropFrom(text.length + kept);
      text += rowText.slice(0, kept) + (row < bottom ? '\n' : '');
    }
    this.text = text;
  }

  private dropFrom(index: number): void {
    while ((this.pieces.at(-1)?.index ?? -1) >= index) this.pieces.pop();
    const last = this.pieces.at(-1);
    if (last) last.text = last.text.slice(0, index - last.index);
  }

  /** The cells that hold the text from `start` up to `end`. */
  cells(start: number, end: number): TextCell[] {
    let low = 0;
    for (let high = this.pieces.length - 1; low < high; ) {
      const middle = (low + high + 1) >> 1;
      if ((this.pieces[middle] as Piece).index <= start) low = middle;
      else high = middle - 1;
    }
    const cells: TextCell[] = [];
    for (let piece = this.pieces[low]; piece && piece.index < end; piece = this.pieces[++low]) {
      const { text, style, row, column, index, glyphWidth } = piece;
      if (glyphWidth !== undefined) {
        if (index + text.length > start) cells.push({ text, width: glyphWidth, style, row, column, index });
        continue;
      }
      for (let at = Math.max(0, start - index); at < Math.min(text.length, end - index); at++) {
        cells.push({ text: text.charAt(at), width: 1, style, row, column: column + at, index: index + at });
      }
    }
    return cells;
  }
}
