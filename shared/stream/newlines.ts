import { CR, CSI, ESC, ESCAPE, GROUND, isText, LF, nextState } from './syntax.ts';

export interface BareLineFeed {
  offset: number;
  /** How much of the chunk must be drawn for the cursor to stand on the row in question. */
  drawn: number;
}

export interface NewlineFindings {
  /** The chunk's first LF with no CR before it. */
  bare?: BareLineFeed;
  /** The chunk's first bare LF that made text start under the end of the text before it. */
  skew?: BareLineFeed;
}

/** The final bytes of the sequences that set the cursor's column. */
const CSI_POSITIONING = new Set(Array.from('CDEFGHIZ`afru', (char) => char.charCodeAt(0)));
const ESCAPE_POSITIONING = new Set(Array.from('8Ec', (char) => char.charCodeAt(0)));
const BACKSPACE = 0x08;
/** Node's Buffer has its own, which costs more to call than a line does to search. */
const { indexOf } = Uint8Array.prototype;

/** Finds line feeds with no carriage return before them. Those inside a title or an image are not line feeds. */
export class NewlineScanner {
  bareCount = 0;
  private offset = 0;
  private state = GROUND;
  private previous = 0;
  private printed = false;
  /** The offset of a bare LF that followed text, with no positioning since. */
  private hanging = -1;

  /** How much of a chunk's start is whole lines that end in CRLF. Nearly all of a flood is, and needs no closer look. */
  private harmlessLength(bytes: Uint8Array): number {
    let end = 0;
    for (
      let at = indexOf.call(bytes, LF);
      at >= 0 && (bytes[at - 1] ?? this.previous) === CR;
      at = indexOf.call(bytes, LF, at + 1)
    )
      end = at + 1;
    // An ESC means the same in every state, so the last one tells whether that line end is inside a sequence.
    const lastEscape = end > 0 ? bytes.lastIndexOf(ESC, end - 1) : -1;
    let state = lastEscape < 0 ? this.state : GROUND;
    for (let at = Math.max(lastEscape, 0); at < end && (state !== GROUND || at === lastEscape); at++)
      state = nextState(state, bytes[at] as number);
    return state === GROUND ? end : 0;
  }

  push(bytes: Uint8Array): NewlineFindings {
    const findings: NewlineFindings = {};
    let { state, previous, printed, hanging } = this;
    const skipped = hanging < 0 ? this.harmlessLength(bytes) : 0;
    if (skipped > 0) [state, previous, printed] = [GROUND, LF, false];
    for (let index = skipped; index < bytes.length; index++) {
      const byte = bytes[index] as number;
      if (isText(state, byte)) {
        if (hanging >= 0) findings.skew ??= { offset: hanging, drawn: index };
        hanging = -1;
        printed = true;
      } else if (byte === LF && state <= CSI) {
        if (previous !== CR) {
          this.bareCount++;
          findings.bare ??= { offset: this.offset + index, drawn: index };
          if (printed && hanging < 0) hanging = this.offset + index;
        }
      } else {
        const next = nextState(state, byte);
        const positions =
          state === GROUND
            ? byte === CR || byte === BACKSPACE
            : next === GROUND &&
              (state === CSI ? CSI_POSITIONING.has(byte) : state === ESCAPE && ESCAPE_POSITIONING.has(byte));
        if (positions) {
          printed = false;
          hanging = -1;
        }
        state = next;
      }
      previous = byte;
    }
    Object.assign(this, { state, previous, printed, hanging, offset: this.offset + bytes.length });
    return findings;
  }
}
