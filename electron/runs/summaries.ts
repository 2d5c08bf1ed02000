import { basename } from 'node:path';
import { isInside, portablePath } from '../../runner/paths.ts';
import { homeOf, readSavedRun, type SavedRun, UNREADABLE_RUN } from '../../runner/store/saved-runs.ts';
import { newEntry, type RunSummary, type ScenarioEntry } from '../../shared/listing.ts';
import { mapInSlices } from '../slices.ts';

const compare = (a: string, b: string): number => a.localeCompare(b, 'en', { numeric: true });

export function summarize({ folder, header, ...outcome }: Omit<SavedRun, 'status'> & Pick<RunSummary, 'status'>) {
  return { id: `${header.startedAt} ${folder}`, folder, variant: header.variant, ...outcome } satisfies RunSummary;
}

export function inOrder(runs: RunSummary[]): RunSummary[] {
  return runs.toSorted((a, b) => compare(a.folder, b.folder));
}

/** The runs below a folder, by scenario. A scenario that ran on several machines is listed once for each. */
export async function listRuns(root: string, folders: string[]): Promise<ScenarioEntry[]> {
  const entries = new Map<string, ScenarioEntry>();
  await mapInSlices(folders, (folder) => {
    const saved = readSavedRun(folder);
    // The window says what is wrong with it when it is chosen.
    const run: RunSummary = saved ? summarize(saved) : { id: folder, folder, ...UNREADABLE_RUN };
    const id = homeOf(run);
    const name = (isInside(root, id) && portablePath(root, id)) || saved?.header.name || basename(root);
    const runs = inOrder([...(entries.get(id)?.runs ?? []), run]);
    const description = saved?.header.description;
    entries.set(id, { ...newEntry(id, name), known: true, description, runs });
  });
  return [...entries.values()].sort((a, b) => compare(a.name, b.name));
}
