import { structuredPatch } from 'diff';
import { showControls } from '../text.ts';
import type { GoldenChange } from './changes.ts';

/** Texts that differ in more lines than this have nothing in common worth the wait. */
const MAX_EDITS = 2000;

/** A change as the lines of a unified diff, safe to print. Tabs are kept, for the tables. */
export function lineDiff({ before = '', after = '' }: GoldenChange): string[] {
  const hunks = structuredPatch('', '', before, after, '', '', { context: 2, maxEditLength: MAX_EDITS })?.hunks ?? [];
  return hunks
    .flatMap((hunk) => [`@@ line ${hunk.oldStart}`, ...hunk.lines])
    .map((line) => line.split('\t').map(showControls).join('\t'));
}
