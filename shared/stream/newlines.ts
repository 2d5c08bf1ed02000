import { CR, CSI, ESCAPE, GROUND, isText, LF, nextState } from './syntax.ts';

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

/** Finds line feeds with no carriage return before them. Those inside a title or an image are not line feeds. */
export class NewlineScanner {
  bareCount = 0;
  private offset = 0;
  private state = GROUND;
  private previous = 0;
  private printed = false;
  /** The offset of a bare LF that followed text, with no positioning since. */
  private hanging = -1;

  push(bytes: Uint8Array): NewlineFindings {
    const findings: NewlineFindings = {};
    let { state, previous, printed, hanging } = this;
    for (let index = 0; index < bytes.length; index++) {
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
