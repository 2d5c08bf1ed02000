import { closeSync, openSync, readSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { PENDING_FILE, RAW_FILE, TRACE_FILE, VIDEO_FILE } from '../../shared/artifacts/names.ts';
import { PACK_BLOCK_BYTES, type Pack } from '../../shared/report.ts';
import { formatSize } from '../../shared/text.ts';
import { filesOfRun } from '../store/saved-runs.ts';

const MB = 1024 * 1024;
/** The workbench needs these two whole. A browser takes seconds to load a page that holds more. */
const MAX_RECORD_BYTES = 64 * MB;
const MAX_FILE_BYTES = 16 * MB;
/** These repeat raw.bin in other forms, and their viewer shows no more than this. */
const MAX_COPY_BYTES = 128 * 1024;
const COPIES = ['visible-controls.normalized.txt', 'recording.cast'];
/** Half the time of the default level, for a tenth more bytes. */
const GZIP_LEVEL = 3;

const compress = promisify(gzip);

/** All of a run, only what replays it, or only what says how it ended. */
export type Detail = 'all' | 'replay' | 'verdict';

function limitOf(path: string, detail: Detail): number {
  if (path === TRACE_FILE || (path === RAW_FILE && detail !== 'verdict')) return MAX_RECORD_BYTES;
  if (path === VIDEO_FILE || (detail !== 'all' && path !== PENDING_FILE)) return 0;
  return COPIES.includes(path) ? MAX_COPY_BYTES : MAX_FILE_BYTES;
}

export async function packRun(folder: string, detail: Detail, skip: string): Promise<Pack> {
  let length = 0;
  const files = filesOfRun(folder)
    .filter(({ path }) => join(folder, path) !== skip)
    // The trace is what opens a run, so it comes first and shares its block with the small files.
    .sort((a, b) => Number(b.path === TRACE_FILE) - Number(a.path === TRACE_FILE) || a.size - b.size)
    .map(({ path, size }) => {
      const file = { path, size, start: length, kept: Math.min(size, limitOf(path, detail)) };
      length += file.kept;
      return file;
    });
  const bytes = Buffer.alloc(length);
  for (const { path, start, kept } of files) {
    const fd = openSync(join(folder, path), 'r');
    try {
      readSync(fd, bytes, start, kept, 0);
    } finally {
      closeSync(fd);
    }
  }
  const blocks = Array.from({ length: Math.ceil(length / PACK_BLOCK_BYTES) }, async (_, index) => {
    const block = bytes.subarray(index * PACK_BLOCK_BYTES, (index + 1) * PACK_BLOCK_BYTES);
    return (await compress(block, { level: GZIP_LEVEL })).toString('base64');
  });
  return { files, blocks: await Promise.all(blocks) };
}

export function describeLeftOut({ files }: Pack, detail: Detail): string | undefined {
  if (detail === 'verdict') return "only this run's trace, with its captures";
  // The viewer of a copy says by itself that it shows only the start.
  const cut = files.filter(({ path, size, kept }) => kept < size && !COPIES.includes(path));
  const parts = cut.map(({ path, kept }) =>
    kept > 0 ? `only the first ${formatSize(kept)} of ${path}` : `no ${path}`,
  );
  return parts.join(', and ') || undefined;
}
