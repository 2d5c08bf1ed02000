import { isControl, isKeypad, KEYS_BY_NAME, NAMED_KEYS } from './table.ts';

export interface Key {
  /** A named key or one character. A capital letter is its lower case with `shift`. */
  name: string;
  ctrl: boolean;
  alt: boolean;
  shift: boolean;
  super: boolean;
}

export const KEY_NAMES: readonly string[] = NAMED_KEYS.map((key) => key.name);

const ALIASES = {
  Escape: ['Esc'],
  Enter: ['Return', 'CR'],
  Backspace: ['BS', 'BSpace'],
  Space: ['Spacebar'],
  Up: ['ArrowUp'],
  Down: ['ArrowDown'],
  Left: ['ArrowLeft'],
  Right: ['ArrowRight'],
  Insert: ['Ins'],
  Delete: ['Del'],
  PageUp: ['PgUp'],
  PageDown: ['PgDn', 'PgDown'],
  '+': ['Plus'],
  '-': ['Minus'],
};

const NAMES_BY_SPELLING = new Map([
  ...KEY_NAMES.map((name) => [name.toLowerCase(), name] as const),
  ...Object.entries(ALIASES).flatMap(([name, aliases]) => aliases.map((alias) => [alias.toLowerCase(), name] as const)),
]);

const NAMES_BY_CHARACTER = new Map([
  ...NAMED_KEYS.filter((key) => key.character && !isKeypad(key)).map((key) => [key.character, key.name] as const),
  ['\n', 'Enter'],
]);

const MODIFIERS_BY_SPELLING = new Map<string, Exclude<keyof Key, 'name'>>([
  ['ctrl', 'ctrl'],
  ['control', 'ctrl'],
  ['alt', 'alt'],
  ['option', 'alt'],
  ['opt', 'alt'],
  ['meta', 'alt'],
  ['shift', 'shift'],
  ['super', 'super'],
  ['cmd', 'super'],
  ['command', 'super'],
  ['win', 'super'],
]);

/** What Shift does to the keys of a US keyboard that are not letters. */
const UNSHIFTED = "`1234567890-=[]\\;',./";
const SHIFTED = '~!@#$%^&*()_+{}|:"<>?';

export function parseKey(text: string): Key | undefined {
  const [, chord = '', last = ''] = /^((?:[a-z]+\+)*)(.+)$/is.exec(text) ?? [];
  const name = NAMES_BY_SPELLING.get(last.toLowerCase());
  if (!name && !isOneCharacter(last)) return undefined;
  const key = name ? plainKey(name) : keyForCharacter(last);
  // In a chord a capital is only spelling: people write Ctrl+C and hold no Shift.
  if (chord) key.shift = false;
  for (const spelling of chord.toLowerCase().split('+').slice(0, -1)) {
    const modifier = MODIFIERS_BY_SPELLING.get(spelling);
    if (!modifier) return undefined;
    key[modifier] = true;
  }
  return key;
}

export function formatKey(key: Key): string {
  return [key.ctrl && 'Ctrl', key.alt && 'Alt', key.shift && 'Shift', key.super && 'Super', key.name]
    .filter(Boolean)
    .join('+');
}

/** The key that types one code point of text. */
export function keyForCharacter(char: string): Key {
  const name = NAMES_BY_CHARACTER.get(char);
  if (name) return plainKey(name);
  if (isControl(char)) {
    const held = char === '\0' ? 'Space' : String.fromCharCode(char.charCodeAt(0) + 0x40).toLowerCase();
    return { ...plainKey(held), ctrl: true };
  }
  const lower = char.toLowerCase();
  // Some capitals, such as İ and ẞ, do not come back from their lower case. They are keys of their own.
  const isCapital = lower !== char && isOneCharacter(lower) && shifted(lower) === char;
  return isCapital ? { ...plainKey(lower), shift: true } : plainKey(char);
}

/** The printable character that a key types, if it types one. */
export function textOfKey(key: Key): string | undefined {
  const character = characterOf(key);
  return key.ctrl || key.alt || key.super || !character || isControl(character) ? undefined : character;
}

/** The character on a key once Shift is applied, whatever else is held. Enter's is CR; an arrow has none. */
export function characterOf(key: Key): string | undefined {
  const named = KEYS_BY_NAME.get(key.name);
  if (named) return named.character;
  return key.shift ? shifted(key.name) : key.name;
}

export function plainKey(name: string): Key {
  return { name, ctrl: false, alt: false, shift: false, super: false };
}

/** The modifier parameter that xterm and kitty share. It is 1 when nothing is held. */
export function modifierParameter(key: Key): number {
  return 1 + (key.shift ? 1 : 0) + (key.alt ? 2 : 0) + (key.ctrl ? 4 : 0) + (key.super ? 8 : 0);
}

export function keyWithModifiers(name: string, parameter: number): Key {
  const held = (bit: number) => ((parameter - 1) & bit) !== 0;
  return { name, ctrl: held(4), alt: held(2), shift: held(1), super: held(8) };
}

/** The character whose key gives this one with Shift. */
export function unshifted(character: string): string {
  return UNSHIFTED[SHIFTED.indexOf(character)] ?? keyForCharacter(character).name;
}

function shifted(character: string): string {
  const upper = character.toUpperCase();
  return SHIFTED[UNSHIFTED.indexOf(character)] ?? (isOneCharacter(upper) ? upper : character);
}

function isOneCharacter(text: string): boolean {
  return /^\P{Surrogate}$/u.test(text);
}
