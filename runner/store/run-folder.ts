import { closeSync, existsSync, mkdirSync, openSync, readSync, renameSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import {
  CAPTURES_FOLDER,
  FRAME_FILES,
  LOG_FILE,
  PENDING_FILE,
  RUN_FILES,
  TRACE_FILE,
  VIDEO_FILE,
  WINDOW_FILE,
} from '../../shared/artifacts/names.ts';
import { TRACE_FORMAT } from '../../shared/trace/events.ts';
import { listIfPresent, readIfPresent, rmdir, unlink } from '../files.ts';

const TOP_FILES = new Set<string>([...RUN_FILES, WINDOW_FILE, VIDEO_FILE, PENDING_FILE, LOG_FILE]);
const CAPTURE_FILES = new Set<string>([...FRAME_FILES, WINDOW_FILE]);
const TRACE_START = `{"format":"${TRACE_FORMAT}"`;

/** A trace that a full disk cut short, even to nothing, is ours too. */
function holdsOurTrace(folder: string): boolean {
  if (!existsSync(join(folder, TRACE_FILE))) return false;
  const fd = openSync(join(folder, TRACE_FILE), 'r');
  const start = Buffer.alloc(TRACE_START.length);
  const length = readSync(fd, start);
  closeSync(fd);
  return (
    TRACE_START.startsWith(start.toString('latin1', 0, length)) &&
    (length === start.length || artifactsIn(folder).length === 1)
  );
}

/** The paths in a folder that have an artifact's name. The trace is last, since it is what marks the others as ours. */
function artifactsIn(folder: string): string[] {
  const named = (inner: string, names: Set<string>): string[] =>
    listIfPresent(join(folder, inner)).flatMap(({ name }) => (names.has(name) ? join(inner, name) : []));
  const captures = listIfPresent(join(folder, CAPTURES_FOLDER));
  return [
    ...captures.flatMap((entry) =>
      entry.isDirectory() ? named(join(CAPTURES_FOLDER, entry.name), CAPTURE_FILES) : [],
    ),
    ...named('', TOP_FILES).sort((a, b) => Number(a === TRACE_FILE) - Number(b === TRACE_FILE)),
  ];
}

/** A finished run lists its files, so one that was added later is known even if it has an artifact's name. */
function writtenBy(folder: string): (path: string) => boolean {
  const [, listed] =
    /^artifacts\t(.*trace\.jsonl.*)\r?\n/m.exec(readIfPresent(join(folder, 'manifest.tsv')) ?? '') ?? [];
  return (path) => !listed || `,${listed},${PENDING_FILE},`.includes(`,${path.replaceAll(sep, '/')},`);
}

/** Makes a folder for one run. It refuses one in which that would overwrite files that are not ours. */
export function prepareRunFolder(folder: string): void {
  const [foreign] = artifactsIn(folder);
  if (foreign)
    throw new Error(`${join(folder, foreign)} was not written by ttyproof; move it, or choose another --out`);
  mkdirSync(folder, { recursive: true });
}

/**
 * Takes a run's own files out of a folder: to `destination` if that has no artifacts, or else for good. Whatever else is
 * there stays. Returns the folders that may now be empty, innermost first.
 */
export async function vacate(folder: string, destination?: string): Promise<string[]> {
  if (!holdsOurTrace(folder)) return [];
  const paths = artifactsIn(folder).filter(writtenBy(folder));
  const inner = [...new Set(paths.map(dirname))];
  if (destination && artifactsIn(destination).length === 0) {
    for (const path of inner) mkdirSync(join(destination, path), { recursive: true });
    for (const path of paths) renameSync(join(folder, path), join(destination, path));
  } else {
    // Freeing a file's blocks waits for the disk, which must not hold up the other runs.
    await Promise.all(paths.slice(0, -1).map((path) => unlink(join(folder, path))));
    await unlink(join(folder, TRACE_FILE));
  }
  return [...inner.filter((name) => name !== '.'), CAPTURES_FOLDER, '.'].map((path) => join(folder, path));
}

export async function removeEmptyFolders(folders: string[]): Promise<void> {
  for (const folder of folders) await rmdir(folder).catch(() => {});
}
