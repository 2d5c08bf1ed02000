import './project.css';
import { SearchX } from 'lucide-react';
import { type ReactNode, useMemo, useRef } from 'react';
import { flushSync } from 'react-dom';
import type { ScenarioEntry } from '../../shared/listing.ts';
import { useApp } from '../app/store.ts';
import { WithSidebar } from '../app/WithSidebar.tsx';
import { Button } from '../ui/Button.tsx';
import { useCommands } from '../ui/commands.ts';
import { ErrorBoundary } from '../ui/ErrorBoundary.tsx';
import { SearchField } from '../ui/SearchField.tsx';
import { EmptyState } from '../ui/States.tsx';
import { STATUS_LOOKS, StatusIcon } from '../ui/Status.tsx';
import { type Listing, select, selectNeighbour, shownEntries } from './listing.ts';
import { ScenarioTree } from './ScenarioTree.tsx';
import { countStatuses } from './status.ts';

function StatusFilters({ listing }: { listing: Listing }) {
  const { entries, statuses } = listing();
  const counts = new Map(countStatuses(entries.filter(({ activity }) => !activity)));
  // A filter that is on stays in sight, even when nothing is left in it.
  const offered = [...new Set([...counts.keys(), ...statuses])];
  return (
    <fieldset className="status-filters" aria-label="Filter by status">
      {offered.map((status) => {
        const on = statuses.includes(status);
        const toggled = on ? statuses.filter((other) => other !== status) : [...statuses, status];
        const title = `Show only: ${STATUS_LOOKS[status].label.toLowerCase()}`;
        return (
          <Button
            key={status}
            variant="ghost"
            title={title}
            aria-pressed={on}
            onClick={() => listing.setState({ statuses: toggled })}
          >
            <StatusIcon status={status} /> {counts.get(status) ?? 0}
          </Button>
        );
      })}
    </fieldset>
  );
}

interface ExplorerProps {
  listing: Listing;
  toolbar: ReactNode;
  onRun?(ids: string[]): void;
  children(selected: ScenarioEntry): ReactNode;
}

/** A searchable tree of scenarios, and the selected one beside it. */
export function Explorer({ listing, toolbar, onRun, children }: ExplorerProps) {
  const { entries, query, statuses, selected } = listing();
  const shown = useMemo(() => shownEntries({ entries, query, statuses }), [entries, query, statuses]);
  const entry = entries.find(({ id }) => id === selected);
  const search = useRef<HTMLInputElement>(null);
  const focusSearch = (): void => {
    flushSync(() => useApp.setState({ sidebar: true }));
    search.current?.focus();
    search.current?.select();
  };
  useCommands(
    [
      { id: 'search', title: 'Find a scenario', shortcut: 'Mod+P', inFields: true, run: focusSearch },
      { id: 'next', title: 'Next scenario', shortcut: 'Alt+ArrowDown', run: () => selectNeighbour(listing, 1) },
      { id: 'previous', title: 'Previous scenario', shortcut: 'Alt+ArrowUp', run: () => selectNeighbour(listing, -1) },
      { id: 'next-failed', title: 'Next failure', shortcut: 'F8', run: () => selectNeighbour(listing, 1, true) },
    ].map((command) => ({ ...command, id: `scenarios-${command.id}`, group: 'Scenarios' })),
  );
  const clear = <Button onClick={() => listing.setState({ query: '', statuses: [] })}>Clear the filters</Button>;
  const sidebar = (
    <>
      {toolbar}
      <div className="explorer-filters">
        <SearchField
          ref={search}
          label="Search scenarios"
          placeholder="Name or @tag"
          shortcut="Mod+P"
          value={query}
          onChange={(text) => listing.setState({ query: text, folded: [] })}
          onKeyDown={({ key }) => key === 'Enter' && shown[0] && select(listing, shown[0].id)}
        />
        <StatusFilters listing={listing} />
      </div>
      {shown.length > 0 ? (
        <ScenarioTree listing={listing} shown={shown} onRun={onRun} />
      ) : (
        <EmptyState icon={SearchX} title="No scenario matches" actions={clear} />
      )}
    </>
  );
  return (
    <WithSidebar id="explorer" width={244} sidebar={sidebar}>
      <ErrorBoundary key={selected}>{entry && children(entry)}</ErrorBoundary>
    </WithSidebar>
  );
}
