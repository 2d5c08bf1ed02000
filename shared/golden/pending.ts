import * as v from 'valibot';
import { parseJson, requireVersion } from '../trace/codec.ts';
import type { GoldenChange } from './changes.ts';
import { goldenItem } from './layout.ts';

export const PENDING_VERSION = 1;

/** `pending.json`: how a run differed from the goldens. It holds both sides, so it can be reviewed anywhere. */
export interface Pending {
  version: number;
  /** The scenario's file, from the project root. */
  file: string;
  /** Of the scenario as it ran, with its defaults. */
  scenarioHash: string;
  /** Why none of it may be accepted. */
  refusal?: string;
  changes: GoldenChange[];
}

const pending: v.GenericSchema<unknown, Pending> = v.object({
  version: v.number(),
  file: v.string(),
  scenarioHash: v.string(),
  refusal: v.optional(v.string()),
  changes: v.array(
    v.object({
      path: v.pipe(
        v.string(),
        v.check((path) => goldenItem(path) !== undefined),
      ),
      before: v.optional(v.string()),
      after: v.optional(v.string()),
    }),
  ),
});

/** Throws an error that says why, if the text is not a pending change that we can read. */
export function decodePending(text: string): Pending {
  const data = parseJson(text) as Partial<Pending> | undefined;
  requireVersion('pending change', data?.version, PENDING_VERSION);
  const result = v.safeParse(pending, data);
  if (!result.success)
    throw new Error(`the pending change is damaged at ${v.getDotPath(result.issues[0]) ?? 'its start'}`);
  return result.output;
}

/** The goldens that a run differed from, by path, which is all that can be known of them away from the project. */
export function goldensInPending(text: string | undefined): Record<string, string> {
  const changes = text ? decodePending(text).changes : [];
  return Object.fromEntries(changes.flatMap(({ path, before }) => (before === undefined ? [] : [[path, before]])));
}
