import { characterOf, type Key, keyForCharacter, keyWithModifiers, modifierParameter, unshifted } from './key.ts';
import { RELEASE_EVENT } from './kitty.ts';
import { CSI, ESC, isKittyFunctional, NAMED_KEYS, SS3 } from './table.ts';

export type KeyReport =
  | { type: 'key'; key: Key }
  | { type: 'key-release'; key: Key }
  /** Shift, Ctrl, Caps Lock and the like going down or up by themselves, which kitty can report. */
  | { type: 'modifier' };

/** Keyed by introducer, number and final. SS3 has no number. */
const NAMES_BY_CODE = new Map<string, string>([
  // What other terminals send for the same keys.
  ...Object.entries({ Home: [1, 7], End: [4, 8], F1: [11], F2: [12], F4: [14] }).flatMap(([name, numbers]) =>
    numbers.map((number) => [`${CSI}${number}~`, name] as const),
  ),
  // kitty's keypad with Num Lock off.
  ...['Left', 'Right', 'Up', 'Down', 'PageUp', 'PageDown', 'Home', 'End', 'Insert', 'Delete'].map(
    (name, index) => [`${CSI}${57417 + index}u`, name] as const,
  ),
  [`${CSI}8u`, 'Backspace'],
]);
for (const { name, code, xtermCode, ss3 } of NAMED_KEYS) {
  for (const [number, final] of [code, xtermCode ?? code]) NAMES_BY_CODE.set(CSI + number + final, name);
  if (ss3) NAMES_BY_CODE.set(SS3 + ss3[0], name);
}

const MAX_CODE_POINT = 0x10ffff;
/** Hyper and Meta, which a Key cannot hold. The bits above them are the locks, which are no part of a chord. */
const UNNAMED_MODIFIERS = 16 | 32;

/** Reads one whole character or sequence. Each form means one key whatever the modes are. */
export function decodeKey(text: string): KeyReport | undefined {
  const [, prefix, character] = /^(\x1b?)(.)$/su.exec(text) ?? [];
  if (character) return { type: 'key', key: { ...keyForByte(character), alt: prefix === ESC } };
  if (text === `${CSI}Z`) return report('Tab', 2);

  const ss3 = /^\x1bO(\d*)(\D)$/.exec(text);
  if (ss3) return report(NAMES_BY_CODE.get(SS3 + ss3[2]), Number(ss3[1] || 1));

  const other = /^\x1b\[27;(\d+);(\d+)~$/.exec(text);
  if (other) return otherKey(Number(other[2]), Number(other[1]));

  const csi = /^\x1b\[(\d*)(?::(\d*)(?::\d*)?)?(?:;(\d*)(?::(\d))?(?:;(\d+))?)?([A-Zu~])$/.exec(text);
  if (!csi) return undefined;
  const [, digits, shifted, modifiers, event, typed, final] = csi;
  const number = Number(digits || 1);
  const name = NAMES_BY_CODE.get(CSI + number + final);
  const found =
    name || final !== 'u' || !digits
      ? report(name, Number(modifiers || 1))
      : kittyKey(number, Number(modifiers || 1), Number(typed || shifted));
  return found?.type === 'key' && Number(event) === RELEASE_EVENT ? { ...found, type: 'key-release' } : found;
}

function keyForByte(character: string): Key {
  // In text LF stands for Enter, but Enter sends CR.
  return character === '\n' ? { ...keyForCharacter('j'), ctrl: true } : keyForCharacter(character);
}

/** modifyOtherKeys gives the character after Shift. */
function otherKey(codePoint: number, modifiers: number): KeyReport | undefined {
  const name = NAMES_BY_CODE.get(`${CSI}${codePoint}u`);
  const character = printable(codePoint);
  if (name && !isKittyFunctional(codePoint)) return report(name, modifiers);
  if (!character) return undefined;
  return report(
    keyWithModifiers('', modifiers).shift ? unshifted(character) : keyForCharacter(character).name,
    modifiers,
  );
}

function kittyKey(codePoint: number, modifiers: number, typedCodePoint: number): KeyReport | undefined {
  if (isKittyFunctional(codePoint)) return isKittyModifier(codePoint) ? { type: 'modifier' } : undefined;
  const character = printable(codePoint);
  const found = report(character && keyForCharacter(character).name, modifiers);
  const typed = printable(typedCodePoint);
  if (!typed || (found && characterOf(found.key) === typed)) return found;
  // Caps Lock, a dead key or a layout other than US: what was typed matters more than the key that typed it.
  const { name, shift } = keyForCharacter(typed);
  return report(name, modifierParameter({ ...keyWithModifiers(name, modifiers), shift }));
}

function isKittyModifier(codePoint: number): boolean {
  return codePoint >= 57441 || (codePoint >= 57358 && codePoint <= 57360);
}

function printable(codePoint: number): string | undefined {
  const isSurrogate = codePoint >= 0xd800 && codePoint <= 0xdfff;
  return codePoint >= 0x20 && codePoint <= MAX_CODE_POINT && !isSurrogate ? String.fromCodePoint(codePoint) : undefined;
}

function report(name: string | undefined, modifiers: number): { type: 'key'; key: Key } | undefined {
  return name && !((modifiers - 1) & UNNAMED_MODIFIERS)
    ? { type: 'key', key: keyWithModifiers(name, modifiers) }
    : undefined;
}
