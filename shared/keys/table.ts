export const ESC = '\x1b';
export const CSI = '\x1b[';
export const SS3 = '\x1bO';
export const PASTE_START = `${CSI}200~`;
export const PASTE_END = `${CSI}201~`;

/** A key's place in `CSI number ; modifiers final`. */
export type KeyCode = readonly [number: number, final: string];

export interface NamedKey {
  name: string;
  /** Its code in the kitty protocol, which kept xterm's codes where it could. */
  code: KeyCode;
  /** What it types, for the keys that are a character to xterm. */
  character?: string;
  /** xterm's code, where that differs. */
  xtermCode?: KeyCode;
  /** Sent unmodified as SS3 and this letter: always, or while the named mode is on. */
  ss3?: readonly [letter: string, mode?: 'applicationCursor' | 'applicationKeypad'];
  /** The key that xterm's terminfo entry spells this one with, plus Shift. */
  shiftOf?: NamedKey;
}

const characterKey = (name: string, character: string): NamedKey => ({
  name,
  character,
  code: [character.charCodeAt(0), 'u'],
});
const cursorKey = (name: string, letter: string): NamedKey => ({
  name,
  code: [1, letter],
  ss3: [letter, 'applicationCursor'],
});
const tildeKey = (name: string, number: number): NamedKey => ({ name, code: [number, '~'] });
const keypadKey = (name: string, character: string, letter: string, number: number): NamedKey => ({
  name: `Numpad${name}`,
  character,
  code: [number, 'u'],
  ss3: [letter, 'applicationKeypad'],
});

const F1_TO_F12: NamedKey[] = [
  { name: 'F1', code: [1, 'P'], ss3: ['P'] },
  { name: 'F2', code: [1, 'Q'], ss3: ['Q'] },
  // kitty left xterm's code because it reads as a cursor position report.
  { name: 'F3', code: [13, '~'], xtermCode: [1, 'R'], ss3: ['R'] },
  { name: 'F4', code: [1, 'S'], ss3: ['S'] },
  ...[15, 17, 18, 19, 20, 21, 23, 24].map((number, index) => tildeKey(`F${index + 5}`, number)),
];

/** The one table behind key names, encoding and decoding. */
export const NAMED_KEYS: readonly NamedKey[] = [
  characterKey('Enter', '\r'),
  characterKey('Tab', '\t'),
  characterKey('Backspace', '\x7f'),
  characterKey('Escape', ESC),
  characterKey('Space', ' '),
  cursorKey('Up', 'A'),
  cursorKey('Down', 'B'),
  cursorKey('Right', 'C'),
  cursorKey('Left', 'D'),
  cursorKey('Home', 'H'),
  cursorKey('End', 'F'),
  tildeKey('Insert', 2),
  tildeKey('Delete', 3),
  tildeKey('PageUp', 5),
  tildeKey('PageDown', 6),
  ...F1_TO_F12,
  ...F1_TO_F12.map((shiftOf, index): NamedKey => ({ name: `F${index + 13}`, code: [57376 + index, 'u'], shiftOf })),
  ...[...'pqrstuvwxy'].map((letter, digit) => keypadKey(`${digit}`, `${digit}`, letter, 57399 + digit)),
  keypadKey('Decimal', '.', 'n', 57409),
  keypadKey('Divide', '/', 'o', 57410),
  keypadKey('Multiply', '*', 'j', 57411),
  keypadKey('Subtract', '-', 'm', 57412),
  keypadKey('Add', '+', 'k', 57413),
  keypadKey('Enter', '\r', 'M', 57414),
  keypadKey('Equal', '=', 'X', 57415),
  keypadKey('Comma', ',', 'l', 57416),
];

export const KEYS_BY_NAME: ReadonlyMap<string, NamedKey> = new Map(NAMED_KEYS.map((key) => [key.name, key]));

export function isKeypad(key: NamedKey | undefined): boolean {
  return key?.ss3?.[1] === 'applicationKeypad';
}

/** kitty numbers the keys that type nothing with these private use code points. */
export function isKittyFunctional(codePoint: number): boolean {
  return codePoint >= 57344 && codePoint <= 57454;
}

export function isControl(character: string): boolean {
  return character < ' ' || character === '\x7f';
}
