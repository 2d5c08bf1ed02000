import { FragmentFinder } from './fragments.ts';

export const SECRET_FILLER = '*';

/** Shorter pieces of a long secret occur in innocent text too. */
export const SECRET_FRAGMENT_LENGTH = 8;

/** Returns a function that overwrites the secrets in a text, which keeps its length. */
export function secretFiller(secrets: readonly string[]): (text: string) => string {
  const finder = new FragmentFinder(secrets, SECRET_FRAGMENT_LENGTH);
  return (text) => finder.fill(text, SECRET_FILLER);
}
