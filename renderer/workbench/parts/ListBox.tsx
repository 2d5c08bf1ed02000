import { useVirtualizer } from '@tanstack/react-virtual';
import { type KeyboardEvent, type ReactNode, useId, useLayoutEffect, useRef } from 'react';
import { clamp } from '../../../shared/sorted.ts';

interface ListBoxProps {
  label: string;
  className?: string;
  count: number;
  rowHeight: number;
  /** -1 for none. It is kept in view. */
  selected: number;
  onSelect(index: number): void;
  row(index: number): ReactNode;
  /** Lets a list that is a window on a longer one move that window, while what is in view stays in place. */
  sliding?: { keyOf(index: number): number; indexOf(key: number): number; onNearEnd(top: number): void };
}

const NEAR_END_ROWS = 40;

/** A list of any length in which one row is selected, by the mouse or the arrow keys. */
export function ListBox({ label, className = '', count, rowHeight, selected, onSelect, row, sliding }: ListBoxProps) {
  const id = useId();
  const scroller = useRef<HTMLDivElement>(null);
  const anchor = useRef<{ key: number; within: number }>(undefined);
  const list = useVirtualizer({
    count,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    overscan: 10,
  });
  const selectedKey = selected < 0 ? undefined : (sliding?.keyOf(selected) ?? selected);
  const revealed = useRef<number>(undefined);
  const items = list.getVirtualItems();
  const height = list.scrollRect?.height;

  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element || !sliding || !anchor.current) return;
    element.scrollTop = sliding.indexOf(anchor.current.key) * rowHeight + anchor.current.within;
  }, [sliding, rowHeight]);

  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element || !height || selected < 0 || revealed.current === selectedKey) return;
    const isFirst = revealed.current === undefined;
    revealed.current = selectedKey;
    const top = selected * rowHeight;
    const nearest = clamp(element.scrollTop, top + rowHeight - height, top);
    // A jump is centred, to show what is around it. A step of one row only scrolls by one.
    const jumps = Math.abs(nearest - element.scrollTop) > rowHeight || (isFirst && sliding);
    element.scrollTop = jumps ? top - (height - rowHeight) / 2 : nearest;
  });

  // A selected row that was in view stays there when the list is made shorter.
  const heightBefore = useRef(height);
  useLayoutEffect(() => {
    const [element, before = 0] = [scroller.current, heightBefore.current];
    heightBefore.current = height;
    if (!element || !height || selected < 0) return;
    const bottom = (selected + 1) * rowHeight - element.scrollTop;
    if (bottom > height && bottom <= before + 1) element.scrollTop += bottom - height;
  }, [height, selected, rowHeight]);

  const onScroll = (): void => {
    if (!sliding || !scroller.current || count === 0) return;
    const { scrollTop, clientHeight } = scroller.current;
    const top = Math.min(count - 1, Math.floor(scrollTop / rowHeight));
    anchor.current = { key: sliding.keyOf(top), within: scrollTop % rowHeight };
    if (top < NEAR_END_ROWS || top + clientHeight / rowHeight > count - NEAR_END_ROWS) sliding.onNearEnd(top);
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    const page = Math.floor((height ?? 0) / rowHeight);
    const move = { ArrowUp: -1, ArrowDown: 1, PageUp: -page, PageDown: page }[event.key];
    if (move === undefined || count === 0) return;
    event.preventDefault();
    onSelect(clamp(selected + move, 0, count - 1));
  };

  return (
    <div
      ref={scroller}
      role="listbox"
      className={`scroll list-box ${className}`}
      aria-label={label}
      aria-activedescendant={items.some(({ index }) => index === selected) ? `${id}-${selected}` : undefined}
      tabIndex={0}
      onKeyDown={onKeyDown}
      onScroll={onScroll}
    >
      <div style={{ height: count * rowHeight }}>
        {items.map(({ index }) => (
          // biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/useFocusableInteractive: the list has the focus and the keys
          <div
            key={index}
            id={`${id}-${index}`}
            role="option"
            className="list-row"
            aria-selected={index === selected}
            aria-posinset={index + 1}
            aria-setsize={count}
            style={{ height: rowHeight, top: index * rowHeight }}
            onClick={() => onSelect(index)}
          >
            {row(index)}
          </div>
        ))}
      </div>
    </div>
  );
}
