import { closeSync, fstatSync, lstatSync, openSync, readFileSync, readSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { CAPTURES_FOLDER, LAST_PASSED_FOLDER, TRACE_FILE } from '../../shared/artifacts/names.ts';
import { decodeEvent, decodeHeader, decodeTrace } from '../../shared/trace/codec.ts';
import type { Status, TraceHeader } from '../../shared/trace/events.ts';
import type { Run } from '../../shared/trace/run.ts';
import { listIfPresent } from '../files.ts';

/** What the first and the last line of a trace say. */
export interface SavedRun {
  folder: string;
  header: TraceHeader;
  status: Status;
  reason: string;
  durationMs: number;
}

export const UNREADABLE_RUN = { status: 'FAILED', reason: 'its trace cannot be read', durationMs: 0 } as const;
export const CUT_SHORT = 'the run was cut short';

const BLOCK_BYTES = 64 * 1024;
/** A header holds a scenario of up to 1 MB twice over, escaped. */
const MAX_HEADER_BYTES = 16 * 1024 * 1024;

function readText(fd: number, position: number, length: number): string {
  const bytes = Buffer.allocUnsafe(length);
  return bytes.toString('utf8', 0, readSync(fd, bytes, 0, length, position));
}

/** Undefined if the folder holds no trace that we can read. */
export function readSavedRun(folder: string): SavedRun | undefined {
  let fd: number | undefined;
  try {
    fd = openSync(join(folder, TRACE_FILE), 'r');
    const { size } = fstatSync(fd);
    let head = readText(fd, 0, Math.min(size, BLOCK_BYTES));
    if (!head.includes('\n')) head = readText(fd, 0, Math.min(size, MAX_HEADER_BYTES));
    const tail = (size <= BLOCK_BYTES ? head : readText(fd, size - BLOCK_BYTES, BLOCK_BYTES)).trimEnd();
    const last = decodeEvent(tail.slice(tail.lastIndexOf('\n') + 1));
    const { status, reason } = last?.type === 'verdict' ? last : { status: 'FAILED' as const, reason: CUT_SHORT };
    return {
      folder,
      header: decodeHeader(head.slice(0, head.indexOf('\n'))),
      status,
      reason,
      durationMs: last?.time ?? 0,
    };
  } catch {
    return undefined;
  } finally {
    if (fd !== undefined) closeSync(fd);
  }
}

export function readRun(folder: string): Run {
  return decodeTrace(readFileSync(join(folder, TRACE_FILE), 'utf8'));
}

type Enters = (name: string) => boolean;

/** Visits a folder and those below it, and gives each that has a trace. It gives undefined for the others, to pause at. */
export function* visitRunFolders(folder: string, enters: Enters): Generator<string | undefined> {
  const entries = listIfPresent(folder);
  // A folder may come from anywhere: a link could lead out of it, and reading a FIFO would never end.
  const isRun = entries.some((entry) => entry.name === TRACE_FILE && entry.isFile());
  yield isRun ? folder : undefined;
  for (const { name } of entries.filter((entry) => entry.isDirectory() && enters(entry.name))) {
    if (name !== LAST_PASSED_FOLDER && name !== 'node_modules' && !(isRun && name === CAPTURES_FOLDER))
      yield* visitRunFolders(join(folder, name), enters);
  }
}

/** The folders with a trace, at or below a folder, without the last passing runs that are kept beside them. */
export function runFolders(folder: string, enters: Enters = () => true): string[] {
  return [...visitRunFolders(folder, enters)].filter((found) => found !== undefined);
}

/** Of each scenario, the runs that its latest command made: one, or one for each repeat and host. */
export function latestRuns(folders: string[]): Map<string, SavedRun[]> {
  const runs = folders.flatMap((folder) => readSavedRun(folder) ?? []);
  const latest = new Map<string, SavedRun[]>();
  for (const run of runs.sort((a, b) => (a.header.startedAt < b.header.startedAt ? 1 : -1))) {
    const group = latest.get(run.header.file);
    if (!group) latest.set(run.header.file, [run]);
    else if (group[0]?.header.batch === run.header.batch) group.unshift(run);
  }
  return latest;
}

/** The folder that a run shares with its scenario's other hosts and repeats. */
export function homeOf({ folder, variant }: { folder: string; variant?: string }): string {
  const isBelowHome = variant !== undefined && folder.replaceAll('\\', '/').endsWith(`/${variant}`);
  return isBelowHome ? resolve(folder, ...variant.split('/').map(() => '..')) : folder;
}

/** A run's own regular files: other folders in it belong to other runs, and a link could lead anywhere. */
export function filesOfRun(folder: string, inner = ''): { path: string; size: number }[] {
  return listIfPresent(join(folder, inner)).flatMap((entry) => {
    const path = inner + entry.name;
    const holdsCaptures = path === CAPTURES_FOLDER || inner === `${CAPTURES_FOLDER}/`;
    if (entry.isDirectory()) return holdsCaptures ? filesOfRun(folder, `${path}/`) : [];
    const stats = entry.name.startsWith('.') ? undefined : lstatSync(join(folder, path), { throwIfNoEntry: false });
    return stats?.isFile() ? { path, size: stats.size } : [];
  });
}
