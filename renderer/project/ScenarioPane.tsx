import { AppWindow, CircleDot, Play, Repeat } from 'lucide-react';
import { useEffect, useMemo, useState } from 'react';
import type { ScenarioEntry } from '../../shared/listing.ts';
import { call, send } from '../app/bridge.ts';
import { recordFrom } from '../recorder/record-from.ts';
import { reviewScenario } from '../review/decisions.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { useCommands } from '../ui/commands.ts';
import { Loading } from '../ui/States.tsx';
import { withShortcut } from '../ui/shortcut.ts';
import type { WorkbenchActions } from '../workbench/source.ts';
import { NativeDialog, RepeatDialog } from './RunDialogs.tsx';
import { RunPane } from './RunPane.tsx';
import { runScenarios, saveAndRun } from './store.ts';
import { Unrun } from './Unrun.tsx';

const RUN = { title: 'Run this scenario', shortcut: 'Mod+R' };
const NATIVE = { title: 'Run in a native window…', shortcut: 'Mod+Shift+N' };
const REPEAT = { title: 'Run repeatedly…', shortcut: 'Mod+Shift+E' };
const REVEAL = { title: 'Show the scenario in its folder', shortcut: 'Mod+Shift+S' };

function actionsFor(id: string, hasPending: boolean): WorkbenchActions {
  return {
    readScenario: () => call('scenario:read', { id }),
    saveAndRerun: (text, base) => saveAndRun(id, text, base),
    recordFrom: (stepCount) => recordFrom(id, stepCount),
    reviewGoldens: hasPending ? () => reviewScenario(id) : undefined,
  };
}

/** One scenario of the project: its latest run, or why it has none. */
export function ScenarioPane({ entry }: { entry: ScenarioEntry }) {
  const { id, known, issues, unrun, activity, runs } = entry;
  const [dialog, setDialog] = useState<'native' | 'repeat'>();
  const hasPending = entry.pending.length > 0;
  const actions = useMemo(() => actionsFor(id, hasPending), [id, hasPending]);
  // In a large project, the one that is looked at does not wait for its turn.
  useEffect(() => {
    if (!known) send('project:refresh', { ids: [id] });
  }, [id, known]);

  const disabled = issues.length > 0 || activity !== undefined;
  const start = (): void => runScenarios({ ids: [id] });
  const reveal = (): void => send('scenario:reveal', { id });
  const close = (): void => setDialog(undefined);
  useCommands([
    { id: 'run-one', group: 'Run', ...RUN, inFields: true, disabled, run: start },
    { id: 'run-native', group: 'Run', ...NATIVE, disabled, run: () => setDialog('native') },
    { id: 'run-repeat', group: 'Run', ...REPEAT, disabled, run: () => setDialog('repeat') },
    { id: 'reveal-scenario', group: 'File', ...REVEAL, run: reveal },
  ]);
  const labelled = ({ title, shortcut }: typeof RUN) => ({ label: title, shortcut });
  const controls = (
    <div className="run-controls">
      <IconButton icon={CircleDot} label="Record more steps" disabled={disabled} onClick={() => recordFrom(id)} />
      <IconButton icon={Repeat} {...labelled(REPEAT)} disabled={disabled} onClick={() => setDialog('repeat')} />
      <IconButton icon={AppWindow} {...labelled(NATIVE)} disabled={disabled} onClick={() => setDialog('native')} />
      <Button icon={Play} title={withShortcut(RUN.title, RUN.shortcut)} disabled={disabled} onClick={start}>
        Run
      </Button>
    </div>
  );
  if (!known) return <Loading label="Reading the scenario" />;
  return (
    <div className="pane">
      {runs.length > 0 && issues.length === 0 && !unrun ? (
        <RunPane runs={runs} scenarioId={id} actions={actions} controls={controls} />
      ) : (
        <Unrun entry={entry} controls={controls} />
      )}
      {dialog === 'native' && <NativeDialog id={id} onClose={close} />}
      {dialog === 'repeat' && <RepeatDialog id={id} onClose={close} />}
    </div>
  );
}
