import './parts/parts.css';
import './workbench.css';
import { type ReactNode, useLayoutEffect, useState } from 'react';
import { Split } from '../ui/Split.tsx';
import { Details } from './Details.tsx';
import { Header } from './Header.tsx';
import { Inspector } from './inspector/Inspector.tsx';
import type { RunSource, WorkbenchActions } from './source.ts';
import { Stage } from './stage/Stage.tsx';
import { ActionsContext, TriageContext, useTriageState } from './state/context.ts';
import { useKeyEffect } from './state/key-effect.ts';
import { Triage } from './state/triage.ts';
import { Steps } from './steps/Steps.tsx';
import { Timeline } from './timeline/Timeline.tsx';

function MomentPanes() {
  const effect = useKeyEffect();
  return (
    <Split id="workbench-stage" label="Height of the screen" direction="vertical" size="69%" min={[140, 100]}>
      <Stage keyEffect={effect} />
      <Split id="workbench-steps" label="Width of the steps" size="52%" min={[150, 170]}>
        <Steps />
        <Inspector keyEffect={effect} />
      </Split>
    </Split>
  );
}

function Panes() {
  if (useTriageState('maximized')) return <Details />;
  return (
    <Split id="workbench-details" label="Width of the details" size="54%" min={[320, 320]}>
      <MomentPanes />
      <Details />
    </Split>
  );
}

interface WorkbenchProps {
  source: RunSource;
  actions: WorkbenchActions;
  /** The app's own buttons, at the end of the header. */
  controls?: ReactNode;
}

/** One run, live or saved, with all that helps to find out what it did. It fills its parent. */
export function Workbench({ source, actions, controls }: WorkbenchProps) {
  const [triage, setTriage] = useState<Triage>();
  useLayoutEffect(() => {
    const opened = new Triage(source);
    setTriage(opened);
    return () => opened.dispose();
  }, [source]);
  if (triage?.source !== source) return null;
  return (
    <TriageContext value={triage}>
      <ActionsContext value={actions}>
        <div className="pane workbench">
          <Header controls={controls} />
          <Timeline />
          <Panes />
        </div>
      </ActionsContext>
    </TriageContext>
  );
}
