import type { QueuedChange } from '../../shared/listing.ts';
import { count } from '../../shared/text.ts';
import type { TreeRow } from '../ui/Tree.tsx';

/** One change, or a group of the same change. A decision on a row holds for all its changes. */
export interface QueueRow extends TreeRow {
  changes: [QueuedChange, ...QueuedChange[]];
}

type Group = QueueRow['changes'];

function groupAlike(changes: QueuedChange[]): Group[] {
  const groups = new Map<string, Group>();
  for (const change of changes) {
    const group = groups.get(change.likeness);
    if (group) group.push(change);
    else groups.set(change.likeness, [change]);
  }
  return [...groups.values()];
}

/** What can be accepted comes first, and of that what is most widespread. */
export function queueRows(changes: QueuedChange[], unfolded: string[]): QueueRow[] {
  const refused = ([first]: Group): number => Number(first.refusal !== undefined);
  return groupAlike(changes)
    .sort((a, b) => refused(a) - refused(b) || b.length - a.length)
    .flatMap((group): QueueRow[] => {
      const [{ id, likeness }] = group;
      if (group.length === 1) return [{ key: id, depth: 0, changes: group }];
      const expanded = unfolded.includes(likeness);
      const members = expanded
        ? group.map((change): QueueRow => ({ key: change.id, depth: 1, changes: [change] }))
        : [];
      return [{ key: likeness, depth: 0, expanded, changes: group }, ...members];
    });
}

export function scenarioIdsOf(changes: QueuedChange[]): string[] {
  return [...new Set(changes.map(({ scenarioId }) => scenarioId))];
}

export function describeSpread(changes: QueuedChange[]): string {
  return `${count(changes.length, 'change')} in ${count(scenarioIdsOf(changes).length, 'scenario')}`;
}

const MAX_DRAFT_LINES = 8;

/** Only what the diff shows. Why it is right is for the person to say. */
export function draftReceipt(changes: QueuedChange[]): string {
  const lines = groupAlike(changes).map((group) => {
    const [{ scenarioName, sentence, gist }] = group;
    return group.length > 1 ? `${describeSpread(group)}: ${gist}` : `${scenarioName}: ${sentence}`;
  });
  const more = lines.length - MAX_DRAFT_LINES;
  return [...lines.slice(0, MAX_DRAFT_LINES), ...(more > 0 ? [`and ${more} more`] : [])].join('\n');
}
