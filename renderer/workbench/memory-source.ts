import { RAW_FILE } from '../../shared/artifacts/names.ts';
import type { Run } from '../../shared/trace/run.ts';
import type { RunSource } from './source.ts';

let made = 0;

/** A finished run that is all in memory, such as what `importCast` gives. Its only artifact is its output. */
export function memorySource({ run, raw }: { run: Run; raw: Uint8Array }): RunSource {
  return {
    id: `memory-${++made}`,
    run,
    live: false,
    subscribe: () => () => {},
    readRaw: async (from, to) => raw.subarray(from, to),
    listFiles: async () => [{ path: RAW_FILE, size: raw.length }],
    readFile: async (path, limit) => (path === RAW_FILE ? raw.subarray(0, limit) : undefined),
    lastPassed: async () => undefined,
    siblings: async () => [],
    goldens: async () => ({}),
  };
}
