import { joinBytes } from '../keys/bytes.ts';
import { CR, LF } from './syntax.ts';

export type ReadRaw = (from: number, to: number) => Promise<Uint8Array>;

export interface Pattern {
  bytes: Uint8Array;
  /** A byte that must not come just before it. */
  notAfter?: number;
}

export const BARE_LF: Pattern = { bytes: Uint8Array.of(LF), notAfter: CR };

const BLOCK_BYTES = 1024 * 1024;
const NAMED: Record<string, number> = {
  '\\e': 0x1b,
  '\\r': CR,
  '\\n': LF,
  '\\t': 9,
  '\\a': 7,
  '\\\\': 0x5c,
  '⇥': 9,
  '␡': 0x7f,
};
const CONTROL_PICTURES = 0x2400;

/** Text as typed, in which `\e`, `\r`, `\n`, `\t`, `\a`, `\xNN` and pictures such as ␛ stand for their bytes. */
export function parsePattern(query: string): Pattern {
  const parts = query.split(/(\\x[0-9a-fA-F]{2}|\\[ernta\\]|[␀-␟␡⇥])/).map((part, index) => {
    if (index % 2 === 0) return new TextEncoder().encode(part);
    const code = part.length > 1 ? Number.parseInt(part.slice(2), 16) : part.charCodeAt(0) - CONTROL_PICTURES;
    return Uint8Array.of(NAMED[part] ?? code);
  });
  return { bytes: joinBytes(parts) };
}

/** The first or the last match that begins from `from` and before `to`, as indexes of the block. */
function findInBlock(block: Uint8Array, from: number, to: number, { bytes, notAfter = -1 }: Pattern, last: boolean) {
  const step = last ? -1 : 1;
  for (let at = last ? to - 1 : from; at >= from && at < to; at += step) {
    if (block[at] !== bytes[0]) continue;
    let same = 1;
    while (same < bytes.length && block[at + same] === bytes[same]) same++;
    if (same === bytes.length && block[at - 1] !== notAfter) return at;
  }
  return undefined;
}

async function findInRange(read: ReadRaw, from: number, to: number, pattern: Pattern, last: boolean) {
  const blocks = Math.ceil((to - from) / BLOCK_BYTES);
  for (let index = 0; index < blocks; index++) {
    const start = from + (last ? blocks - 1 - index : index) * BLOCK_BYTES;
    const end = Math.min(to, start + BLOCK_BYTES);
    const base = Math.max(0, start - 1);
    const block = await read(base, end + pattern.bytes.length);
    const found = findInBlock(block, start - base, Math.min(end - base, block.length), pattern, last);
    if (found !== undefined) return base + found;
    if (!last && block.length < end - base) break;
  }
  return undefined;
}

/** The offset of the next match after an offset, or of the one before it. It goes round at either end. */
export async function searchOutput(
  read: ReadRaw,
  length: number,
  pattern: Pattern,
  { from, backwards = false }: { from: number; backwards?: boolean },
): Promise<number | undefined> {
  if (pattern.bytes.length === 0) return undefined;
  const split = backwards ? Math.max(0, from) : from + 1;
  const before = () => findInRange(read, 0, split, pattern, backwards);
  const after = () => findInRange(read, split, length, pattern, backwards);
  return backwards ? ((await before()) ?? after()) : ((await after()) ?? before());
}
