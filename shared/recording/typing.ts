import { formatKey, type Key, keyForCharacter, textOfKey } from '../keys/key.ts';
import type { Step } from '../scenario/model.ts';
import { escapePlaceholders } from '../scenario/placeholders.ts';
import { ScreenText } from '../screen/screen-text.ts';
import { lineCells, type Snapshot, screenRows } from '../screen/snapshot.ts';

/** More letters than this in a row are text even without an echo, as in a field that shows dots. */
const MAX_COMMAND_KEYS = 8;
/** Fewer letters turn up on any screen by chance. */
const MIN_ECHO_LENGTH = 3;
const MIN_REPEAT = 3;

/** The character that stands for a key in `sendText`. Numpad5 types a 5 too, but the text "5" presses another key. */
export function typedCharacter(key: Key): string | undefined {
  const text = textOfKey(key);
  return text !== undefined && formatKey(keyForCharacter(text)) === formatKey(key) ? text : undefined;
}

export function keysStep(keys: string[]): Step {
  const [first = ''] = keys;
  return keys.length >= MIN_REPEAT && keys.every((key) => key === first)
    ? { action: 'sendKeys', keys: [first], repeat: keys.length }
    : { action: 'sendKeys', keys };
}

export function textStep(text: string): Step {
  return { action: 'sendText', text: escapePlaceholders(text) };
}

/** Whether a character that was typed on one screen shows on the next, where it was typed. */
export function isEchoed(character: string, before: Snapshot, after: Snapshot): boolean {
  const { row, column, visible } = after.cursor;
  if (visible) {
    const behind = lineCells(after.lines[row - 1], after.cols).findLast(({ width }, x) => width > 0 && x < column - 1);
    return behind?.text === character && (row !== before.cursor.row || column !== before.cursor.column);
  }
  // A program that hides the cursor draws its own.
  const old = screenRows(before);
  return screenRows(after).some((text, y) => {
    const changed = text.split('').findIndex((unit, x) => unit !== (old[y]?.[x] ?? ' '));
    return (
      changed >= 0 && text.startsWith(character, changed) && !/^\p{L}/u.test(text.slice(changed + character.length))
    );
  });
}

/**
 * The steps for a run of letters. Those that showed as text are typing. A few around them that did not are commands,
 * and go key by key: many programs take several letters in one write for a paste.
 */
export function typingSteps(text: string, before: Snapshot, after: Snapshot): Step[] {
  const characters = [...text];
  const [old = '', shown = ''] = [before, after].map(({ lines }) => new ScreenText(lines).text);
  const appeared = (part: string): boolean => shown.split(part).length > old.split(part).length;
  const commands = (part: string[]): Step[] =>
    part.length > 0 ? [keysStep(part.map((character) => formatKey(keyForCharacter(character))))] : [];
  const isShortEcho = characters.length < MIN_ECHO_LENGTH && isEchoed(characters.at(-1) ?? '', before, after);
  if (isShortEcho && text.trim()) return [textStep(text)];
  for (let outside = 0; outside <= Math.min(MAX_COMMAND_KEYS, characters.length - MIN_ECHO_LENGTH); outside++) {
    for (let from = 0; from <= outside; from++) {
      const to = characters.length - outside + from;
      const echo = characters.slice(from, to).join('');
      if (echo.trim() && appeared(echo.trim()))
        return [...commands(characters.slice(0, from)), textStep(echo), ...commands(characters.slice(to))];
    }
  }
  return characters.length <= MAX_COMMAND_KEYS || new Set(characters).size === 1
    ? commands(characters)
    : [textStep(text)];
}
