import './review.css';
import { CircleCheck, Play, Undo2 } from 'lucide-react';
import { useState } from 'react';
import { count } from '../../shared/text.ts';
import { call } from '../app/bridge.ts';
import { showView } from '../app/store.ts';
import { useRequest } from '../app/use-request.ts';
import { projectListing, runScenarios, useProject } from '../project/store.ts';
import { Button } from '../ui/Button.tsx';
import { runCommand, useCommands } from '../ui/commands.ts';
import { Segmented } from '../ui/Segmented.tsx';
import { EmptyState, ErrorState, Loading, Notice } from '../ui/States.tsx';
import { Badge } from '../ui/Status.tsx';
import { Tabs } from '../ui/Tabs.tsx';
import { toast, toastError } from '../ui/toasts.tsx';
import { useReview } from './decisions.ts';
import { Queue } from './Queue.tsx';
import { Receipts } from './Receipts.tsx';

function undo(): void {
  call('review:undo').then(() => {
    useReview.setState({ accepted: undefined });
    toast('The goldens and their receipts are as they were.');
  }, toastError);
}

function AcceptedNotice({ changes, scenarioIds }: { changes: number; scenarioIds: string[] }) {
  useCommands([
    { id: 'review-undo', title: 'Undo the last accept', group: 'Golden review', shortcut: 'Mod+Z', run: undo },
  ]);
  const rerun = (): void => {
    runScenarios({ ids: scenarioIds });
    showView('scenarios');
  };
  const actions = (
    <>
      <Button icon={Undo2} onClick={undo}>
        Undo
      </Button>
      <Button icon={Play} onClick={rerun}>
        Rerun {count(scenarioIds.length, 'scenario')}
      </Button>
    </>
  );
  return (
    <Notice tone="pass" actions={actions}>
      Accepted {count(changes, 'change')}. The goldens and their receipts are written, and ready to commit.
    </Notice>
  );
}

function NothingPending() {
  const runAll = (
    <Button icon={Play} onClick={() => runCommand('run-all')}>
      Run all
    </Button>
  );
  return (
    <EmptyState icon={CircleCheck} tone="pass" title="No pending changes" actions={runAll}>
      When a run differs from its goldens, or a guard such as the key budget changes, the difference waits here for your
      decision.
    </EmptyState>
  );
}

export function ReviewView() {
  const { source, accepted } = useReview();
  const opened = useProject((state) => state.opened);
  const [tab, setTab] = useState<'pending' | 'receipts'>('pending');
  // An edit of the scenario, or a new run, may change whether the same change can be accepted.
  const pending = projectListing(({ entries }) =>
    entries.flatMap(({ pending: ids, revision, runs }) => (ids[0] ? [...ids, revision, runs[0]?.id] : [])).join(),
  );
  const version = JSON.stringify([source, accepted, pending]);
  const { value: changes, error } = useRequest(version, () => call('review:list', source));
  const tabs = [
    { id: 'pending', label: 'Pending changes', badge: changes?.[0] && <Badge tone="accent">{changes.length}</Badge> },
    { id: 'receipts', label: 'Receipts' },
  ] as const;
  const sources = opened?.entries && (
    <Segmented
      label="Runs to review"
      options={[
        { id: 'project', label: 'Runs made here' },
        { id: 'opened', label: `Runs in ${opened.name}` },
      ]}
      value={source}
      onChange={(id) => useReview.setState({ source: id })}
    />
  );
  const queue = error ? (
    <ErrorState title="The pending changes cannot be read">{error}</ErrorState>
  ) : !changes ? (
    <Loading label="Finding pending changes" />
  ) : changes.length > 0 ? (
    <Queue changes={changes} />
  ) : (
    <NothingPending />
  );
  return (
    <Tabs<typeof tab> label="Golden review" options={tabs} value={tab} onChange={setTab} actions={sources}>
      {accepted && <AcceptedNotice {...accepted} />}
      {tab === 'pending' ? queue : <Receipts version={version} />}
    </Tabs>
  );
}
