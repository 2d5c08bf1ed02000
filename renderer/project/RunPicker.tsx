import { useState } from 'react';
import type { RunSummary } from '../../shared/listing.ts';
import { showControls } from '../../shared/text.ts';
import { useCommands } from '../ui/commands.ts';
import { Segmented } from '../ui/Segmented.tsx';
import { StatusIcon } from '../ui/Status.tsx';
import { tellingRun } from './status.ts';

/** Of a scenario's hosts and repeats, the one that the user chose, or else the most telling. */
export function useChosenRun(runs: RunSummary[]): [RunSummary, (id: string) => void] {
  const [chosen, choose] = useState<string>();
  return [runs.find(({ id }) => id === chosen) ?? (tellingRun(runs) as RunSummary), choose];
}

interface RunPickerProps {
  runs: RunSummary[];
  run: RunSummary;
  onChoose(id: string): void;
}

export function RunPicker({ runs, run, onChoose }: RunPickerProps) {
  const next = (): void => onChoose((runs[runs.indexOf(run) + 1] ?? runs[0] ?? run).id);
  useCommands([{ id: 'next-run', title: 'Next host or repeat', group: 'Scenarios', shortcut: 'Shift+F8', run: next }]);
  const options = runs.map(({ id, variant, status }) => ({
    id,
    label: showControls(variant ?? 'run'),
    badge: <StatusIcon status={status} />,
  }));
  return (
    <div className="toolbar run-picker">
      <span className="muted">
        {runs.filter(({ status }) => status === 'PASSED').length} of {runs.length} passed
      </span>
      <Segmented label="Hosts and repeats" options={options} value={run.id} onChange={onChoose} />
    </div>
  );
}
