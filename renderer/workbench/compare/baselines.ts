import { useCallback, useEffect } from 'react';
import { screenPath } from '../../../shared/golden/layout.ts';
import { parseScreen } from '../../../shared/golden/screen-file.ts';
import type { Moment } from '../../../shared/playback/landmarks.ts';
import { Playback } from '../../../shared/playback/playback.ts';
import type { Snapshot } from '../../../shared/screen/snapshot.ts';
import type { EventOf } from '../../../shared/trace/events.ts';
import { type Loaded, useLoaded } from '../parts/use-loaded.ts';
import { breathe } from '../state/breathe.ts';
import { useTriage } from '../state/context.ts';

export function useGolden(capture: EventOf<'capture'> | undefined): Loaded<Snapshot | undefined> {
  const { source } = useTriage();
  return useLoaded(
    useCallback(async () => {
      const text = capture && (await source.goldens())[screenPath(capture)];
      return text === undefined ? undefined : parseScreen(text);
    }, [source, capture]),
  );
}

/** The last passing run's screen at the same capture, keystroke or step as a moment of this run. */
export function useLastPassed(moment: Moment): Loaded<Snapshot | undefined> {
  const { source, landmarks } = useTriage();
  const passed = useLoaded(
    useCallback(async () => {
      const other = await source.lastPassed();
      return other && new Playback(other.run, (from, to) => other.readRaw(from, to), { breathe });
    }, [source]),
  );
  const playback = passed.value;
  useEffect(() => () => playback?.dispose(), [playback]);
  const screen = useLoaded(
    useCallback(
      async () => playback?.screenAt(playback.landmarks.matching(landmarks, moment)),
      [playback, landmarks, moment],
    ),
  );
  return playback ? screen : { ...passed, value: undefined };
}
