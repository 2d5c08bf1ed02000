import { characterOf, type Key, modifierParameter } from './key.ts';
import type { InputModes } from './modes.ts';
import { CSI, ESC, isControl, isKeypad, KEYS_BY_NAME, type NamedKey, SS3 } from './table.ts';

/** What Ctrl makes of the characters outside `@` to `~`, which simply lose their upper bits. */
const CONTROLS: Record<string, string> = {
  ' ': '\0',
  '2': '\0',
  '3': ESC,
  '4': '\x1c',
  '5': '\x1d',
  '6': '\x1e',
  '7': '\x1f',
  '8': '\x7f',
  '/': '\x1f',
  '?': '\x7f',
  '\x7f': '\b',
};

/** A key as xterm sends it, with Alt as an Escape prefix. */
export function encodeXtermKey(key: Key, modes: InputModes): string {
  const named = KEYS_BY_NAME.get(key.name);
  if (named?.shiftOf) return encodeXtermKey({ ...key, name: named.shiftOf.name, shift: true }, modes);
  const modifiers = modifierParameter(key);
  if (named?.ss3 && (!named.ss3[1] || modes[named.ss3[1]])) {
    if (modifiers === 1) return SS3 + named.ss3[0];
    if (isKeypad(named)) return SS3 + modifiers + named.ss3[0];
  }
  const character = characterOf(key);
  if (!character) return functionKey(named as NamedKey, modifiers);
  if (modifiers === 1) return character;
  const prefix = key.alt ? ESC : '';
  if (isKeypad(named)) return prefix + character;
  const typed = (key.ctrl && controlOf(character)) || character;
  if (isOtherKey(key, character, modes.modifyOtherKeys)) {
    return `${CSI}27;${modifiers};${(key.name === 'Backspace' ? typed : character).codePointAt(0)}~`;
  }
  return key.name === 'Tab' && key.shift ? `${CSI}Z` : prefix + typed;
}

function functionKey(named: NamedKey, modifiers: number): string {
  const [number, final] = named.xtermCode ?? named.code;
  return modifiers > 1 ? `${CSI}${number};${modifiers}${final}` : `${CSI}${number > 1 ? number : ''}${final}`;
}

function controlOf(character: string): string | undefined {
  return isAtToTilde(character) ? String.fromCharCode(character.charCodeAt(0) & 0x1f) : CONTROLS[character];
}

function isAtToTilde(character: string): boolean {
  return character >= '@' && character <= '~';
}

/** Whether modifyOtherKeys spells out this chord. Level 1 leaves alone those with a well-known meaning. */
function isOtherKey(key: Key, character: string, level: number): boolean {
  if (level === 0) return false;
  if (level === 1) {
    // xterm loses the Alt from these sequences. It is kept here, so that two chords stay two.
    if (key.name === 'Enter') return key.ctrl || key.shift;
    if (key.name === 'Tab') return key.ctrl && !key.shift;
    return key.ctrl && key.name !== 'Escape' && (character === '?' || !controlOf(character));
  }
  if (key.alt || key.super) return true;
  if (key.ctrl) return key.shift || key.name !== 'Backspace';
  return key.name !== 'Tab' && (isControl(character) || character === ' ' || isAtToTilde(character));
}
