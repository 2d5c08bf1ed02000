import './diff.css';
import { type CSSProperties, type ReactNode, useLayoutEffect, useMemo, useRef, useState } from 'react';
import { create } from 'zustand';
import { type ScreenDiff as Changes, describeDiff, diffScreens } from '../../shared/screen/compare.ts';
import type { Snapshot } from '../../shared/screen/snapshot.ts';
import { count } from '../../shared/text.ts';
import { ScreenView } from '../terminal/ScreenView.tsx';
import { useCommands } from '../ui/commands.ts';
import { Segmented } from '../ui/Segmented.tsx';
import { Badge } from '../ui/Status.tsx';
import { changeMarks, unify } from './marks.ts';

const MODES = [
  { id: 'side', label: 'Side by side' },
  { id: 'unified', label: 'Unified' },
  { id: 'overlay', label: 'Overlay' },
] as const;
type Mode = (typeof MODES)[number]['id'];

/** The choice holds from one diff to the next. */
const useChoice = create<{ mode?: Mode }>(() => ({}));
const choose = (mode: Mode): void => useChoice.setState({ mode });

/** In less width than this, two whole screens are too small to read. */
const SIDE_BY_SIDE_PIXELS = 700;

/** The chosen layout or, until there is one, the one that suits the element's width. */
function useMode() {
  const element = useRef<HTMLDivElement>(null);
  const [wide, setWide] = useState(true);
  useLayoutEffect(() => {
    const pane = element.current as HTMLElement;
    const measure = (): void => setWide(pane.clientWidth >= SIDE_BY_SIDE_PIXELS);
    const observer = new ResizeObserver(measure);
    observer.observe(pane);
    measure();
    return () => observer.disconnect();
  }, []);
  const mode: Mode = useChoice().mode ?? (wide ? 'side' : 'unified');
  return { element, mode };
}

export interface ScreenDiffProps {
  /** Apply masks to both first. */
  before: Snapshot;
  after: Snapshot;
  labels: [string, string];
}

type ViewProps = ScreenDiffProps & { diff: Changes };

function Side({ caption, children }: { caption: ReactNode; children: ReactNode }) {
  return (
    <div className="diff-side">
      <div className="diff-caption">{caption}</div>
      {children}
    </div>
  );
}

const removed = (label: string) => <Badge tone="fail">− {label}</Badge>;
const added = (label: string) => <Badge tone="pass">+ {label}</Badge>;

function SideBySide({ before, after, labels, diff }: ViewProps) {
  return (
    <div className="diff-pair">
      <Side caption={removed(labels[0])}>
        <ScreenView screen={before} label={labels[0]} marks={changeMarks(diff, 'removed')} />
      </Side>
      <Side caption={added(labels[1])}>
        <ScreenView screen={after} label={labels[1]} marks={changeMarks(diff, 'added')} />
      </Side>
    </div>
  );
}

function Unified({ before, after, labels, diff }: ViewProps) {
  const unified = useMemo(() => unify(before, after, diff), [before, after, diff]);
  const caption = (
    <>
      {removed(labels[0])}
      {added(labels[1])}
    </>
  );
  return (
    <Side caption={caption}>
      <ScreenView {...unified} label={labels.join(' against ')} />
    </Side>
  );
}

function Overlay({ before, after, labels, diff }: ViewProps) {
  const [blend, setBlend] = useState(0.5);
  // On one grid, the same cell of both is in the same place.
  const [under, over] = useMemo(() => {
    const size = { cols: Math.max(before.cols, after.cols), rows: Math.max(before.rows, after.rows) };
    return [
      { ...before, ...size },
      { ...after, ...size },
    ] as const;
  }, [before, after]);
  const caption = (
    <>
      {removed(labels[0])}
      <input
        type="range"
        aria-label={`Blend from ${labels[0]} to ${labels[1]}`}
        max={1}
        step={0.05}
        value={blend}
        onChange={({ target }) => setBlend(target.valueAsNumber)}
      />
      {added(labels[1])}
    </>
  );
  return (
    <Side caption={caption}>
      <div className="diff-stack" style={{ '--blend': blend } as CSSProperties}>
        <ScreenView screen={under} label={labels[0]} />
        <ScreenView screen={over} label={labels[1]} marks={changeMarks(diff, 'text')} />
      </div>
    </Side>
  );
}

/** Two screens compared cell by cell, as pictures and in words. It fills its parent. */
export function ScreenDiff(props: ScreenDiffProps) {
  const { before, after } = props;
  const { element, mode } = useMode();
  const nextMode = (): void => choose((MODES[MODES.findIndex(({ id }) => id === mode) + 1] ?? MODES[0]).id);
  const diff = useMemo(() => diffScreens(before, after), [before, after]);
  const sentences = useMemo(() => describeDiff(before, after, diff), [before, after, diff]);
  useCommands([{ id: 'diff-mode', title: 'Next diff layout', group: 'Diff', shortcut: 'V', run: nextMode }]);
  const View = { side: SideBySide, unified: Unified, overlay: Overlay }[mode];
  const styleOnly = diff.changes.length > 0 && diff.changes.every(({ kind }) => kind === 'style');
  return (
    <div ref={element} className="pane screen-diff">
      <div className="toolbar">
        <Segmented label="Diff layout" options={MODES} value={mode} onChange={choose} />
        <span className="spacer" />
        {styleOnly && <Badge tone="accent">Style only</Badge>}
        {diff.same && <Badge tone="pass">No difference</Badge>}
        {diff.rows.length > 0 && <span className="muted truncate">{count(diff.rows.length, 'row')} changed</span>}
      </div>
      <div className="diff-stage">
        <View {...props} diff={diff} />
      </div>
      {sentences.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
        <ul className="diff-words mono" aria-label="Changes in words" tabIndex={0}>
          {sentences.map((sentence) => (
            <li key={sentence}>{sentence}</li>
          ))}
        </ul>
      )}
    </div>
  );
}
