import './steps.css';
import { CircleDot } from 'lucide-react';
import type { RunStep } from '../../../shared/trace/run.ts';
import { failures } from '../../../shared/trace/run.ts';
import { IconButton } from '../../ui/Button.tsx';
import { useCommands } from '../../ui/commands.ts';
import { EmptyState } from '../../ui/States.tsx';
import { type DisplayStatus, StatusIcon } from '../../ui/Status.tsx';
import { Controls } from '../parts/Controls.tsx';
import { formatTime } from '../parts/format.ts';
import { ListBox } from '../parts/ListBox.tsx';
import { useActions, useRun, useTriage, useTriageState } from '../state/context.ts';

const STATUSES: Record<RunStep['state'], DisplayStatus> = {
  pending: 'NOT_RUN',
  running: 'RUNNING',
  passed: 'PASSED',
  failed: 'FAILED',
};

export function Steps() {
  const triage = useTriage();
  const run = useRun();
  const { recordFrom } = useActions();
  const selected = useTriageState('moment').step ?? -1;
  const blamed = new Map(
    failures(run)
      .toReversed()
      .map((problem) => [problem.step, problem]),
  );
  const record = {
    title: 'Record from after this step',
    disabled: !recordFrom || triage.source.live,
    run: () => recordFrom?.(selected + 1),
  };
  useCommands(recordFrom ? [{ id: 'record-from', group: 'Workbench', ...record }] : []);

  const select = (index: number): void => {
    const problem = blamed.get(index);
    const moment = problem ? triage.landmarks.showing(problem) : triage.landmarks.afterStep(index);
    if (moment) triage.goTo(moment, problem && { problem });
  };
  const row = (index: number) => {
    const { action, summary, state, start, end } = run.steps[index] as RunStep;
    const cutShort = state === 'running' && !triage.source.live;
    const status = blamed.has(index) || cutShort ? 'FAILED' : STATUSES[state];
    return (
      <>
        <StatusIcon status={status} />
        <span className="figures step-number">{index + 1}</span>
        <span className="truncate step-words" data-status={status} title={`${action} ${summary}`}>
          <b>{action}</b>{' '}
          <span className="mono">
            <Controls>{summary}</Controls>
          </span>
        </span>
        {start && end && <span className="figures">{formatTime(end.time - start.time)}</span>}
      </>
    );
  };
  return (
    <section className="pane" aria-label="Steps">
      <div className="pane-heading">
        <h3 className="section-title">Steps</h3>
        <span className="figures spacer">{run.steps.length > 0 && `${selected + 1} of ${run.steps.length}`}</span>
        {recordFrom && (
          <IconButton icon={CircleDot} label={record.title} disabled={record.disabled} onClick={record.run} />
        )}
      </div>
      {run.steps.length === 0 ? (
        <EmptyState title="No steps">Use the timeline to move through the run.</EmptyState>
      ) : (
        <ListBox
          label="Steps"
          count={run.steps.length}
          rowHeight={24}
          selected={selected}
          onSelect={select}
          row={row}
        />
      )}
    </section>
  );
}
