import { useCallback } from 'react';
import { diffScreens, type ScreenDiff } from '../../../shared/screen/compare.ts';
import { useLoaded } from '../parts/use-loaded.ts';
import { breathe } from './breathe.ts';
import { useTriage, useTriageState } from './context.ts';

/** What the moment's latest keystroke changed on the screen. It is not worked out while the moment runs on. */
export function useKeyEffect(): ScreenDiff | undefined {
  const { playback, landmarks } = useTriage();
  // It follows the screen and not the moment, so that it never holds up a seek.
  const key = landmarks.keyAt(useTriageState('shown')?.moment ?? { event: -1 });
  const current = landmarks.keyAt(useTriageState('moment'));
  const [playing, following] = [useTriageState('playing'), useTriageState('following')];
  const wanted = key >= 0 && !playing && !following;
  const load = useCallback(async () => {
    if (!wanted) return undefined;
    await breathe();
    const before = await playback.screenAt(landmarks.beforeKey(key));
    return diffScreens(before, await playback.screenAt(landmarks.afterKey(key)));
  }, [playback, landmarks, key, wanted]);
  const { value, pending } = useLoaded(load);
  return pending || key !== current ? undefined : value;
}
