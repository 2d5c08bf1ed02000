import type { Landmarks } from '../../../shared/playback/landmarks.ts';
import { countWhile } from '../../../shared/sorted.ts';
import type { Token } from '../../../shared/stream/tokens.ts';
import type { RunSource } from '../source.ts';
import { REACH_BYTES, readTokens } from './read-tokens.ts';

/** A piece of output, or a keystroke that was sent there. `order` sorts the rows of any two reads alike. */
export type ByteRow = { order: number } & ({ token: Token; key?: undefined } | { key: number; token?: undefined });

export async function readRows(source: RunSource, { run }: Landmarks, around: number): Promise<ByteRow[]> {
  const { keystrokes } = run;
  const keysBefore = (offset: number): number => countWhile(keystrokes, (keystroke) => keystroke.offset < offset);
  const near = keystrokes.slice(keysBefore(around - REACH_BYTES), keysBefore(around + REACH_BYTES));
  const tokens = await readTokens(source, around, new Set(near.map(({ offset }) => offset)));
  const rows: ByteRow[] = tokens.map((token) => ({ token, order: token.offset }));
  const last = tokens.at(-1);
  const end = last ? last.offset + last.bytes.length : 0;
  for (let key = keysBefore(tokens[0]?.offset ?? 0); (keystrokes[key]?.offset ?? Infinity) <= end; key++)
    rows.push({ key, order: (keystrokes[key]?.offset ?? 0) - 1 + (key + 1) / (keystrokes.length + 1) });
  return rows.sort((a, b) => a.order - b.order);
}
