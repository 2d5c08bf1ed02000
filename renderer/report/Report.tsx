import './report.css';
import { useCallback, useMemo, useState } from 'react';
import { REPORT_INDEX_ID, type ReportIndex, type ReportRun } from '../../shared/report.ts';
import { ErrorBoundary } from '../ui/ErrorBoundary.tsx';
import { Split } from '../ui/Split.tsx';
import { ErrorState, Loading, Notice } from '../ui/States.tsx';
import { sentence } from '../workbench/parts/format.ts';
import { useLoaded } from '../workbench/parts/use-loaded.ts';
import { Workbench } from '../workbench/Workbench.tsx';
import { readElement } from './pack-reader.ts';
import { RunList } from './RunList.tsx';
import { openReportRun } from './report-source.ts';

const READ_ONLY = {};

function OpenRun({ run, all }: { run: ReportRun; all: ReportRun[] }) {
  const { value: source, error } = useLoaded(useCallback(() => openReportRun(run, all), [run, all]));
  if (error) return <ErrorState title={`${run.name} cannot be opened`}>{sentence(error)}.</ErrorState>;
  if (!source) return <Loading label={`Opening ${run.name}`} />;
  return (
    <>
      <Workbench source={source} actions={READ_ONLY} />
      {run.leftOut && <Notice>To stay small, the report holds {run.leftOut}. The artifact folder has the rest.</Notice>}
    </>
  );
}

/** What names a run in the page's address, so that a link leads to it. */
function anchorOf({ name, variant }: ReportRun): string {
  return `#${encodeURIComponent(variant ? `${name}/${variant}` : name)}`;
}

export function Report() {
  const index = useMemo(() => readElement<ReportIndex>(REPORT_INDEX_ID), []);
  const { runs } = index;
  const [selected, setSelected] = useState(
    () => runs.find((run) => anchorOf(run) === location.hash) ?? (runs[0] as ReportRun),
  );
  const select = (run: ReportRun): void => {
    setSelected(run);
    location.replace(anchorOf(run));
  };
  return (
    <Split id="report" label="Width of the list of runs" size={230} min={[160, 640]}>
      <RunList index={index} selected={selected} onSelect={select} />
      <main className="pane">
        <ErrorBoundary key={selected.pack}>
          <OpenRun run={selected} all={runs} />
        </ErrorBoundary>
      </main>
    </Split>
  );
}
