import './stage.css';
import { Copy, MonitorOff, Pin } from 'lucide-react';
import type { Landmarks } from '../../../shared/playback/landmarks.ts';
import type { ScreenDiff } from '../../../shared/screen/compare.ts';
import { type Snapshot, screenRows, spanWidth } from '../../../shared/screen/snapshot.ts';
import { layOut } from '../../../shared/screen/unicode.ts';
import { trimLines } from '../../../shared/text.ts';
import type { Problem } from '../../../shared/trace/events.ts';

import { type Mark, ScreenView } from '../../terminal/ScreenView.tsx';
import { IconButton } from '../../ui/Button.tsx';
import { useCommands } from '../../ui/commands.ts';
import { EmptyState, Loading } from '../../ui/States.tsx';
import { Badge } from '../../ui/Status.tsx';
import { characterAt } from '../parts/character-at.ts';
import { copyText } from '../parts/copy.ts';
import { formatTime } from '../parts/format.ts';
import { useRun, useTriage, useTriageState } from '../state/context.ts';
import type { TriageState } from '../state/triage.ts';
import { CellPicker } from './CellPicker.tsx';
import { Transport } from './Transport.tsx';

type Shown = NonNullable<TriageState['shown']>;

function wholeRow(row: number, { cols }: Snapshot, kind: Mark['kind']): Mark {
  return { row, from: 1, to: cols, kind };
}

/** What a problem points at, on the frames that show it. */
function problemMarks(problem: Problem | undefined, { screen, moment }: Shown, landmarks: Landmarks): Mark[] {
  if (!problem) return [];
  const frames = [landmarks.showing(problem), landmarks.causing(problem)];
  if (!frames.some(({ offset, resizes }) => offset === moment.offset && resizes === moment.resizes)) return [];
  const marks = (problem.rows ?? []).map((row) => wholeRow(row, screen, 'problem'));
  if (!problem.closest) return marks;
  const { row, column, text } = problem.closest;
  const width = layOut(text).spans.reduce((cells, span) => cells + spanWidth(span), 0);
  return [...marks, { row, from: column, to: Math.min(screen.cols, column + width - 1), kind: 'problem' }];
}

function Screen({ shown, keyEffect }: { shown: Shown; keyEffect?: ScreenDiff }) {
  const { landmarks } = useTriage();
  const [problem, cell] = [useTriageState('problem'), useTriageState('cell')];
  const [row, tab, moment] = [useTriageState('row'), useTriageState('tab'), useTriageState('moment')];
  const marks = problemMarks(problem, shown, landmarks);
  if (keyEffect && shown.moment === moment && moment.key !== undefined)
    marks.push(...keyEffect.changes.map((change): Mark => ({ ...change, kind: 'changed' })));
  if (row && tab === 'widths') marks.push(wholeRow(row, shown.screen, 'row'));
  if (cell) {
    const { column, width } = characterAt(shown.screen, cell);
    marks.push({ row: cell.row, from: column, to: column + width - 1, kind: 'cell' });
  }
  return (
    <ScreenView screen={shown.screen} label="Screen" marks={marks}>
      <CellPicker screen={shown.screen} />
    </ScreenView>
  );
}

function Progress() {
  const run = useRun();
  const [indexed, following, trouble] = [
    useTriageState('indexed'),
    useTriageState('following'),
    useTriageState('trouble'),
  ];
  const { live } = useTriage().source;
  if (following) return <Badge tone="accent">Live</Badge>;
  if (live || trouble || indexed === 0 || indexed >= run.length) return null;
  return (
    <Badge title="Captures show at once. Other moments wait until they are indexed.">
      Indexing {Math.floor((indexed / run.length) * 100)}%
    </Badge>
  );
}

export function Stage({ keyEffect }: { keyEffect?: ScreenDiff }) {
  const triage = useTriage();
  const run = useRun();
  const [shown, moment, pinned] = [useTriageState('shown'), useTriageState('moment'), useTriageState('pinned')];
  const isPinned = pinned !== undefined && pinned.moment === shown?.moment;
  const pin = {
    title: 'Pin this moment, to compare',
    shortcut: 'P',
    run: () => triage.set({ pinned: isPinned ? undefined : shown, tab: 'diff', baseline: 'pinned' }),
  };
  const copy = {
    title: "Copy the screen's text",
    shortcut: 'Shift+C',
    run: () => shown && copyText(trimLines(screenRows(shown.screen).join('\n')), 'the screen'),
  };
  useCommands([
    { id: 'pin', group: 'Diff', ...pin },
    { id: 'copy-screen', group: 'Workbench', ...copy },
  ]);
  const blank =
    run.start || triage.source.live ? (
      <Loading label={run.start ? 'Replaying the output' : 'Starting the target'} />
    ) : (
      <EmptyState icon={MonitorOff} title="The target never started">
        There is no screen to show.
      </EmptyState>
    );
  return (
    <section className="pane stage" aria-label="Terminal" aria-busy={run.start && shown?.moment !== moment}>
      <div className="stage-bar">
        <Transport />
        <span className="figures truncate spacer">
          {formatTime(moment.time)}
          {shown && ` · ${shown.screen.cols}×${shown.screen.rows}${shown.screen.title && ` · ${shown.screen.title}`}`}
        </span>
        <Progress />
        <IconButton
          icon={Pin}
          label={pin.title}
          shortcut={pin.shortcut}
          pressed={isPinned}
          disabled={!shown}
          onClick={pin.run}
        />
        <IconButton icon={Copy} label={copy.title} shortcut={copy.shortcut} disabled={!shown} onClick={copy.run} />
      </div>
      <div className="pane stage-screen">{shown ? <Screen shown={shown} keyEffect={keyEffect} /> : blank}</div>
    </section>
  );
}
