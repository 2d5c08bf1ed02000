import { joinBytes } from '../keys/bytes.ts';
import { countWhile } from '../sorted.ts';
import type { ReadRaw } from '../stream/search.ts';

/** What a window can spare. Of a longer run it keeps the end, where the failure is. */
const KEPT_BYTES = 128 * 1024 * 1024;

/**
 * Keeps the output as it is read from start to end, which the index does. A seek then needs no round trip to where the
 * bytes are stored, and is drawn in the same frame as the click that asked for it.
 */
export function keepOutput(read: ReadRaw, limit = KEPT_BYTES): ReadRaw {
  const pieces: { start: number; bytes: Uint8Array }[] = [];
  let end = 0;
  return async (from, to) => {
    const first = countWhile(pieces, ({ start }) => start <= from) - 1;
    if (first >= 0 && to <= end) {
      const last = countWhile(pieces, ({ start }) => start < to);
      const parts = pieces.slice(first, last);
      return joinBytes(parts.map(({ start, bytes }) => bytes.subarray(Math.max(0, from - start), to - start)));
    }
    const bytes = await read(from, to);
    if (from <= end && end < from + bytes.length) {
      pieces.push({ start: end, bytes: bytes.subarray(end - from) });
      end = from + bytes.length;
      const tooOld = countWhile(pieces, ({ start }) => end - start > limit);
      pieces.splice(0, tooOld);
    }
    return bytes;
  };
}
