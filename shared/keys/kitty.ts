import { characterOf, type Key, keyForCharacter, modifierParameter, textOfKey } from './key.ts';
import { DEFAULT_MODES } from './modes.ts';
import { CSI, isKeypad, isKittyFunctional, KEYS_BY_NAME, type KeyCode } from './table.ts';
import { encodeXtermKey } from './xterm.ts';

const DISAMBIGUATE = 1;
const EVENT_TYPES = 2;
const ALTERNATE_KEYS = 4;
const ALL_KEYS = 8;
const ASSOCIATED_TEXT = 16;

export const RELEASE_EVENT = 3;

/** These stay as they were, so that `reset` can be typed after a crash. */
const SHELL_KEYS = new Set(['Enter', 'Tab', 'Backspace']);

/** The other two flags only add detail to the sequences that these ask for. */
export function usesKittyProtocol(key: Key, flags: number): boolean {
  if (!(flags & (DISAMBIGUATE | EVENT_TYPES | ALL_KEYS))) return false;
  // An icon font's character would be read as the functional key that has its number.
  return !isKittyFunctional(key.name.codePointAt(0) as number);
}

export function encodeKittyPress(pressed: Key, flags: number): string {
  const key = reportedKey(pressed, flags);
  const text = textOfKey(key);
  if (!(flags & ALL_KEYS)) {
    if (text) return text;
    if (isShellKey(key) || (!(flags & DISAMBIGUATE) && hasLegacyForm(key))) return encodeXtermKey(key, DEFAULT_MODES);
  }
  const modifiers = modifierParameter(key);
  const associatedText = text && flags & ASSOCIATED_TEXT ? `${text.codePointAt(0)}` : '';
  return sequence(key, flags, modifiers > 1 ? `${modifiers}` : '', associatedText);
}

export function encodeKittyRelease(released: Key, flags: number): string {
  const key = reportedKey(released, flags);
  if (!(flags & EVENT_TYPES) || (isShellKey(key) && !(flags & ALL_KEYS))) return '';
  return sequence(key, flags, `${modifierParameter(key)}:${RELEASE_EVENT}`, '');
}

/** Until a program asks to tell them apart, keypad keys are their twins on the main keyboard. */
function reportedKey(key: Key, flags: number): Key {
  const named = KEYS_BY_NAME.get(key.name);
  if (flags & (DISAMBIGUATE | ALL_KEYS) || !isKeypad(named)) return key;
  return { ...key, name: keyForCharacter(named?.character as string).name };
}

function isShellKey(key: Key): boolean {
  return SHELL_KEYS.has(key.name) && modifierParameter(key) === 1;
}

function hasLegacyForm(key: Key): boolean {
  if (key.name === 'Escape') return modifierParameter(key) === 1;
  return /^([!-~]|Space)$/.test(key.name) && !key.super && !(key.ctrl && key.shift);
}

function sequence(key: Key, flags: number, modifiers: string, text: string): string {
  const named = KEYS_BY_NAME.get(key.name);
  const [number, final]: KeyCode = named?.code ?? [key.name.codePointAt(0) as number, 'u'];
  const shifted = !named && flags & ALTERNATE_KEYS ? characterOf(key)?.codePointAt(0) : number;
  const code = shifted === number ? number : `${number}:${shifted}`;
  const parameters = `${code};${modifiers};${text}`.replace(/;+$/, '');
  return CSI + (parameters === '1' ? '' : parameters) + final;
}
