import type { EventOf } from '../../../shared/trace/events.ts';
import { useTriage, useTriageState } from '../state/context.ts';

/** The capture that shows the moment, or else the next one, or else the last. */
export function useNearestCapture(): EventOf<'capture'> | undefined {
  const { landmarks } = useTriage();
  const moment = useTriageState('moment');
  const { captures } = landmarks;
  return (
    landmarks.captureAt(moment) ?? landmarks.event(captures.find((index) => index >= moment.event) ?? captures.at(-1))
  );
}
