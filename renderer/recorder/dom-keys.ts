import { type Key, keyForCharacter, parseKey } from '../../shared/keys/key.ts';

export const IS_MAC = navigator.platform.startsWith('Mac');
export const PASTE_SHORTCUT = IS_MAC ? 'Mod+V' : 'Mod+Shift+V';

type KeyEvent = Pick<
  KeyboardEvent,
  'key' | 'ctrlKey' | 'altKey' | 'shiftKey' | 'metaKey' | 'isComposing' | 'getModifierState'
>;

/** The key that a program should get. Undefined for what a terminal keeps: modifiers, composition, pasting, Command. */
export function keyOfEvent(event: KeyEvent): Key | undefined {
  const { key: name, ctrlKey: ctrl, altKey: alt, shiftKey: shift, metaKey: meta } = event;
  const isPaste = ctrl && shift && !alt && name.toLowerCase() === 'v';
  if (event.isComposing || (IS_MAC ? meta : isPaste)) return undefined;
  if ([...name].length > 1) {
    const named = parseKey(name);
    return named && { ...named, ctrl, alt, shift, super: meta };
  }
  // Shift, AltGr and a Mac's Option have already chosen the character.
  const typed = keyForCharacter(name);
  const isPlain = !meta && (event.getModifierState('AltGraph') || (!ctrl && (!alt || IS_MAC)));
  return isPlain ? typed : { ...typed, ctrl, alt, super: meta, shift: shift && /^\p{L}$/u.test(name) };
}
