import type { Key } from './key.ts';
import { encodeKittyPress, encodeKittyRelease, usesKittyProtocol } from './kitty.ts';
import type { InputModes } from './modes.ts';
import { PASTE_END, PASTE_START } from './table.ts';
import { encodeXtermKey } from './xterm.ts';

/** All that a terminal sends for one keystroke: the press, then the release if the target asked for those. */
export function encodeKey(key: Key, modes: InputModes): string {
  const release = usesKittyProtocol(key, modes.kittyFlags) ? encodeKittyRelease(key, modes.kittyFlags) : '';
  return encodePress(key, modes) + release;
}

export function encodePress(key: Key, modes: InputModes): string {
  const { kittyFlags } = modes;
  return usesKittyProtocol(key, kittyFlags) ? encodeKittyPress(key, kittyFlags) : encodeXtermKey(key, modes);
}

export function encodePaste(text: string, modes: InputModes): string {
  const typed = text.replace(/\r?\n/g, '\r');
  if (!modes.bracketedPaste) return typed;
  // Deleting an end marker could join the text around it into a new one, so it is made visible instead.
  return PASTE_START + typed.replace(/(?:\x1b\[|\x9b)201~/g, '␛[201~') + PASTE_END;
}
