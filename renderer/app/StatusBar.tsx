import { Eye } from 'lucide-react';
import { countStatuses } from '../project/status.ts';
import { projectListing, useProject } from '../project/store.ts';
import { STATUS_LOOKS } from '../ui/Status.tsx';

export function StatusBar() {
  const { project, progress, watching } = useProject();
  const entries = projectListing((state) => state.entries);
  const unread = entries.filter(({ known }) => !known).length;
  const summary = countStatuses(entries)
    .map(([status, amount]) => `${amount} ${STATUS_LOOKS[status].label.toLowerCase()}`)
    .join(', ');
  return (
    <footer className="status-bar">
      <span className="truncate">{project?.folder ?? 'No project is open'}</span>
      <span className="spacer" />
      {watching && (
        <span className="status-part">
          <Eye aria-hidden /> Watching
        </span>
      )}
      {progress && (
        <span className="status-part">
          <progress aria-label="Runs done" value={progress.done} max={progress.total} />
          {progress.done} of {progress.total}
        </span>
      )}
      <span role="status" className="status-part">
        {progress ? 'Running' : unread > 0 ? 'Reading scenarios' : summary}
      </span>
    </footer>
  );
}
