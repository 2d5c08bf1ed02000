import { Eye, FilePlus2, Play, RotateCcw, Square } from 'lucide-react';
import { FirstScenario } from '../app/FirstScenario.tsx';
import { Button, IconButton } from '../ui/Button.tsx';
import { runCommand } from '../ui/commands.ts';
import { EmptyState } from '../ui/States.tsx';
import { withShortcut } from '../ui/shortcut.ts';
import { Explorer } from './Explorer.tsx';
import { shownEntries } from './listing.ts';
import { RUN_COMMANDS, useFailedCount } from './project-commands.ts';
import { ScenarioPane } from './ScenarioPane.tsx';
import { projectListing, runScenarios, useProject } from './store.ts';

function ProjectToolbar() {
  const running = useProject(({ progress }) => progress !== undefined);
  const watching = useProject((state) => state.watching);
  const total = projectListing(({ entries }) => entries.length);
  const shown = projectListing((state) => shownEntries(state).length);
  const failed = useFailedCount();
  const bind = ({ id, title, shortcut }: (typeof RUN_COMMANDS)['all']) => ({
    label: title,
    shortcut,
    onClick: () => runCommand(id),
  });
  const { label, shortcut, onClick } = bind(RUN_COMMANDS.all);
  return (
    <div className="toolbar">
      <Button
        variant="primary"
        icon={Play}
        title={withShortcut(label, shortcut)}
        disabled={shown === 0}
        onClick={onClick}
      >
        {shown < total ? `Run ${shown} shown` : label}
      </Button>
      <span className="spacer" />
      <IconButton icon={RotateCcw} disabled={failed === 0} {...bind(RUN_COMMANDS.failed)} />
      <IconButton icon={Square} disabled={!running} {...bind(RUN_COMMANDS.stop)} />
      <IconButton icon={Eye} pressed={watching} {...bind(RUN_COMMANDS.watch)} />
    </div>
  );
}

function NoScenarios() {
  const name = useProject(({ project }) => project?.name);
  const actions = (
    <>
      <Button variant="primary" onClick={() => runCommand('view-recorder')}>
        Record a scenario
      </Button>
      <Button onClick={() => runCommand('refresh')}>Look again</Button>
      <Button onClick={() => runCommand('open-project')}>Open another project…</Button>
    </>
  );
  return (
    <EmptyState icon={FilePlus2} tone="accent" title={`${name} has no scenarios yet`} actions={actions}>
      <FirstScenario />
    </EmptyState>
  );
}

export function ProjectView() {
  const empty = projectListing(({ entries }) => entries.length === 0);
  if (empty) return <NoScenarios />;
  return (
    <Explorer listing={projectListing} toolbar={<ProjectToolbar />} onRun={(ids) => runScenarios({ ids })}>
      {(entry) => <ScenarioPane entry={entry} />}
    </Explorer>
  );
}
