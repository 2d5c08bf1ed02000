import { lastWhile } from '../../../shared/sorted.ts';
import { firstBoundary, type Token, tokenize } from '../../../shared/stream/tokens.ts';
import type { RunSource } from '../source.ts';

/** How far to each side of an offset we read: thousands of rows, and quick to split. */
export const REACH_BYTES = 16 * 1024;

/** The tokens around an offset. Text is also cut at `cuts`. */
export async function readTokens(source: RunSource, around: number, cuts?: ReadonlySet<number>): Promise<Token[]> {
  const from = Math.max(0, around - REACH_BYTES);
  const to = around + REACH_BYTES;
  const bytes = await source.readRaw(from, to);
  const start = from === 0 ? 0 : firstBoundary(bytes.subarray(0, REACH_BYTES / 2));
  const tokens = tokenize(bytes.subarray(start), from + start, cuts);
  // The last may be only the start of a token.
  return to < source.run.length && tokens.length > 1 ? tokens.slice(0, -1) : tokens;
}

export async function readTokenAt(source: RunSource, offset: number): Promise<Token | undefined> {
  return lastWhile(await readTokens(source, offset), (token) => token.offset <= offset);
}
