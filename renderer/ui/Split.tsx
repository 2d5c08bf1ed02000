import type { ReactNode } from 'react';
import { Group, Panel, Separator, useDefaultLayout } from 'react-resizable-panels';
import { storage } from './storage.ts';

interface SplitProps {
  /** The sizes are remembered under this name. */
  id: string;
  /** The accessible name of the handle. */
  label: string;
  /** `horizontal` puts the panes side by side. */
  direction?: 'horizontal' | 'vertical';
  /** The pane that `size` is for. */
  sized?: 'first' | 'second';
  /** Pixels, which the pane keeps when the window is resized, or a share such as `'40%'`. */
  size: number | `${number}%`;
  /** The least pixels of each pane. */
  min?: [number, number];
  /** Leaves out the sized pane. The other keeps its state. */
  hideSized?: boolean;
  children: [ReactNode, ReactNode];
}

export function Split(props: SplitProps) {
  const { id, label, direction, sized = 'first', size, min = [120, 120], hideSized, children } = props;
  const { defaultLayout, onLayoutChanged } = useDefaultLayout({ id, storage, onlySaveAfterUserInteractions: true });
  const pane = (name: 'first' | 'second', index: 0 | 1) =>
    !(hideSized && name === sized) && (
      <Panel
        id={`${id}-${name}`}
        className="pane"
        style={{ overflow: 'hidden' }}
        minSize={min[index]}
        defaultSize={name === sized ? size : undefined}
        groupResizeBehavior={name === sized && typeof size === 'number' ? 'preserve-pixel-size' : undefined}
      >
        {children[index]}
      </Panel>
    );
  return (
    <Group
      id={id}
      orientation={direction}
      defaultLayout={hideSized ? undefined : defaultLayout}
      onLayoutChanged={onLayoutChanged}
      style={{ flex: 1, minHeight: 0 }}
    >
      {pane('first', 0)}
      {!hideSized && <Separator className="split-handle" aria-label={label} />}
      {pane('second', 1)}
    </Group>
  );
}
