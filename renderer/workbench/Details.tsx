import { Maximize2, Minimize2 } from 'lucide-react';
import type { ComponentType } from 'react';
import { failures } from '../../shared/trace/run.ts';
import { IconButton } from '../ui/Button.tsx';
import { useCommands } from '../ui/commands.ts';
import { ErrorBoundary } from '../ui/ErrorBoundary.tsx';
import { Badge } from '../ui/Status.tsx';
import { withShortcut } from '../ui/shortcut.ts';
import { Tabs } from '../ui/Tabs.tsx';
import { Artifacts } from './artifacts/Artifacts.tsx';
import { Bytes } from './bytes/Bytes.tsx';
import { Compare } from './compare/Compare.tsx';
import { Native } from './native/Native.tsx';
import { Overview } from './overview/Overview.tsx';
import { Transport } from './stage/Transport.tsx';
import { useRun, useTriage, useTriageState } from './state/context.ts';
import type { TabId } from './state/triage.ts';
import { Widths } from './widths/Widths.tsx';

const VIEWS: Record<TabId, ComponentType> = {
  overview: Overview,
  diff: Compare,
  widths: Widths,
  bytes: Bytes,
  artifacts: Artifacts,
  native: Native,
};

export function Details() {
  const triage = useTriage();
  const run = useRun();
  const [tab, maximized] = [useTriageState('tab'), useTriageState('maximized')];
  const failed = failures(run).length;
  const tabs: { id: TabId; label: string }[] = [
    { id: 'overview', label: failed > 0 ? 'Failure' : 'Summary' },
    { id: 'diff', label: 'Diff' },
    { id: 'widths', label: 'Widths' },
    { id: 'bytes', label: 'Bytes' },
    { id: 'artifacts', label: 'Artifacts' },
  ];
  if (run.header.presentation === 'native-terminal') tabs.push({ id: 'native', label: 'Native' });
  const options = tabs.map(({ id, label }, index) => ({
    id,
    label,
    title: withShortcut(label, `${index + 1}`),
    badge: id === 'overview' && failed > 1 && <Badge tone="fail">{failed}</Badge>,
  }));
  const maximize = {
    label: maximized ? 'Restore the details' : 'Maximize the details',
    shortcut: 'M',
    onClick: () => triage.set({ maximized: !maximized }),
  };
  useCommands([
    ...tabs.map(({ id, label }, index) => ({
      id: `show-${id}`,
      title: `Show ${label}`,
      group: 'Workbench',
      shortcut: `${index + 1}`,
      run: () => triage.set({ tab: id }),
    })),
    {
      id: 'search-bytes',
      title: 'Search the output',
      group: 'Bytes',
      shortcut: 'Mod+F',
      run: () => triage.set({ tab: 'bytes', searching: true }),
    },
    { id: 'maximize', title: maximize.label, group: 'Workbench', shortcut: maximize.shortcut, run: maximize.onClick },
  ]);
  const View = VIEWS[tab];
  return (
    <Tabs
      label="Details"
      options={options}
      value={tab}
      onChange={(id) => triage.set({ tab: id })}
      actions={
        <>
          {maximized && <Transport />}
          <IconButton icon={maximized ? Minimize2 : Maximize2} {...maximize} />
        </>
      }
    >
      <div className="pane details">
        <ErrorBoundary key={tab}>
          <View />
        </ErrorBoundary>
      </div>
    </Tabs>
  );
}
