import { Play } from 'lucide-react';
import { useMemo, useState } from 'react';
import type { ScenarioEntry } from '../../shared/listing.ts';
import { formatDuration, showControls } from '../../shared/text.ts';
import { IconButton } from '../ui/Button.tsx';
import { StatusIcon } from '../ui/Status.tsx';
import { Tree } from '../ui/Tree.tsx';
import { type Listing, select } from './listing.ts';
import { foremost, statusOf } from './status.ts';
import { type ScenarioRow, treeRows } from './tree-rows.ts';

interface ScenarioTreeProps {
  listing: Listing;
  shown: ScenarioEntry[];
  onRun?(ids: string[]): void;
}

function noteOf({ path, entries }: ScenarioRow): string {
  const { runs, activity } = entries[0] as ScenarioEntry;
  if (path !== undefined) return `${entries.length}`;
  if (runs.length > 1) return `${runs.filter(({ status }) => status === 'PASSED').length}/${runs.length}`;
  return runs[0] && !activity ? formatDuration(runs[0].durationMs) : '';
}

export function ScenarioTree({ listing, shown, onRun }: ScenarioTreeProps) {
  const { selected, folded } = listing();
  const rows = useMemo(() => treeRows(shown, folded), [shown, folded]);
  // The keyboard can rest on a folder while the selected scenario stays in view.
  const [folder, setFolder] = useState<{ key: string; beside?: string }>();
  const run = ({ entries }: ScenarioRow): void => onRun?.(entries.map(({ id }) => id));
  return (
    <Tree
      label="Scenarios"
      rows={rows}
      rowHeight={26}
      selected={folder && folder.beside === selected ? folder.key : selected}
      onSelect={({ key, path }) => {
        setFolder(path === undefined ? undefined : { key, beside: selected });
        if (path === undefined) select(listing, key);
      }}
      onToggle={({ path = '', expanded }) =>
        listing.setState({ folded: expanded ? [...folded, path] : folded.filter((other) => other !== path) })
      }
      onActivate={run}
    >
      {(row) => (
        <>
          <StatusIcon status={foremost(row.entries.map(statusOf))} />
          <span className="truncate spacer" title={row.path ?? row.entries[0]?.description ?? row.label}>
            {showControls(row.label)}
          </span>
          <span className="row-note">{noteOf(row)}</span>
          {onRun && (
            <IconButton
              className="row-run"
              icon={Play}
              label={`Run ${row.label}`}
              tabIndex={-1}
              onClick={() => run(row)}
              onDoubleClick={(event) => event.stopPropagation()}
            />
          )}
        </>
      )}
    </Tree>
  );
}
