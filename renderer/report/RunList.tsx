import { SearchX, SunMoon } from 'lucide-react';
import { useMemo, useRef, useState } from 'react';
import type { ReportIndex, ReportRun } from '../../shared/report.ts';
import { clamp } from '../../shared/sorted.ts';
import { formatDuration } from '../../shared/text.ts';
import { STATUSES } from '../../shared/trace/events.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { runCommand, useCommands } from '../ui/commands.ts';
import { Kbd } from '../ui/Kbd.tsx';
import { SearchField } from '../ui/SearchField.tsx';
import { EmptyState } from '../ui/States.tsx';
import { Badge, STATUS_LOOKS, StatusIcon } from '../ui/Status.tsx';
import { toggleTheme } from '../ui/theme.ts';
import { ListBox } from '../workbench/parts/ListBox.tsx';

function RunRow({ name, variant, origin, status, reason, durationMs }: ReportRun) {
  const detail = [reason || formatDuration(durationMs), origin].filter(Boolean).join(' · ');
  return (
    <>
      <StatusIcon status={status} />
      <span className="report-run" title={`${name}\n${detail}`}>
        <b className="truncate">
          {name} <span className="muted">{variant}</span>
        </b>
        <span className="figures truncate">{detail}</span>
      </span>
    </>
  );
}

interface RunListProps {
  index: ReportIndex;
  selected: ReportRun;
  onSelect(run: ReportRun): void;
}

export function RunList({ index: { runs, createdAt }, selected, onSelect }: RunListProps) {
  const field = useRef<HTMLInputElement>(null);
  const [query, setQuery] = useState('');
  const listed = useMemo(() => {
    const words = query.toLowerCase().split(/\s+/);
    return runs.filter(({ name, variant, status, reason, origin }) => {
      const text = [name, variant, status, reason, origin].join(' ').toLowerCase();
      return words.every((word) => text.includes(word));
    });
  }, [runs, query]);
  const select = (index: number): void => onSelect(listed[clamp(index, 0, listed.length - 1)] ?? selected);
  const at = listed.indexOf(selected);
  useCommands([
    { id: 'filter-runs', title: 'Filter the runs', group: 'Report', shortcut: '/', run: () => field.current?.select() },
    { id: 'next-run', title: 'Next run', group: 'Report', shortcut: 'J', run: () => select(at + 1) },
    { id: 'previous-run', title: 'Previous run', group: 'Report', shortcut: 'K', run: () => select(at - 1) },
  ]);
  const totals = STATUSES.map((status) => ({
    ...STATUS_LOOKS[status],
    total: runs.filter((run) => run.status === status).length,
  }));
  return (
    <nav className="pane report-runs" aria-label="Report">
      <div className="toolbar">
        <h1 className="spacer truncate">ttyproof report</h1>
        <IconButton icon={SunMoon} label="Toggle light and dark" onClick={toggleTheme} />
      </div>
      <div className="report-filter">
        <p>
          {totals.map(
            ({ label, tone, total }) =>
              total > 0 && (
                <Badge key={label} tone={tone}>
                  {total} {label.toLowerCase()}
                </Badge>
              ),
          )}
        </p>
        <SearchField ref={field} label="Filter the runs" shortcut="/" value={query} onChange={setQuery} />
      </div>
      {listed.length > 0 ? (
        <ListBox
          label="Runs"
          count={listed.length}
          rowHeight={42}
          selected={at}
          onSelect={select}
          row={(index) => <RunRow {...(listed[index] as ReportRun)} />}
        />
      ) : (
        <EmptyState icon={SearchX} title="No run matches" />
      )}
      <div className="report-footer">
        <span className="figures truncate spacer">
          {new Date(createdAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' })}
        </span>
        <Button
          variant="ghost"
          aria-label="Keyboard shortcuts"
          title="Keyboard shortcuts"
          onClick={() => runCommand('shortcuts')}
        >
          <Kbd shortcut="?" />
        </Button>
      </div>
    </nav>
  );
}
