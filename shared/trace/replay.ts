import { DEFAULT_VIEWPORT } from '../scenario/limits.ts';
import { Emulator } from '../screen/emulator.ts';
import type { Run } from './run.ts';

/** A silent emulator, as the run's own was at its start. */
export function emulatorFor({ start }: Run): Emulator {
  const { cols, rows, scrollback } = start ?? { ...DEFAULT_VIEWPORT, scrollback: 0 };
  return new Emulator({ cols, rows, scrollback });
}

/** Plays a run's output and resizes into a fresh, silent emulator, up to and including one event. */
export function replay(run: Run, raw: Uint8Array, lastEvent = run.events.length - 1): Emulator {
  const emulator = emulatorFor(run);
  const events = run.events.slice(0, lastEvent + 1);
  for (const event of events) {
    if (event.type !== 'resize' && event !== events.at(-1)) continue;
    emulator.write(raw.subarray(emulator.offset, event.offset));
    if (event.type === 'resize') emulator.resize(event);
  }
  return emulator;
}
