import { GitCompare, Pin } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { applyMasks } from '../../../shared/screen/mask.ts';
import type { Snapshot } from '../../../shared/screen/snapshot.ts';
import { ScreenDiff } from '../../diff/ScreenDiff.tsx';
import { Button } from '../../ui/Button.tsx';
import { Segmented } from '../../ui/Segmented.tsx';
import { EmptyState, ErrorState, Loading } from '../../ui/States.tsx';
import { CaptureSelect } from '../parts/CaptureSelect.tsx';
import { formatTime } from '../parts/format.ts';
import { useNearestCapture } from '../parts/nearest-capture.ts';
import type { Loaded } from '../parts/use-loaded.ts';
import { useTriage, useTriageState } from '../state/context.ts';
import type { Baseline, TriageState } from '../state/triage.ts';
import { useGolden, useLastPassed } from './baselines.ts';

type Shown = NonNullable<TriageState['shown']>;

const BASELINES: { id: Baseline; label: string }[] = [
  { id: 'golden', label: 'Golden' },
  { id: 'passed', label: 'Last pass' },
  { id: 'pinned', label: 'Pinned moment' },
];

interface DiffProps {
  before: Loaded<Snapshot | undefined>;
  after?: Snapshot;
  labels: [string, string];
  /** What to say if there is nothing to compare with. */
  children: ReactNode;
}

function MaskedDiff({ before: { value, error, pending }, after, labels, children }: DiffProps) {
  const { masks } = useTriage().run.header;
  const [old, fresh] = useMemo(
    () => [value, after].map((screen) => screen && applyMasks(screen, masks)),
    [value, after, masks],
  );
  if (error) return <ErrorState title={`The ${labels[0]} cannot be read`}>{error}</ErrorState>;
  if (old && fresh) return <ScreenDiff before={old} after={fresh} labels={labels} />;
  return pending ? <Loading label={`Reading the ${labels[0]}`} /> : children;
}

function AgainstGolden() {
  const capture = useNearestCapture();
  return (
    <MaskedDiff before={useGolden(capture)} after={capture?.screen} labels={['golden', 'actual']}>
      <EmptyState icon={GitCompare} title="No golden for this capture">
        A scenario with <code>golden: true</code> has one for each capture, once they are accepted. Away from its
        project, a run holds only the goldens that it differs from.
      </EmptyState>
    </MaskedDiff>
  );
}

function AgainstLastPass({ screen, moment }: Shown) {
  return (
    <MaskedDiff before={useLastPassed(moment)} after={screen} labels={['last pass', 'this run']}>
      <EmptyState icon={GitCompare} title="No passing run is kept">
        When a scenario fails, the last run of it that passed stays in its artifact folder.
      </EmptyState>
    </MaskedDiff>
  );
}

function AgainstPinned(shown: Shown) {
  const triage = useTriage();
  const pinned = useTriageState('pinned');
  const labels: [string, string] = [
    `pinned at ${formatTime(pinned?.moment.time ?? 0)}`,
    `now at ${formatTime(shown.moment.time)}`,
  ];
  const pin = (
    <Button icon={Pin} onClick={() => triage.set({ pinned: shown })}>
      Pin this moment
    </Button>
  );
  return (
    <MaskedDiff before={{ value: pinned?.screen, pending: false }} after={shown.screen} labels={labels}>
      <EmptyState icon={Pin} title="Compare two moments" actions={pin}>
        Pin one, then move through the run to see what changes from it.
      </EmptyState>
    </MaskedDiff>
  );
}

export function Compare() {
  const triage = useTriage();
  const [baseline, shown] = [useTriageState('baseline'), useTriageState('shown')];
  const capture = useNearestCapture();
  if (!shown) return <EmptyState icon={GitCompare} title="There is no screen to compare" />;
  const View = { golden: AgainstGolden, passed: AgainstLastPass, pinned: AgainstPinned }[baseline];
  return (
    <>
      <div className="toolbar">
        <Segmented
          label="Compare with"
          options={BASELINES}
          value={baseline}
          onChange={(id) => triage.set({ baseline: id })}
        />
        <span className="spacer" />
        {baseline === 'golden' && capture && <CaptureSelect capture={capture} />}
      </div>
      <View {...shown} />
    </>
  );
}
