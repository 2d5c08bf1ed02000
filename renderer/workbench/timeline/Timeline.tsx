import './timeline.css';
import { type CSSProperties, memo, type PointerEvent, useMemo } from 'react';
import { clamp } from '../../../shared/sorted.ts';
import { formatTime } from '../parts/format.ts';
import { useTriage, useTriageState } from '../state/context.ts';
import { Axis } from './axis.ts';
import { type Lane, lanesOf } from './lanes.ts';

const percent = (share: number): string => `${share * 100}%`;
const TICKS = [0, 0.125, 0.25, 0.375, 0.5, 0.625, 0.75, 0.875];

const Lanes = memo(function Lanes({ lanes }: { lanes: Lane[] }) {
  return lanes.map(({ name, items }, lane) => (
    <div key={name} className="lane" data-name={name}>
      {items.map(({ from, to, label, title, tone, height, late }, index) => (
        <div
          key={from}
          className="lane-slot"
          data-late={late || undefined}
          style={{ left: percent(from), '--width': percent(to - from) } as CSSProperties}
        >
          <span
            className="lane-item"
            data-tone={tone}
            data-item={`${lane} ${index}`}
            title={title}
            style={height ? { height: percent(height) } : undefined}
          >
            {label}
          </span>
        </div>
      ))}
    </div>
  ));
});

export function Timeline() {
  const triage = useTriage();
  const { landmarks, run } = triage;
  const [revision, moment] = [useTriageState('revision'), useTriageState('moment')];
  // The run grows in place, so only the revision tells that it has changed.
  const { axis, lanes } = useMemo(() => {
    const axis = new Axis(run.events);
    return { axis, lanes: lanesOf(landmarks, axis) };
  }, [landmarks, run, revision]);

  const times = TICKS.map((tick) => formatTime(axis.timeAt(tick)));

  const scrub = ({ currentTarget, clientX }: PointerEvent): void => {
    const { left, width } = currentTarget.getBoundingClientRect();
    const event = axis.eventAt(clamp((clientX - left) / width, 0, 1));
    if (event !== moment.event) triage.goTo(landmarks.at(event));
  };
  const press = (event: PointerEvent): void => {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    const [lane = -1, index = -1] = (event.target as HTMLElement).dataset.item?.split(' ').map(Number) ?? [];
    const item = lanes[lane]?.items[index];
    const chosen = item?.moment();
    if (chosen) triage.goTo(chosen, item?.problem && { problem: item.problem, tab: 'overview' });
    else scrub(event);
  };
  const drag = (event: PointerEvent): void => {
    if (event.movementX !== 0 && event.currentTarget.hasPointerCapture(event.pointerId)) scrub(event);
  };

  return (
    <div className="timeline">
      <div className="lane-names" aria-hidden>
        {lanes.map(({ name }) => (
          <div key={name}>{name}</div>
        ))}
      </div>
      <div
        role="slider"
        className="track"
        aria-label="Timeline"
        aria-valuemin={0}
        aria-valuemax={run.events.length}
        aria-valuenow={moment.event + 1}
        aria-valuetext={`${formatTime(moment.time)}, after ${landmarks.keyAt(moment) + 1} of ${run.keystrokes.length} keystrokes`}
        tabIndex={0}
        onPointerDown={press}
        onPointerMove={drag}
      >
        <div className="ruler" title="Pauses are drawn shorter than they were">
          {TICKS.map((tick, index) => (
            <span key={tick} style={{ left: percent(tick) }}>
              {times[index] !== times[index - 1] && times[index]}
            </span>
          ))}
        </div>
        <Lanes lanes={lanes} />
        <div className="playhead" style={{ left: percent(axis.positionOf(moment.event)) }} />
      </div>
    </div>
  );
}
