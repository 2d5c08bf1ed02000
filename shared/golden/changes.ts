import { describeDiff, screenSignature } from '../screen/compare.ts';
import type { Snapshot } from '../screen/snapshot.ts';
import { count, quote, trimLines } from '../text.ts';
import { NewerFormatError } from '../trace/codec.ts';
import { describeGuards, guardChanges, parseGuards } from './guards.ts';
import { type GoldenItem, goldenItem } from './layout.ts';
import { parseScreen } from './screen-file.ts';

/** One file of a golden folder. Without `before` it is new, and without `after` it would be removed. */
export interface GoldenChange {
  path: string;
  before?: string;
  after?: string;
}

export interface ChangeReview extends GoldenItem {
  /** What happened to it, as a sentence without its end. */
  headline: string;
  details: string[];
  /** False for a guard that only became stricter: it can be accepted, but fails nothing. */
  fails: boolean;
  /** A later release wrote the golden, so it must not be overwritten. */
  newer?: boolean;
  beforeScreen?: Snapshot;
  afterScreen?: Snapshot;
}

function describeLines(before: string, after: string): string[] {
  const [old, fresh] = [before.split('\n'), after.split('\n')];
  const first = old.findIndex((line, index) => line !== fresh[index]);
  const at = first < 0 ? old.length : first;
  const grown = old.length === fresh.length ? [] : [`${count(old.length - 1, 'line')} → ${fresh.length - 1}`];
  return [`line ${at + 1}: ${quote(old[at] ?? '', 100)} → ${quote(fresh[at] ?? '', 100)}`, ...grown];
}

function compareContents(item: GoldenItem, before: string, after: string): Partial<ChangeReview> | undefined {
  if (item.kind === 'guards') {
    const changes = guardChanges(parseGuards(before), parseGuards(after));
    const fails = changes.some((change) => change.loosens);
    const details = changes.toSorted((a, b) => Number(b.loosens) - Number(a.loosens)).map((change) => change.words);
    return changes.length > 0
      ? { headline: `a guard was ${fails ? 'loosened' : 'tightened'}`, details, fails }
      : undefined;
  }
  if (item.kind === 'artifact') {
    const [old, fresh] = [trimLines(before), trimLines(after)];
    return old === fresh ? undefined : { details: describeLines(old, fresh) };
  }
  const [beforeScreen, afterScreen] = [parseScreen(before), parseScreen(after)];
  if (screenSignature(beforeScreen) === screenSignature(afterScreen)) return undefined;
  return { details: describeDiff(beforeScreen, afterScreen), beforeScreen, afterScreen };
}

/** What a change amounts to, or undefined if the two sides mean the same. */
export function reviewChange({ path, before, after }: GoldenChange): ChangeReview | undefined {
  const item = goldenItem(path);
  if (!item || before === after) return undefined;
  const review: ChangeReview = { ...item, headline: `${item.label} differs from its golden`, details: [], fails: true };
  try {
    if (item.kind === 'screen' && after !== undefined) review.afterScreen = parseScreen(after);
    if (before !== undefined && after !== undefined) {
      const difference = compareContents(item, before, after);
      return difference && { ...review, ...difference };
    }
    if (after !== undefined) {
      const details = item.kind === 'guards' ? [describeGuards(parseGuards(after))] : [];
      return { ...review, headline: `missing golden for ${item.label}`, details };
    }
    const beforeScreen = item.kind === 'screen' ? parseScreen(before as string) : undefined;
    return { ...review, headline: `the golden for ${item.label} is no longer checked`, beforeScreen };
  } catch (error) {
    return {
      ...review,
      headline: `the golden ${path} cannot be read`,
      details: [(error as Error).message],
      newer: error instanceof NewerFormatError,
    };
  }
}
