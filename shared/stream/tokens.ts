import { CR, ESC, GROUND, isText, isUtf8Continuation, LF, nextState } from './syntax.ts';

export interface Token {
  kind: 'text' | 'control' | 'sequence' | 'bare-lf';
  offset: number;
  bytes: Uint8Array;
}

/** Text is cut into rows of about this many bytes, at offsets that do not depend on where reading began. */
const TEXT_BYTES = 32;
const BACKSLASH = 0x5c;

/** Where tokens can begin in bytes that were cut from the middle of a stream. */
export function firstBoundary(bytes: Uint8Array): number {
  const found = bytes.findIndex((byte, at) => (byte === ESC && bytes[at + 1] !== BACKSLASH) || bytes[at - 1] === LF);
  return Math.max(0, found < 0 ? bytes.findIndex((byte) => !isUtf8Continuation(byte)) : found);
}

/** Splits output into text, controls and escape sequences. `offset` is that of the first byte, which must begin one. */
export function tokenize(bytes: Uint8Array, offset: number, cuts: ReadonlySet<number> = new Set()): Token[] {
  const tokens: Token[] = [];
  for (let start = 0, end = 1; start < bytes.length; start = end++) {
    const first = bytes[start] as number;
    let kind: Token['kind'] = 'control';
    if (isText(GROUND, first)) {
      kind = 'text';
      for (let due = false; isText(GROUND, bytes[end] ?? 0); end++) {
        due ||= cuts.has(offset + end) || (end - start >= TEXT_BYTES && (offset + end) % TEXT_BYTES === 0);
        if (due && !isUtf8Continuation(bytes[end] as number)) break;
      }
    } else if (first === ESC) {
      kind = 'sequence';
      for (let state = nextState(GROUND, ESC); state !== GROUND && end < bytes.length; end++) {
        // An escape that does not end a string abandons the sequence, and begins the next.
        if (bytes[end] === ESC && bytes[end + 1] !== BACKSLASH) break;
        state = nextState(state, bytes[end] as number);
      }
    } else if (first === LF && bytes[start - 1] !== CR) kind = 'bare-lf';
    else if (first === CR && bytes[end] === LF) end++;
    tokens.push({ kind, offset: offset + start, bytes: bytes.subarray(start, end) });
  }
  return tokens;
}

export function hexBytes(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join(' ');
}
