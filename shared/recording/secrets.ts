import { formatKey, type Key, textOfKey } from '../keys/key.ts';
import type { Step } from '../scenario/model.ts';
import { escapePlaceholders, expand, mapStrings, placeholdersIn } from '../scenario/placeholders.ts';
import { keysOfStep } from '../scenario/profile.ts';
import { MASK_CHARACTER } from '../screen/mask.ts';
import type { Scrubber } from '../screen/scrub.ts';
import { replaceCells, type Snapshot, screenCells } from '../screen/snapshot.ts';
import { secretFiller } from '../stream/secrets.ts';
import { escapeRegExp } from '../text.ts';
import type { RecordedStep } from './model.ts';

/** A shorter secret is part of too much innocent text to be replaced wherever it occurs. */
const MIN_SEARCHED_LENGTH = 4;
const TEXT_OPTIONS = ['text', 'regex', 'equals', 'contains'];

export function secretPlaceholder(name: string): string {
  return `\${{ secrets.${name} }}`;
}

/** A free name for what a prompt asks for. */
export function secretName(prompt: string, taken: ReadonlyMap<string, string>): string {
  const stem = /passphrase|password|token|\bpin\b|\bkey\b/i.exec(prompt)?.[0].toUpperCase() ?? 'SECRET';
  let name = stem;
  for (let rank = 2; taken.has(name); rank++) name = `${stem}_${rank}`;
  return name;
}

/** A line after one more key, as the terminal driver edits it. Undefined for a key that ends the line. */
export function editLine(line: string, key: Key): string | undefined {
  const text = textOfKey(key);
  if (text !== undefined) return line + text;
  const erased = { Backspace: /.$/su, 'Ctrl+u': /.*/su, 'Ctrl+w': /[\p{L}\p{N}_]*[^\p{L}\p{N}_]*$/u }[formatKey(key)];
  return erased && line.replace(erased, '');
}

/** The text that a step types or pastes, unless it presses other keys too or holds a placeholder. */
export function typedText(step: Step): string | undefined {
  if (step.action === 'sendText' || step.action === 'paste')
    return placeholdersIn(step.text).length === 0 ? expand(step.text, String) : undefined;
  if (step.action !== 'sendKeys') return undefined;
  const characters = keysOfStep(step).map(textOfKey);
  return characters.includes(undefined) ? undefined : characters.join('').repeat(step.repeat ?? 1);
}

/** Rewrites the literal parts of a step's texts, and leaves its placeholders alone. */
function mapLiterals(step: Step, rewrite: (text: string, isPattern: boolean) => string): Step {
  return mapStrings(step, (text, [option]) =>
    TEXT_OPTIONS.includes(option as string)
      ? text
          .split(/((?<!\$)\$\{\{.*?\}\})/)
          .map((part, index) => (index % 2 ? part : rewrite(part, option === 'regex')))
          .join('')
      : text,
  );
}

/** Puts a placeholder wherever a step has its value. */
export function substitute(step: Step, value: string, placeholder: string): Step {
  if (value.length < MIN_SEARCHED_LENGTH) return step;
  const spelled = step.action === 'sendKeys' ? typedText(step) : undefined;
  const searched: Step = spelled?.includes(value) ? { action: 'sendText', text: escapePlaceholders(spelled) } : step;
  return mapLiterals(searched, (text, isPattern) =>
    text.replaceAll(isPattern ? escapeRegExp(value) : escapePlaceholders(value), () => placeholder),
  );
}

/** Takes secrets out of steps. A wait or an assertion that holds only a piece of one cannot be kept. */
export function purge(steps: RecordedStep[], secrets: ReadonlyMap<string, string>): RecordedStep[] {
  const values = [...secrets.values()].filter(({ length }) => length >= MIN_SEARCHED_LENGTH);
  if (values.length === 0) return steps;
  const fill = secretFiller(values);
  return steps.map((entry) => {
    let { step } = entry;
    for (const [name, value] of secrets) step = substitute(step, value, secretPlaceholder(name));
    let leaks = false;
    mapLiterals(step, (text) => {
      leaks ||= fill(text) !== text || (text.length > 2 && values.some((value) => value.includes(text)));
      return text;
    });
    const isInput = step.action === 'sendText' || step.action === 'paste';
    return leaks && !isInput ? { id: entry.id, step: { action: 'waitForStable' }, inferred: true } : { ...entry, step };
  });
}

/** A screen with its secrets and temp paths masked, so that no step is made from them. */
export function conceal(screen: Snapshot, scrubber: Scrubber): Snapshot {
  const scrubbed = scrubber.screen(screen);
  if (scrubbed.lines === screen.lines) return screen;
  const clean = screenCells(scrubbed);
  const hidden = screenCells(screen).flatMap((cells, y) =>
    cells.flatMap(({ text }, x) => (text === clean[y]?.[x]?.text ? [] : { row: y + 1, column: x + 1 })),
  );
  return replaceCells(screen, hidden, ({ style }) => ({ text: MASK_CHARACTER, width: 1, style }));
}
