import { MASK_CHARACTER } from '../screen/mask.ts';
import { ScreenText } from '../screen/screen-text.ts';
import { type Snapshot, type Style, sameStyle } from '../screen/snapshot.ts';
import { replaceVolatile } from './volatile.ts';

/** Some neighbouring words in one style, none of which is likely to differ on another run or another machine. */
export interface Phrase {
  text: string;
  style: Style;
}

/** A longer wait is no surer, and breaks with every change of wording. */
const MAX_PHRASE_LENGTH = 40;
/** A word ends at a blank, or at what programs draw frames, bars, spinners and icons with. */
const WORD = new RegExp(`(?:${MASK_CHARACTER}|[^\\s·•|\\u2190-\\u2bff\\p{Co}])+`, 'gu');
/** Numbers count and tell the time. Paths and user@host name this machine. */
const UNSTEADY = new RegExp(`[\\p{N}/\\\\@${MASK_CHARACTER}]`, 'u');

export function hide(text: string): string {
  return MASK_CHARACTER.repeat(text.length);
}

/** The phrases on a screen, but for those that touch the `excluded` text. */
export function phrasesOf(screen: Snapshot, excluded = ''): Phrase[] {
  const source = new ScreenText(screen.lines);
  const text = replaceVolatile(source.text, hide);
  const phrases: (Phrase & { end: number })[] = [];
  // One or two letters are part of too many words to rule those out.
  const isExcluded = (word: string): boolean =>
    excluded.includes(word) || excluded.split(/\s+/).some((part) => part.length > 2 && word.includes(part));
  for (const { 0: word, index } of text.matchAll(WORD)) {
    if (UNSTEADY.test(word) || isExcluded(word) || word.length > MAX_PHRASE_LENGTH) continue;
    const style = source.cells(index, index + 1)[0]?.style ?? {};
    const last = phrases.at(-1);
    const joins = last?.end === index - 1 && text[index - 1] === ' ' && sameStyle(last.style, style);
    const end = index + word.length;
    if (joins && last.text.length + word.length < MAX_PHRASE_LENGTH)
      Object.assign(last, { text: `${last.text} ${word}`, end });
    else phrases.push({ text: word, style, end });
  }
  return phrases.filter((phrase) => /\p{L}{3}|\p{Lo}{2}|\bOK\b/u.test(phrase.text));
}
