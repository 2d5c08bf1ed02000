import './timeline.css';
import { ZoomIn, ZoomOut } from 'lucide-react';
import { type PointerEvent, useMemo, type WheelEvent } from 'react';
import { clamp } from '../../../shared/sorted.ts';
import { IconButton } from '../../ui/Button.tsx';
import { useCommands } from '../../ui/commands.ts';
import { formatTime } from '../parts/format.ts';
import { useTriage, useTriageState } from '../state/context.ts';
import { Axis, distancesOf } from './axis.ts';
import { itemUnder, LaneView, percent, positionOfPointer } from './LaneView.tsx';
import { lanesOf } from './lanes.ts';
import { useZoom } from './zoom.ts';

const TICKS = [0, 0.125, 0.25, 0.375, 0.5, 0.625, 0.75, 0.875];
/** Turning the wheel this far doubles the zoom. */
const WHEEL_PIXELS = 200;
/** In a shorter view, hundredths of a second would give ticks the same label. */
const FINE_RULER_MS = 200;

export function Timeline() {
  const triage = useTriage();
  const { landmarks, run } = triage;
  const [revision, moment] = [useTriageState('revision'), useTriageState('moment')];
  // The run grows in place, so only the revision tells that it has changed.
  const distances = useMemo(() => distancesOf(run.events), [run, revision]);
  const { view, whole, closest, zoom, pan } = useZoom(distances, moment.event);
  const axis = useMemo(() => new Axis(run.events, distances, view), [run, distances, view]);
  const lanes = useMemo(() => lanesOf(landmarks, axis), [landmarks, axis]);
  const decimals = axis.timeAt(1) - axis.timeAt(0) < FINE_RULER_MS ? 3 : 2;
  const times = TICKS.map((tick) => formatTime(axis.timeAt(tick), decimals));
  const playhead = axis.positionOf(moment.event);
  const zoomed = view.length < whole;

  const zoomBy = (factor: number) => () => zoom(factor, clamp(playhead, 0, 1));
  const zoomOut = { title: 'Zoom the timeline out', shortcut: '-', disabled: !zoomed, run: zoomBy(1 / 2) };
  const zoomIn = { title: 'Zoom the timeline in', shortcut: '+', disabled: closest, run: zoomBy(2) };
  const showAll = { title: 'Show the whole timeline', shortcut: '0', disabled: !zoomed, run: zoomBy(0) };
  useCommands([
    { id: 'timeline-zoom-out', group: 'Time travel', ...zoomOut },
    { id: 'timeline-zoom-in', group: 'Time travel', ...zoomIn },
    { id: 'timeline-zoom-all', group: 'Time travel', ...showAll },
  ]);
  const buttonOf = ({ title, run, ...rest }: typeof zoomIn) => ({ label: title, onClick: run, ...rest });

  const turn = (event: WheelEvent): void => {
    const { deltaX, deltaY, shiftKey, currentTarget } = event;
    if (shiftKey || Math.abs(deltaX) > Math.abs(deltaY)) pan((deltaX || deltaY) / currentTarget.clientWidth);
    else zoom(2 ** (-deltaY / WHEEL_PIXELS), positionOfPointer(event));
  };
  const scrub = (event: PointerEvent): void => {
    const index = axis.eventAt(clamp(positionOfPointer(event), 0, 1));
    if (index !== moment.event) triage.goTo(landmarks.at(index));
  };
  const press = (event: PointerEvent): void => {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    const name = (event.target as Element).closest<HTMLElement>('.lane')?.dataset.name;
    const item = itemUnder(event, lanes.find((lane) => lane.name === name)?.items ?? []);
    const chosen = item?.moment();
    if (chosen) triage.goTo(chosen, item?.problem && { problem: item.problem, tab: 'overview' });
    else scrub(event);
  };
  const drag = (event: PointerEvent): void => {
    if (event.movementX !== 0 && event.currentTarget.hasPointerCapture(event.pointerId)) scrub(event);
  };

  return (
    <div className="timeline">
      <div className="lane-names">
        <div className="timeline-zoom">
          <IconButton icon={ZoomOut} {...buttonOf(zoomOut)} />
          <IconButton icon={ZoomIn} {...buttonOf(zoomIn)} />
        </div>
        {lanes.map(({ name }) => (
          <div key={name} aria-hidden>
            {name}
          </div>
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
        onWheel={turn}
      >
        <div className="ruler" title="Pauses are drawn shorter than they were">
          {TICKS.map((tick, index) => (
            <span key={tick} style={{ left: percent(tick) }}>
              {times[index] !== times[index - 1] && times[index]}
            </span>
          ))}
        </div>
        {lanes.map((lane) => (
          <LaneView key={lane.name} lane={lane} />
        ))}
        {zoomed && (
          <div
            className="timeline-stretch"
            style={{ left: percent(view.start / whole), width: percent(view.length / whole) }}
          />
        )}
        {playhead >= 0 && playhead < 1.001 && <div className="playhead" style={{ left: percent(playhead) }} />}
      </div>
    </div>
  );
}
