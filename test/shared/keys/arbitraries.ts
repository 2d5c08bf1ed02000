import fc from 'fast-check';
import { KEY_NAMES, type Key, keyForCharacter, parseKey } from '../../../shared/keys/key.ts';
import { DEFAULT_MODES, type InputModes } from '../../../shared/keys/modes.ts';

export const key = (text: string) => parseKey(text) as Key;
export const modes = (set: Partial<InputModes> = {}): InputModes => ({ ...DEFAULT_MODES, ...set });

export const anyCharacter = fc.oneof(
  fc.string({ unit: 'binary-ascii', minLength: 1, maxLength: 1 }),
  fc.string({ unit: 'binary', minLength: 1, maxLength: 1 }),
  fc.constantFrom(...'äÄßẞİıǅµ😀\ufeff\ufffd\ue00d\ue037'),
);

export const anyKey: fc.Arbitrary<Key> = fc.record(
  {
    name: fc.oneof(
      fc.constantFrom(...KEY_NAMES),
      anyCharacter.map((character) => keyForCharacter(character).name),
    ),
    ctrl: fc.boolean(),
    alt: fc.boolean(),
    shift: fc.boolean(),
    super: fc.boolean(),
  },
  { noNullPrototype: true },
);

export const anyModes: fc.Arbitrary<InputModes> = fc.record({
  applicationCursor: fc.boolean(),
  applicationKeypad: fc.boolean(),
  bracketedPaste: fc.boolean(),
  modifyOtherKeys: fc.nat(2),
  kittyFlags: fc.oneof(fc.constant(0), fc.nat(31)),
  mouseTracking: fc.constantFrom('none', 'x10', 'vt200', 'drag', 'any'),
  mouseEncoding: fc.constantFrom('default', 'sgr', 'sgr-pixels'),
  alternateScroll: fc.boolean(),
});
