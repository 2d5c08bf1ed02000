import './overview.css';
import { Split } from '../../ui/Split.tsx';
import { Scrollable } from '../parts/Scrollable.tsx';
import { Source } from '../source/Source.tsx';
import { useRun, useTriageState } from '../state/context.ts';
import { ProblemCard } from './ProblemCard.tsx';
import { Summary } from './Summary.tsx';

export function Overview() {
  const run = useRun();
  const selected = useTriageState('problem');
  const findings = (
    <Scrollable label="Findings" className="overview">
      {run.problems.map((problem, index) => (
        <ProblemCard key={index} problem={problem} open={problem === selected} />
      ))}
      <Summary />
    </Scrollable>
  );
  if (!run.header.source) return findings;
  return (
    <Split id="workbench-source" label="Height of the source" direction="vertical" size="50%" min={[90, 90]}>
      {findings}
      <Source />
    </Split>
  );
}
