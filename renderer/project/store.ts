import { create } from 'zustand';
import type { Input } from '../../shared/ipc.ts';
import type { OpenedRuns, Progress } from '../../shared/listing.ts';
import { call, listen, send } from '../app/bridge.ts';
import { createListing, EMPTY_LISTING, setEntries } from './listing.ts';

interface ProjectState {
  project?: { folder: string; name: string };
  progress?: Progress;
  watching: boolean;
  opened?: OpenedRuns;
}

export const useProject = create<ProjectState>(() => ({ watching: false }));
export const projectListing = createListing();
export const openedListing = createListing();

listen('open:project', ({ select, ...project }) => {
  if (project.folder !== useProject.getState().project?.folder) {
    useProject.setState({ project });
    projectListing.setState(EMPTY_LISTING);
  }
  if (select) projectListing.setState({ selected: select, chosen: true });
});

listen('project:update', ({ ids, changed, progress, watching }) => {
  useProject.setState({ progress, watching });
  if (!ids && changed.length === 0) return;
  const byId = new Map([...projectListing.getState().entries, ...changed].map((entry) => [entry.id, entry]));
  const order = ids ?? projectListing.getState().entries.map(({ id }) => id);
  setEntries(
    projectListing,
    order.flatMap((id) => byId.get(id) ?? []),
  );
});

listen('open:runs', (opened) => {
  useProject.setState({ opened });
  openedListing.setState(EMPTY_LISTING);
  setEntries(openedListing, opened.entries ?? []);
});

/** One scenario is watched as it runs. Of several, the first to fail comes to the front. */
export function runScenarios(request: Input<'project:run'>): void {
  const [only, another] = request.ids ?? [];
  projectListing.setState(only && !another ? { selected: only, chosen: true } : { chosen: false });
  send('project:run', request);
}

/** Rejects if the file no longer holds `base`. */
export async function saveAndRun(id: string, text: string, base: string): Promise<void> {
  await call('scenario:save', { id, text, base });
  runScenarios({ ids: [id] });
}
