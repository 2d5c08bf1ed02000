import { useEffect } from 'react';
import type { Landmarks, Moment } from '../../../shared/playback/landmarks.ts';
import { countWhile, lastWhile } from '../../../shared/sorted.ts';
import { useTriage, useTriageState } from './context.ts';

export type Direction = 1 | -1;
type Move = (landmarks: Landmarks, from: Moment, direction: Direction) => Moment | undefined;

/** A frame is a burst of output, or a resize. */
export const byFrame: Move = (landmarks, from, direction) => {
  const { outputs, resizes } = landmarks;
  if (direction > 0) {
    const output = outputs[countWhile(outputs, (index) => landmarks.at(index).offset <= from.offset)];
    const next = Math.min(output ?? Infinity, resizes[from.resizes] ?? Infinity);
    return next === Infinity ? undefined : landmarks.at(next);
  }
  const [output = -1, resize = -1] = [outputs, resizes].map((list) => lastWhile(list, (index) => index <= from.event));
  const current = Math.max(output, resize);
  if (current < 0) return undefined;
  return landmarks.at(Math.max(...[outputs, resizes].map((list) => lastWhile(list, (index) => index < current) ?? -1)));
};

export const byKeystroke: Move = (landmarks, from, direction) => {
  if (landmarks.keys.length === 0) return byFrame(landmarks, from, direction);
  const latest = landmarks.keyAt(from);
  // From a later moment, such as a failure, one back is the keystroke that led to it.
  const isLater = from.key === undefined && landmarks.afterKey(latest).event <= from.event;
  const key = direction < 0 && isLater ? latest : latest + direction;
  if (key >= 0) return key < landmarks.keys.length ? landmarks.afterKey(key) : undefined;
  return latest < 0 ? undefined : landmarks.at((landmarks.keys[0] as number) - 1);
};

export const byStep: Move = (landmarks, from, direction) => landmarks.afterStep((from.step ?? -1) + direction);

/** Playing passes over a longer pause in this time. */
const MAX_PAUSE_MS = 700;

/** Moves the moment on in time while the run is playing. */
export function usePlayer(speed: number): void {
  const triage = useTriage();
  const playing = useTriageState('playing');
  useEffect(() => {
    if (!playing) return;
    const { landmarks, run } = triage;
    const atEnd = !byFrame(landmarks, triage.state.moment, 1);
    let { event, time } = atEnd ? landmarks.at(-1) : triage.state.moment;
    let before = performance.now();
    const tick = (): void => {
      const now = performance.now();
      const next = run.events[event + 1]?.time ?? time;
      time = Math.max(time + (now - before) * speed, next - MAX_PAUSE_MS * speed);
      before = now;
      const due = countWhile(run.events, (candidate) => candidate.time <= time) - 1;
      const ended = due >= run.events.length - 1;
      if (ended && triage.source.live) triage.follow();
      else if (due > event || ended) triage.goTo(landmarks.at(due), { playing: !ended });
      event = Math.max(event, due);
      if (!ended) frame = requestAnimationFrame(tick);
    };
    let frame = requestAnimationFrame(tick);
    return () => cancelAnimationFrame(frame);
  }, [triage, playing, speed]);
}
