import { diffArrays } from 'diff';
import { diffScreens } from '../screen/compare.ts';
import { lineCells, type Snapshot } from '../screen/snapshot.ts';
import { printStyle, visibleStyle } from '../screen/style.ts';
import { quote } from '../text.ts';
import type { ChangeReview, GoldenChange } from './changes.ts';

/** What a change has in common with the same change in another scenario. */
export interface Likeness {
  /** Equal for changes that can be decided together. */
  key: string;
  gist: string;
}

interface Word {
  text: string;
  style: string;
}

/** A row as styled words. Any run of blanks is one, since a longer word takes its room from the padding. */
function wordsOf(screen: Snapshot, row: number): Word[] {
  const words: Word[] = [];
  for (const cell of lineCells(screen.lines[row - 1], screen.cols)) {
    const style = printStyle(visibleStyle(cell));
    const last = words.at(-1);
    if (last?.style !== style || (last.text === ' ') !== (cell.text === ' ')) words.push({ text: cell.text, style });
    else if (cell.text !== ' ') last.text += cell.text;
  }
  return words;
}

/** The words that a row lost and gained, or undefined if they only moved. */
function rewording(before: Snapshot, after: Snapshot, row: number): Likeness | undefined {
  const comparator = (a: Word, b: Word): boolean => a.text === b.text && a.style === b.style;
  const parts = diffArrays(wordsOf(before, row), wordsOf(after, row), { comparator });
  const sides = (['removed', 'added'] as const).map((side) => parts.flatMap((part) => (part[side] ? part.value : [])));
  if (sides.every((words) => words.length === 0)) return undefined;
  const shown = sides.map((words) => quote(words.flatMap(({ text }) => text.trim() || []).join(' '), 40));
  return { key: JSON.stringify(sides), gist: shown.join(' → ') };
}

function screenLikeness(before: Snapshot, after: Snapshot): Likeness {
  const { rows, changes, size, cursor } = diffScreens(before, after);
  const parts = rows.map((row): Likeness => {
    const own = changes.filter((change) => change.row === row);
    const words = [...new Set(own.map((change) => change.words))].sort();
    const reworded = own.some(({ kind }) => kind === 'text') ? rewording(before, after, row) : undefined;
    // Counted from the nearer edge, a status bar is the same row in a taller terminal.
    const height = Math.max(before.rows, after.rows);
    const place = row <= height / 2 ? `row ${row}` : `row ${height - row + 1} from the bottom`;
    return {
      key: `${place} ${reworded?.key ?? words.join()}`,
      gist: `${reworded?.gist ?? words.join(', ')} in ${place}`,
    };
  });
  const whole = [size && `size ${size}`, cursor && `cursor ${cursor}`].filter((words) => words !== undefined);
  return {
    key: [...parts.map(({ key }) => key), ...whole].join('\n'),
    gist: [...parts.map(({ gist }) => gist), ...whole].join('; '),
  };
}

export function likenessOf({ path, before, after }: GoldenChange, review: ChangeReview): Likeness {
  const { kind, beforeScreen, afterScreen, headline, details } = review;
  if (beforeScreen && afterScreen) return screenLikeness(beforeScreen, afterScreen);
  const isEdit = before !== undefined && after !== undefined;
  const gist = (isEdit && details.join('; ')) || headline;
  // The details of guards say all that changed. Anything else must match in full.
  return { key: JSON.stringify(kind === 'guards' && isEdit ? details : [path, before, after]), gist };
}
