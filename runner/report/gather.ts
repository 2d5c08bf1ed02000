import { lstatSync, realpathSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { LAST_PASSED_FOLDER, TRACE_FILE } from '../../shared/artifacts/names.ts';
import type { ReportRun } from '../../shared/report.ts';
import type { Status } from '../../shared/trace/events.ts';
import { UsageError } from '../errors.ts';
import { displayPath, isInside, portablePath } from '../paths.ts';
import { homeOf, readSavedRun, runFolders, UNREADABLE_RUN } from '../store/saved-runs.ts';

export interface FoundRun extends Omit<ReportRun, 'pack' | 'lastPassed' | 'leftOut'> {
  folder: string;
  lastPassedFolder?: string;
}

const STATUS_ORDER: Status[] = ['FAILED', 'BLOCKED', 'PASSED', 'SKIPPED'];
const { compare } = new Intl.Collator('en', { numeric: true });

/** Neither the folder nor its trace may be a link. */
function holdsRun(folder: string): boolean {
  const stats = (path: string) => lstatSync(path, { throwIfNoEntry: false });
  return Boolean(stats(folder)?.isDirectory() && stats(join(folder, TRACE_FILE))?.isFile());
}

function describeRun(root: string, folder: string): FoundRun {
  const saved = readSavedRun(folder);
  if (!saved) {
    const name = portablePath(root, folder) || basename(root);
    return { folder, name, group: name, ...UNREADABLE_RUN };
  }
  const { header, ...outcome } = saved;
  const { name, variant, batch } = header;
  const kept = join(homeOf({ folder, variant }), LAST_PASSED_FOLDER);
  const compares = saved.status !== 'PASSED' && isInside(root, kept) && holdsRun(kept);
  return { ...outcome, name, variant, group: `${batch} ${name}`, lastPassedFolder: compares ? kept : undefined };
}

/** The runs at and below some folders, each once, with the failures first. */
export function gatherRuns(folders: string[]): FoundRun[] {
  const runs = new Map<string, FoundRun>();
  for (const given of folders) {
    if (!statSync(given, { throwIfNoEntry: false })?.isDirectory())
      throw new UsageError(`${displayPath(given)}: no such folder`);
    const root = realpathSync(given);
    const origin = folders.length > 1 ? displayPath(resolve(given)) : undefined;
    for (const folder of runFolders(root).filter(holdsRun)) runs.set(folder, { ...describeRun(root, folder), origin });
  }
  const rank = ({ status }: FoundRun): number => STATUS_ORDER.indexOf(status);
  return [...runs.values()].sort((a, b) => rank(a) - rank(b) || compare(a.name, b.name) || compare(a.folder, b.folder));
}
