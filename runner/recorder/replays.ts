import { join } from 'node:path';
import { NEWLINE_CHECKS } from '../../shared/scenario/model.ts';
import type { Snapshot } from '../../shared/screen/snapshot.ts';
import type { Problem } from '../../shared/trace/events.ts';
import { failures, type Run, settledCaptures } from '../../shared/trace/run.ts';
import { findPending, type PendingChange } from '../golden/pending.ts';
import { Owner } from '../process/owner.ts';
import type { LoadedScenario } from '../project/load.ts';
import { runScenario } from '../run/scenario-run.ts';
import { readRun } from '../store/saved-runs.ts';
import { newBatchId } from '../suite/suite.ts';

export interface ReplayOptions {
  variables: Record<string, string | undefined>;
  signal: AbortSignal;
  onProgress(text: string): void;
}

export interface Round {
  runs: Run[];
  /** What stopped the round, in its last run. */
  failure?: Problem;
  goldens: PendingChange[];
}

/** Two show what varies. */
const PROBES = 2;
const PROOFS = 3;
/** A probe is there to find out what these should be. */
const PROBED: Problem['kind'][] = ['golden', 'newlines', 'overflow', 'budget'];

/**
 * Replays a scenario from fresh workspaces, one after the other, since a program may hold a port or a lock. A probe
 * tries looser newline checks until one holds. The artifacts are gone when it returns.
 */
export async function replay(
  given: LoadedScenario,
  purpose: 'probe' | 'proof',
  options: ReplayOptions,
): Promise<Round> {
  const owner = new Owner();
  const out = owner.tempFolder();
  const [batch, runs] = [newBatchId(), [] as Run[]];
  const probing = purpose === 'probe';
  const excused = probing ? PROBED : ['golden'];
  let level = 0;
  try {
    for (let total = probing ? PROBES : PROOFS; runs.length < total; ) {
      options.onProgress(
        `${probing ? 'Looking for what varies' : 'Proving the file'}: replay ${runs.length + 1} of ${total}`,
      );
      const checks = { ...given.scenario.checks, newlines: NEWLINE_CHECKS[level] ?? 'crlf' };
      const loaded = probing ? { ...given, scenario: { ...given.scenario, checks } } : given;
      const plan = { loaded, batch, folder: join(out, `${runs.length}`), variables: options.variables };
      const result = await runScenario(plan, { signal: options.signal });
      options.signal.throwIfAborted();
      if (!result.artifacts) throw new Error(result.reason);
      const run = readRun(result.artifacts);
      runs.push(run);
      const failure = failures(run).find(({ kind }) => !excused.includes(kind));
      if (failure) return { runs, failure, goldens: [] };
      if (failures(run).some(({ kind }) => kind === 'newlines') && ++level < NEWLINE_CHECKS.length)
        total = Math.max(total, runs.length + 1);
    }
    return { runs, goldens: probing ? [] : findPending([given], out) };
  } finally {
    await owner.dispose();
  }
}

/** Each capture as the runs had it, by its name. The final screen has the empty one. */
export function framesOf(runs: Run[]): Map<string, Snapshot[]> {
  const frames = new Map<string, Snapshot[]>();
  for (const { kind, name, screen } of runs.flatMap(settledCaptures)) {
    const key = kind === 'final' ? '' : name;
    frames.set(key, [...(frames.get(key) ?? []), screen]);
  }
  return frames;
}
