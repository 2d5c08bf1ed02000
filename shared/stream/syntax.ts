/**
 * Where a byte stream stands in terminal syntax. One table serves everything that must tell text from escape
 * sequences without running an emulator.
 */
export const GROUND = 0;
export const ESCAPE = 1;
const ESCAPE_INTERMEDIATE = 2;
export const CSI = 3;
export const OSC = 4;
/** DCS, SOS, PM and APC: only ST ends them. */
export const STRING = 5;
const STRING_ESCAPE = 6;

export const BEL = 0x07;
export const LF = 0x0a;
export const CR = 0x0d;
export const ESC = 0x1b;
const CAN = 0x18;
const SUB = 0x1a;
const DEL = 0x7f;

const INTRODUCERS: Record<string, number> = { '[': CSI, ']': OSC, P: STRING, X: STRING, '^': STRING, _: STRING };

function transition(state: number, byte: number): number {
  if (byte === CAN || byte === SUB) return GROUND;
  if (byte === ESC) return state === OSC || state === STRING ? STRING_ESCAPE : ESCAPE;
  if (state === OSC) return byte === BEL ? GROUND : OSC;
  if (state === GROUND || state === STRING || byte < 0x20 || byte === DEL) return state;
  if (state === CSI) return byte < 0x40 ? CSI : GROUND;
  if (byte < 0x30) return ESCAPE_INTERMEDIATE;
  return state === ESCAPE_INTERMEDIATE ? GROUND : (INTRODUCERS[String.fromCharCode(byte)] ?? GROUND);
}

const TRANSITIONS = new Uint8Array((STRING_ESCAPE + 1) << 8).map((_, index) => transition(index >> 8, index & 0xff));

export function nextState(state: number, byte: number): number {
  return TRANSITIONS[(state << 8) | byte] as number;
}

/** Whether a byte met in this state puts a character on the screen. */
export function isText(state: number, byte: number): boolean {
  return state === GROUND && byte >= 0x20 && byte !== DEL;
}

export function isUtf8Continuation(byte: number): boolean {
  return (byte & 0xc0) === 0x80;
}

/** Decodes terminal output across chunks. A byte order mark is output like any other. */
export function outputDecoder(): (bytes: Uint8Array) => string {
  const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  return (bytes) => decoder.decode(bytes, { stream: true });
}
