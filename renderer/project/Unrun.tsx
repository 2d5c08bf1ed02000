import { lazy, type ReactNode, Suspense } from 'react';
import type { ScenarioEntry } from '../../shared/listing.ts';
import { formatIssue } from '../../shared/scenario/model.ts';
import { showControls } from '../../shared/text.ts';
import { Loading, Notice } from '../ui/States.tsx';
import { Badge, STATUS_LOOKS, StatusBadge } from '../ui/Status.tsx';
import { statusOf } from './status.ts';

const ScenarioEditor = lazy(async () => ({ default: (await import('./ScenarioEditor.tsx')).ScenarioEditor }));

function Explanation({ entry: { issues, unrun, activity } }: { entry: ScenarioEntry }) {
  if (issues.length > 0) {
    return (
      <div role="alert" className="issues">
        {[...new Set(issues.map(formatIssue))].map((issue) => (
          <Notice key={issue} tone="fail">
            <code>{showControls(issue)}</code>
          </Notice>
        ))}
      </div>
    );
  }
  if (unrun) {
    const { label, tone } = STATUS_LOOKS[unrun.status];
    return (
      <Notice tone={tone}>
        {label}: {unrun.reason}.
      </Notice>
    );
  }
  return (
    <Notice>{activity ? 'It is waiting for its turn.' : 'It has not run here yet. Run it to watch it live.'}</Notice>
  );
}

/** A scenario with no run to show: why, and its source. */
export function Unrun({ entry, controls }: { entry: ScenarioEntry; controls: ReactNode }) {
  const { id, name, tags, description, issues } = entry;
  return (
    <div className="pane">
      <div className="toolbar title-bar">
        <StatusBadge status={statusOf(entry)} />
        <h2 className="truncate">{showControls(name)}</h2>
        <span className="muted truncate spacer">{description}</span>
        {tags.map((tag) => (
          <Badge key={tag}>@{tag}</Badge>
        ))}
        {controls}
      </div>
      <Explanation entry={entry} />
      <Suspense fallback={<Loading label="Loading the source" />}>
        <ScenarioEditor id={id} revision={entry.revision} line={issues.find(({ file }) => file === id)?.line} />
      </Suspense>
    </div>
  );
}
