import { useVirtualizer } from '@tanstack/react-virtual';
import { ArrowDown, ArrowUp } from 'lucide-react';
import { useMemo, useRef, useState } from 'react';
import { parseTsv } from '../../../shared/artifacts/tsv.ts';
import { Controls } from '../parts/Controls.tsx';
import { Scrollable } from '../parts/Scrollable.tsx';

const ROW_HEIGHT = 22;
const collator = new Intl.Collator(undefined, { numeric: true });

/** A TSV file, sortable by any column. Without `columns`, its first row names them. */
export function Table({ text, label, columns }: { text: string; label: string; columns?: string[] }) {
  const [sort, setSort] = useState<{ column: number; sign: 1 | -1 }>();
  const [head = [], ...rows] = useMemo(() => {
    const parsed = parseTsv(text);
    const names = columns ?? parsed.shift() ?? [];
    if (sort) parsed.sort((a, b) => sort.sign * collator.compare(a[sort.column] ?? '', b[sort.column] ?? ''));
    return [names, ...parsed];
  }, [text, columns, sort]);
  const scroller = useRef<HTMLElement>(null);
  const list = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 30,
  });
  const items = list.getVirtualItems();
  const keyed = head.map((name, column) => ({ name, column }));
  const Arrow = sort?.sign === 1 ? ArrowUp : ArrowDown;
  return (
    <Scrollable ref={scroller} label={label}>
      <div style={{ minHeight: list.getTotalSize() + ROW_HEIGHT, paddingTop: items[0]?.start }}>
        <table className="tsv" aria-rowcount={rows.length + 1}>
          <thead>
            <tr>
              {keyed.map(({ name, column }) => (
                <th
                  key={column}
                  aria-sort={sort?.column !== column ? undefined : sort.sign > 0 ? 'ascending' : 'descending'}
                >
                  <button
                    type="button"
                    onClick={() => setSort({ column, sign: sort?.column === column && sort.sign > 0 ? -1 : 1 })}
                  >
                    {name}
                    {sort?.column === column && <Arrow aria-hidden />}
                  </button>
                </th>
              ))}
            </tr>
          </thead>
          <tbody className="mono">
            {items.map(({ index }) => (
              <tr key={index} aria-rowindex={index + 2}>
                {keyed.map(({ column }) => (
                  <td key={column}>
                    <Controls>{rows[index]?.[column] ?? ''}</Controls>
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
        {rows.length === 0 && <p className="muted tsv-empty">This table has no rows.</p>}
      </div>
    </Scrollable>
  );
}
