import { Check, Redo2, X } from 'lucide-react';
import { useEffect, useMemo, useState } from 'react';
import type { QueuedChange } from '../../shared/listing.ts';
import { count } from '../../shared/text.ts';
import { WithSidebar } from '../app/WithSidebar.tsx';
import { Button } from '../ui/Button.tsx';
import { useCommands } from '../ui/commands.ts';
import { Kbd } from '../ui/Kbd.tsx';
import { Notice } from '../ui/States.tsx';
import { ChangePane } from './ChangePane.tsx';
import { type Decision, decide, useReview } from './decisions.ts';
import { QueueTree, useDecisionOn } from './QueueTree.tsx';
import { describeSpread, type QueueRow, queueRows } from './queue.ts';
import { ReceiptDialog } from './ReceiptDialog.tsx';

const VERBS = [
  { decision: 'reject', title: 'Reject', shortcut: 'R', icon: X, hint: 'The golden stays, and the scenario fails' },
  { decision: 'skip', title: 'Skip', shortcut: 'S', icon: Redo2, hint: 'Decide later' },
  { decision: 'accept', title: 'Accept', shortcut: 'A', icon: Check, hint: 'Nothing is written before the receipt' },
] as const;

const select = (row?: QueueRow): void => row && useReview.setState({ selected: row.key });

/** Needs at least one change. */
export function Queue({ changes }: { changes: QueuedChange[] }) {
  const { decisions, selected, wanted } = useReview();
  const [unfolded, setUnfolded] = useState<string[]>([]);
  const [writing, setWriting] = useState(false);
  const rows = useMemo(() => queueRows(changes, unfolded), [changes, unfolded]);
  const isOpen = (candidate: QueueRow): boolean =>
    candidate.changes.some(({ id }) => !useReview.getState().decisions[id]);
  const row = rows.find(({ key }) => key === selected) ?? rows.find(isOpen) ?? (rows[0] as QueueRow);
  const at = rows.indexOf(row);
  const [first] = row.changes;
  const current = useDecisionOn(row.changes);
  const marked = changes.filter(({ id, refusal }) => decisions[id] === 'accept' && !refusal);

  useEffect(() => {
    if (wanted === undefined) return;
    const own = rows.find((candidate) => candidate.changes.some(({ scenarioId }) => scenarioId === wanted));
    useReview.setState({ wanted: undefined, selected: own?.key });
  }, [wanted, rows]);

  const toggle = (key: string): void =>
    setUnfolded(unfolded.includes(key) ? unfolded.filter((other) => other !== key) : [...unfolded, key]);
  const make = (decision: Decision): void => {
    const ids = row.changes.map(({ id }) => id);
    // The same verb again takes the decision back.
    decide(ids, current === decision ? undefined : decision);
    const next = current === decision ? row : [...rows.slice(at + 1), ...rows.slice(0, at)].find(isOpen);
    select(next ?? row);
    const { decisions: made } = useReview.getState();
    const isDone = !changes.some(({ id, refusal }) => !made[id] && !refusal);
    if (isDone && changes.some(({ id }) => made[id] === 'accept')) setWriting(true);
  };
  const refuses = (decision: Decision): boolean => decision === 'accept' && first.refusal !== undefined;
  const acceptable = changes.filter(({ id, refusal }) => !refusal && decisions[id] !== 'reject');
  const acceptRest = (): void => {
    decide(
      acceptable.map(({ id }) => id),
      'accept',
    );
    setWriting(true);
  };
  useCommands(
    [
      ...VERBS.map(({ decision, title, shortcut }) => ({
        id: decision,
        title: `${title} this change`,
        shortcut,
        disabled: refuses(decision),
        run: () => make(decision),
      })),
      {
        id: 'rest',
        title: 'Accept all but the rejected…',
        shortcut: 'Shift+A',
        disabled: !acceptable[0],
        run: acceptRest,
      },
      { id: 'next', title: 'Next change', shortcut: 'J', run: () => select(rows[at + 1]) },
      { id: 'previous', title: 'Previous change', shortcut: 'K', run: () => select(rows[at - 1]) },
      { id: 'unfold', title: 'Fold or unfold the group', shortcut: 'E', run: () => toggle(first.likeness) },
      {
        id: 'write',
        title: 'Write the receipt…',
        shortcut: 'Mod+Enter',
        disabled: !marked[0],
        run: () => setWriting(true),
      },
    ].map((command) => ({ ...command, id: `review-${command.id}`, group: 'Golden review' })),
  );

  const decided = changes.filter(({ id }) => decisions[id]).length;
  const sidebar = (
    <>
      <QueueTree rows={rows} row={row} onToggle={toggle} />
      <div className="queue-footer">
        <span className="muted">
          {decided} of {changes.length} decided
        </span>
        <Button variant="primary" disabled={marked.length === 0} onClick={() => setWriting(true)}>
          {marked.length > 0 ? `Write the receipt for ${count(marked.length, 'change')}` : 'Write the receipt'}
          <Kbd shortcut="Mod+Enter" />
        </Button>
      </div>
    </>
  );
  const isGroup = row.changes.length > 1;
  return (
    <WithSidebar id="review" width={310} sidebar={sidebar}>
      <div className="pane">
        <div className="toolbar title-bar">
          <h2 className="truncate">{isGroup ? describeSpread(row.changes) : first.scenarioName}</h2>
          <span className="muted truncate spacer">
            {isGroup ? `as in ${first.scenarioName}, ${first.label}` : first.label}
          </span>
          {VERBS.map(({ decision, title, shortcut, icon, hint }) => (
            <Button
              key={decision}
              className={`verb ${decision}`}
              icon={icon}
              title={hint}
              aria-pressed={current === decision}
              disabled={refuses(decision)}
              onClick={() => make(decision)}
            >
              {isGroup ? `${title} all` : title} <Kbd shortcut={shortcut} />
            </Button>
          ))}
        </div>
        {first.refusal && <Notice tone="warn">This cannot be accepted: {first.refusal}</Notice>}
        <ChangePane id={first.id} />
        {writing && marked.length > 0 && <ReceiptDialog changes={marked} onClose={() => setWriting(false)} />}
      </div>
    </WithSidebar>
  );
}
