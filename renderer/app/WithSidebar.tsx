import type { ReactNode } from 'react';
import { Split } from '../ui/Split.tsx';
import { useApp } from './store.ts';

interface WithSidebarProps {
  /** The width is remembered under this name. */
  id: string;
  width: number;
  sidebar: ReactNode;
  children: ReactNode;
}

export function WithSidebar({ id, width, sidebar, children }: WithSidebarProps) {
  const shown = useApp((state) => state.sidebar);
  return (
    <Split id={id} label="Resize the sidebar" size={width} min={[200, 480]} hideSized={!shown}>
      <div className="pane sidebar">{sidebar}</div>
      {children}
    </Split>
  );
}
