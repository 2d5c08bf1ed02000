import type { ScenarioEntry } from '../../shared/listing.ts';
import type { TreeRow } from '../ui/Tree.tsx';

export interface ScenarioRow extends TreeRow {
  label: string;
  /** A leaf's own entry, or all below a folder. */
  entries: ScenarioEntry[];
  /** A folder's path. */
  path?: string;
}

/** The entries as the visible rows of a tree, in their order. A folder that holds only a folder shares its row. */
export function treeRows(entries: ScenarioEntry[], folded: string[], parent = '', depth = 0): ScenarioRow[] {
  const groups = new Map<string, ScenarioEntry[]>();
  for (const entry of entries) {
    const slash = entry.name.indexOf('/', parent.length);
    const key = slash < 0 ? entry.id : entry.name.slice(0, slash + 1);
    const group = groups.get(key);
    if (group) group.push(entry);
    else groups.set(key, [entry]);
  }
  return [...groups].flatMap(([key, members]): ScenarioRow[] => {
    const { name } = members[0] as ScenarioEntry;
    if (!key.endsWith('/')) return [{ key, depth, label: name.slice(parent.length), entries: members }];
    let prefix = name.slice(0, name.lastIndexOf('/') + 1);
    while (!members.every((member) => member.name.startsWith(prefix)))
      prefix = prefix.slice(0, prefix.lastIndexOf('/', prefix.length - 2) + 1);
    const path = prefix.slice(0, -1);
    const expanded = !folded.includes(path);
    const row = { key: prefix, depth, expanded, path, label: path.slice(parent.length), entries: members };
    return expanded ? [row, ...treeRows(members, folded, prefix, depth + 1)] : [row];
  });
}
