import { formatKey, type Key, keyForCharacter, parseKey } from '../keys/key.ts';
import { MOBILE_PROFILE, type Profile, type Step } from './model.ts';

export const MOBILE_RULE = `the ${MOBILE_PROFILE} profile allows only letters, Shift+letter and Space`;

export function profileAllows(profile: Profile, key: Key): boolean {
  if (profile !== MOBILE_PROFILE) return true;
  if (key.ctrl || key.alt || key.super) return false;
  return /^[a-zäöü]$/.test(key.name) || (key.name === 'Space' && !key.shift);
}

/** The keys that type a text. A CRLF in it is one press of Enter. */
export function keysOfText(text: string): Key[] {
  return Array.from(text.replaceAll('\r\n', '\n'), keyForCharacter);
}

/** The keys that a step presses, each time through. */
export function keysOfStep(step: Step): Key[] {
  if (step.action === 'sendText') return keysOfText(step.text);
  return step.action === 'sendKeys' ? step.keys.map((name) => parseKey(name) as Key) : [];
}

/** What a step uses that the profile does not have, such as "Escape" or "the mouse". */
export function outsideProfile(profile: Profile, step: Step): string | undefined {
  if (profile !== MOBILE_PROFILE) return undefined;
  if (step.action === 'paste') return 'a paste';
  if (step.action === 'click' || step.action === 'scroll') return 'the mouse';
  const key = keysOfStep(step).find((pressed) => !profileAllows(profile, pressed));
  return key && `the key "${formatKey(key)}"`;
}
