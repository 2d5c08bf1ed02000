import type { Position } from '../screen/snapshot.ts';
import { CELL_PIXELS } from '../screen/theme.ts';
import { toBytes } from './bytes.ts';
import { encodePress } from './encode.ts';
import { plainKey } from './key.ts';
import type { InputModes } from './modes.ts';
import { CSI } from './table.ts';

export type MouseButton = 'left' | 'middle' | 'right';
export type WheelDirection = 'up' | 'down' | 'left' | 'right';

export type MouseReport = { at: Position; ctrl: boolean; alt: boolean; shift: boolean } & (
  | { type: 'mouse-press'; button: MouseButton }
  /** The default encoding does not say which button was released. */
  | { type: 'mouse-release' | 'mouse-move'; button: MouseButton | undefined }
  | { type: 'mouse-wheel'; direction: WheelDirection }
);

const BUTTONS: readonly MouseButton[] = ['left', 'middle', 'right'];
const DIRECTIONS: readonly WheelDirection[] = ['up', 'down', 'left', 'right'];
const NO_BUTTON = 3;
const SHIFT = 4;
const ALT = 8;
const CTRL = 16;
const MOTION = 32;
const WHEEL = 64;
const EXTRA_BUTTONS = 128;

/** The default encoding sends each number as one byte above this, so it ends at row and column 223. */
const BYTE_OFFSET = 32;

export function encodeClick(button: MouseButton, at: Position, modes: InputModes): Uint8Array | undefined {
  if (modes.mouseTracking === 'none') return undefined;
  const code = BUTTONS.indexOf(button);
  const release = modes.mouseTracking === 'x10' ? '' : report(code, at, modes, true);
  return bytesAt(at, modes, report(code, at, modes) + release);
}

/** One notch of the wheel. */
export function encodeScroll(direction: 'up' | 'down', at: Position, modes: InputModes): Uint8Array | undefined {
  if (modes.mouseTracking === 'none') {
    if (!modes.alternateScroll) return undefined;
    return toBytes(encodePress(plainKey(direction === 'up' ? 'Up' : 'Down'), modes));
  }
  // X10 tracking knows three buttons and no wheel.
  if (modes.mouseTracking === 'x10') return undefined;
  return bytesAt(at, modes, report(WHEEL + DIRECTIONS.indexOf(direction), at, modes));
}

/** Reads one whole sequence, given as one character per byte. */
export function decodeMouse(sequence: string, modes: InputModes): MouseReport | undefined {
  const sgr = /^\x1b\[<(\d+);(-?\d+);(-?\d+)([Mm])$/.exec(sequence);
  if (!sgr && !(sequence.startsWith(`${CSI}M`) && sequence.length === 6)) return undefined;
  const [code = 0, x = 0, y = 0] = sgr
    ? sgr.slice(1, 4).map(Number)
    : [...sequence.slice(3)].map((byte) => byte.charCodeAt(0) - BYTE_OFFSET);
  if (code < 0 || code >= EXTRA_BUTTONS) return undefined;
  const { width, height } = sgr && modes.mouseEncoding === 'sgr-pixels' ? CELL_PIXELS : { width: 1, height: 1 };
  const at = { row: Math.ceil(y / height), column: Math.ceil(x / width) };
  const common = { at, ctrl: (code & CTRL) !== 0, alt: (code & ALT) !== 0, shift: (code & SHIFT) !== 0 };
  const index = code & NO_BUTTON;
  const button = BUTTONS[index];
  if (code & WHEEL) return { type: 'mouse-wheel', direction: DIRECTIONS[index] as WheelDirection, ...common };
  if (code & MOTION) return { type: 'mouse-move', button, ...common };
  if (!button || sgr?.[4] === 'm') return { type: 'mouse-release', button, ...common };
  return { type: 'mouse-press', button, ...common };
}

function report(code: number, { row, column }: Position, modes: InputModes, released = false): string {
  if (modes.mouseEncoding === 'default') {
    const numbers = [released ? NO_BUTTON : code, column, row];
    return `${CSI}M${String.fromCharCode(...numbers.map((number) => number + BYTE_OFFSET))}`;
  }
  const middle = (cell: number, size: number) => Math.ceil((cell - 0.5) * size);
  const [x, y] =
    modes.mouseEncoding === 'sgr'
      ? [column, row]
      : [middle(column, CELL_PIXELS.width), middle(row, CELL_PIXELS.height)];
  return `${CSI}<${code};${x};${y}${released ? 'm' : 'M'}`;
}

function bytesAt({ row, column }: Position, modes: InputModes, reports: string): Uint8Array | undefined {
  const last = modes.mouseEncoding === 'default' ? 0xff - BYTE_OFFSET : Number.MAX_SAFE_INTEGER;
  const fits = [row, column].every((cell) => Number.isInteger(cell) && cell >= 1 && cell <= last);
  return fits ? toBytes(reports) : undefined;
}
