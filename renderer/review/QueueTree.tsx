import { Circle, CircleArrowRight, CircleCheck, CircleDot, CircleX, Lock } from 'lucide-react';
import type { QueuedChange } from '../../shared/listing.ts';
import { Badge } from '../ui/Status.tsx';
import { Tree } from '../ui/Tree.tsx';
import { type Decision, useReview } from './decisions.ts';
import { describeSpread, type QueueRow } from './queue.ts';

const LOOKS = {
  accept: { label: 'To accept', icon: CircleCheck, tone: 'pass' },
  reject: { label: 'Rejected', icon: CircleX, tone: 'fail' },
  skip: { label: 'Skipped', icon: CircleArrowRight, tone: 'neutral' },
  mixed: { label: 'Partly decided', icon: CircleDot, tone: 'accent' },
  open: { label: 'Undecided', icon: Circle, tone: 'neutral' },
  refused: { label: 'Cannot be accepted', icon: Lock, tone: 'warn' },
} as const;

export function useDecisionOn(changes: QueuedChange[]): Decision | 'mixed' | undefined {
  return useReview(({ decisions }) => {
    const made = [...new Set(changes.map(({ id }) => decisions[id]))];
    return made.length > 1 ? 'mixed' : made[0];
  });
}

function RowContent({ changes, depth }: Omit<QueueRow, 'key'>) {
  const [{ scenarioName, label, gist, refusal }] = changes;
  const look = LOOKS[useDecisionOn(changes) ?? (refusal ? 'refused' : 'open')];
  const isGroup = changes.length > 1;
  return (
    <>
      <look.icon role="img" aria-label={look.label} className="status-icon" data-tone={look.tone} />
      <span className="queue-words" title={gist}>
        <span className="truncate">{isGroup ? describeSpread(changes) : scenarioName}</span>
        <span className="truncate muted">
          {depth > 0 ? label : isGroup || gist.includes(label) ? gist : `${label}: ${gist}`}
        </span>
      </span>
      {isGroup && <Badge tone="accent">same</Badge>}
    </>
  );
}

export function QueueTree({ rows, row, onToggle }: { rows: QueueRow[]; row: QueueRow; onToggle(key: string): void }) {
  return (
    <Tree
      label="Pending changes"
      rows={rows}
      rowHeight={44}
      selected={row.key}
      onSelect={({ key }) => useReview.setState({ selected: key })}
      onToggle={({ key }) => onToggle(key)}
    >
      {({ changes, depth }) => <RowContent changes={changes} depth={depth} />}
    </Tree>
  );
}
