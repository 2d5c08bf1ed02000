import { useMemo, useState } from 'react';
import { clamp } from '../../../shared/sorted.ts';
import type { Stretch } from './axis.ts';

/** About a dozen events, which is room for the label of each. */
const SHORTEST_STRETCH = 20;

interface Zoom {
  view: Stretch;
  /** The length of the whole timeline. */
  whole: number;
  /** Whether it can zoom in no further. */
  closest: boolean;
  /** Magnifies around a position in the view, which stays where it is. */
  zoom(factor: number, position: number): void;
  /** Moves by a share of the view. */
  pan(share: number): void;
}

/** The stretch of the timeline that is in view. It goes along when the current event moves out of it. */
export function useZoom(distances: readonly number[], event: number): Zoom {
  const whole = distances.at(-1) || 1;
  const [chosen, choose] = useState<Stretch>();
  const [followed, setFollowed] = useState(event);
  const view = useMemo(() => chosen ?? { start: 0, length: whole }, [chosen, whole]);
  const show = (start: number, length: number): void =>
    choose(length < whole ? { start: clamp(start, 0, whole - length), length } : undefined);

  if (chosen && followed !== event) {
    setFollowed(event);
    const distance = distances[event] ?? 0;
    // The event at the left edge begins just before it, and a drag to that edge must not move the view.
    const outside = (distances[event + 1] ?? distance) < view.start || distance > view.start + view.length;
    if (outside) show(distance - view.length / 2, view.length);
  }
  return {
    view,
    whole,
    closest: view.length <= SHORTEST_STRETCH,
    zoom(factor, position) {
      const length = Math.max(SHORTEST_STRETCH, view.length / factor);
      setFollowed(event);
      show(view.start + (view.length - length) * position, length);
    },
    pan: (share) => show(view.start + share * view.length, view.length),
  };
}
