import { FileSearch, FolderOpen } from 'lucide-react';
import type { OpenedRuns } from '../../shared/listing.ts';
import { OPENERS } from '../app/app-commands.ts';
import { call, send } from '../app/bridge.ts';
import { useRequest } from '../app/use-request.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { EmptyState, ErrorState, Loading } from '../ui/States.tsx';
import { memorySource } from '../workbench/memory-source.ts';
import { Explorer } from './Explorer.tsx';
import { LazyWorkbench } from './LazyWorkbench.tsx';
import { RunPane } from './RunPane.tsx';
import { openedListing, useProject } from './store.ts';

const NO_ACTIONS = {};

function OpenAnother({ kind }: { kind: 'runs' | 'cast' }) {
  const { title, shortcut } = OPENERS[kind];
  return <IconButton icon={FolderOpen} label={title} shortcut={shortcut} onClick={() => send('open:dialog', kind)} />;
}

function OpenButton({ kind }: { kind: 'runs' | 'cast' }) {
  return (
    <Button variant={kind === 'runs' ? 'primary' : 'default'} onClick={() => send('open:dialog', kind)}>
      {OPENERS[kind].title}
    </Button>
  );
}

function Cast({ id, name }: OpenedRuns) {
  const { value: source, error } = useRequest(id, async () => {
    const [text, { importCast }] = await Promise.all([
      call('open:cast-text'),
      import('../../shared/trace/import-cast.ts'),
    ]);
    return memorySource(importCast(text, name));
  });
  if (error) {
    return (
      <ErrorState title={`${name} cannot be opened`} actions={<OpenButton kind="cast" />}>
        <p className="sentence">{error}</p>
      </ErrorState>
    );
  }
  if (!source) return <Loading label={`Reading ${name}`} />;
  return <LazyWorkbench source={source} actions={NO_ACTIONS} controls={<OpenAnother kind="cast" />} />;
}

function NothingOpened() {
  const actions = (['runs', 'cast'] as const).map((kind) => <OpenButton key={kind} kind={kind} />);
  return (
    <EmptyState icon={FileSearch} tone="accent" title="Triage a run from anywhere" actions={actions}>
      Open the artifacts that CI uploaded, one run's folder or an asciicast, or drop it on this window. It needs no
      project, and nothing in it is run.
    </EmptyState>
  );
}

/** An artifact folder or an asciicast, from outside the project. */
export function OpenedView() {
  const opened = useProject((state) => state.opened);
  if (!opened) return <NothingOpened />;
  const [first, second] = opened.entries ?? [];
  if (!first) return <Cast key={opened.id} {...opened} />;
  if (!second) return <RunPane key={opened.id} runs={first.runs} controls={<OpenAnother kind="runs" />} />;
  const toolbar = (
    <div className="toolbar">
      <h2 className="truncate spacer" title={opened.path}>
        {opened.name}
      </h2>
      <OpenAnother kind="runs" />
    </div>
  );
  return (
    <Explorer listing={openedListing} toolbar={toolbar}>
      {(entry) => <RunPane runs={entry.runs} />}
    </Explorer>
  );
}
