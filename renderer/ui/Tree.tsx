import { useVirtualizer } from '@tanstack/react-virtual';
import { ChevronRight } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useEffect, useId, useRef } from 'react';

export interface TreeRow {
  key: string;
  /** From 0. */
  depth: number;
  /** Absent for a leaf. */
  expanded?: boolean;
}

interface TreeProps<Row extends TreeRow> {
  label: string;
  /** The rows that are visible, flat. */
  rows: Row[];
  rowHeight: number;
  selected?: string;
  onSelect(row: Row): void;
  onToggle(row: Row): void;
  /** Enter, or a double click, on a leaf. */
  onActivate?(row: Row): void;
  children(row: Row): ReactNode;
}

const INDENT_PIXELS = 14;
const PAGE_ROWS = 15;

/** A tree that draws only the rows in sight. It is one tab stop, and the selection follows the arrow keys. */
export function Tree<Row extends TreeRow>(props: TreeProps<Row>) {
  const { label, rows, rowHeight, selected, onSelect, onToggle, onActivate, children } = props;
  const prefix = useId();
  const ref = useRef<HTMLDivElement>(null);
  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => ref.current,
    estimateSize: () => rowHeight,
    overscan: 8,
    paddingStart: 4,
    paddingEnd: 4,
  });
  const at = rows.findIndex(({ key }) => key === selected);
  useEffect(() => {
    if (at >= 0) virtualizer.scrollToIndex(at);
  }, [at, virtualizer]);

  const activate = (row: Row): void => (row.expanded === undefined ? onActivate?.(row) : onToggle(row));
  const onKeyDown = (event: KeyboardEvent): void => {
    const row = rows[at];
    const go = (index: number): void => {
      const next = rows[Math.max(0, Math.min(index, rows.length - 1))];
      if (next) onSelect(next);
    };
    const toParent = (): void => {
      const parent = rows.findLast(({ depth }, index) => index < at && depth < (row?.depth ?? 0));
      if (parent) onSelect(parent);
    };
    const actions: Record<string, (() => void) | undefined> = {
      ArrowDown: () => go(at + 1),
      ArrowUp: () => go(at - 1),
      PageDown: () => go(at + PAGE_ROWS),
      PageUp: () => go(at - PAGE_ROWS),
      Home: () => go(0),
      End: () => go(rows.length),
      Enter: row && (() => activate(row)),
      // Where these have nothing to fold, they are left to the timeline.
      ArrowRight: row?.expanded === false ? () => onToggle(row) : undefined,
      ArrowLeft: row?.expanded ? () => onToggle(row) : row?.expanded === false ? toParent : undefined,
    };
    const action = actions[event.key];
    if (!action || event.ctrlKey || event.metaKey || event.altKey || event.shiftKey) return;
    event.preventDefault();
    action();
  };

  const drawn = virtualizer.getVirtualItems();
  return (
    <div
      ref={ref}
      role="tree"
      className="tree scroll"
      tabIndex={0}
      aria-label={label}
      aria-activedescendant={drawn.some(({ index }) => index === at) ? prefix + at : undefined}
      onKeyDown={onKeyDown}
    >
      <div role="none" style={{ height: virtualizer.getTotalSize(), position: 'relative' }}>
        {drawn.map(({ index, start }) => {
          const row = rows[index] as Row;
          return (
            // biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/useFocusableInteractive: the tree has the focus
            <div
              key={row.key}
              id={prefix + index}
              role="treeitem"
              className="tree-row"
              aria-level={row.depth + 1}
              aria-selected={index === at}
              aria-expanded={row.expanded}
              style={{ top: start, height: rowHeight, paddingLeft: 8 + row.depth * INDENT_PIXELS }}
              onClick={() => onSelect(row)}
              onDoubleClick={() => activate(row)}
            >
              {row.expanded !== undefined && (
                <ChevronRight
                  className="tree-chevron"
                  aria-hidden
                  onClick={() => onToggle(row)}
                  onDoubleClick={(event) => event.stopPropagation()}
                />
              )}
              {children(row)}
            </div>
          );
        })}
      </div>
    </div>
  );
}
