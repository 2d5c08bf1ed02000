import { send } from '../app/bridge.ts';
import { useCommands } from '../ui/commands.ts';
import { shownEntries } from './listing.ts';
import { statusOf } from './status.ts';
import { projectListing, runScenarios, useProject } from './store.ts';

export const RUN_COMMANDS = {
  all: { id: 'run-all', title: 'Run all', shortcut: 'Mod+Shift+R' },
  failed: { id: 'run-failed', title: 'Run failed', shortcut: 'Mod+Shift+F' },
  stop: { id: 'stop', title: 'Stop', shortcut: 'Mod+.' },
  watch: { id: 'watch', title: 'Watch for changes', shortcut: 'Mod+Shift+W' },
};

function runShown(): void {
  const state = projectListing.getState();
  const shown = shownEntries(state);
  runScenarios({ ids: shown.length < state.entries.length ? shown.map(({ id }) => id) : undefined });
}

export function useFailedCount(): number {
  return projectListing(({ entries }) => entries.filter((entry) => statusOf(entry) === 'FAILED').length);
}

function runFailed(): void {
  const failed = projectListing.getState().entries.filter((entry) => statusOf(entry) === 'FAILED');
  runScenarios({ ids: failed.map(({ id }) => id) });
}

/** These work from every view. */
export function useProjectCommands(): void {
  const closed = useProject(({ project }) => !project);
  const running = useProject(({ progress }) => progress !== undefined);
  const watching = useProject((state) => state.watching);
  const failed = useFailedCount();
  const { all, stop, watch } = RUN_COMMANDS;
  useCommands(
    [
      { ...all, disabled: closed, run: runShown },
      { ...RUN_COMMANDS.failed, disabled: failed === 0, run: runFailed },
      { ...stop, disabled: !running, run: () => send('project:stop') },
      {
        ...watch,
        title: watching ? 'Stop watching' : watch.title,
        disabled: closed,
        run: () => send('project:watch', !watching),
      },
      {
        id: 'refresh',
        title: 'Reload the scenarios',
        shortcut: 'F5',
        disabled: closed,
        run: () => send('project:refresh', {}),
      },
    ].map((command) => ({ ...command, group: 'Run', inFields: true })),
  );
}
