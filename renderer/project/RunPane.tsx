import { type ReactNode, useEffect, useMemo, useRef } from 'react';
import type { RunSummary } from '../../shared/listing.ts';
import { send } from '../app/bridge.ts';
import { useRequest } from '../app/use-request.ts';
import { ErrorState, Loading } from '../ui/States.tsx';
import type { WorkbenchActions } from '../workbench/source.ts';
import { LazyWorkbench } from './LazyWorkbench.tsx';
import { RunPicker, useChosenRun } from './RunPicker.tsx';
import { FolderSource } from './run-source.ts';

interface RunPaneProps {
  /** At least one. */
  runs: RunSummary[];
  scenarioId?: string;
  actions?: WorkbenchActions;
  controls?: ReactNode;
}

/** One of a scenario's runs in the workbench. */
export function RunPane({ runs, scenarioId, actions, controls }: RunPaneProps) {
  const [run, choose] = useChosenRun(runs);
  const { id, folder, status } = run;
  const latest = useRef(runs);
  latest.current = runs;
  const { value: source, error } = useRequest(id, () =>
    FolderSource.open(run, { scenarioId, runs: () => latest.current }),
  );
  // A run that could not write its verdict ends without growing.
  useEffect(() => {
    if (status !== 'RUNNING' && source?.id === id) source.catchUp();
  }, [source, id, status]);
  const allActions = useMemo(
    () => ({ ...actions, reveal: (path: string) => send('run:reveal', { folder, path }) }),
    [actions, folder],
  );
  return (
    <div className="pane">
      {runs.length > 1 && <RunPicker runs={runs} run={run} onChoose={choose} />}
      {error ? (
        <ErrorState title="This run cannot be opened" actions={controls}>
          <p className="sentence">{error}</p>
        </ErrorState>
      ) : source ? (
        <LazyWorkbench source={source} actions={allActions} controls={controls} />
      ) : (
        <Loading label="Opening the run" />
      )}
    </div>
  );
}
