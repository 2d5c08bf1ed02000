import { createContext, Script } from 'node:vm';
import { describePattern } from '../../shared/scenario/describe.ts';
import { applyMasks, type Mask } from '../../shared/screen/mask.ts';
import type { Pattern } from '../../shared/screen/match.ts';
import type { Snapshot } from '../../shared/screen/snapshot.ts';
import { formatDuration } from '../../shared/text.ts';
import { errorCode } from '../errors.ts';
import { Failure } from '../session/failure.ts';

/** Ample for any sound pattern on a full scrollback. While one runs, no other run can. */
const MATCH_LIMIT_MS = 3000;

let guard: { script: Script; context: { search?: () => unknown } } | undefined;

/** Does a search. Only `vm` can stop a regular expression that backtracks without end. */
export function withinTime<Result>(pattern: Pattern, search: () => Result): Result {
  // Backtracking needs repetition, and the guard costs a thread.
  if (!/[*+{]/.test(pattern.regex ?? '')) return search();
  guard ??= { script: new Script('search()'), context: createContext({}) };
  guard.context.search = search;
  try {
    return guard.script.runInContext(guard.context, { timeout: MATCH_LIMIT_MS });
  } catch (error) {
    if (errorCode(error) !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    throw new Failure(`the pattern ${describePattern(pattern)} took over ${formatDuration(MATCH_LIMIT_MS)} to match`, {
      hint: 'Look for a repetition inside a repetition, such as (\\w+\\s?)+.',
    });
  }
}

export function maskWithinTime(screen: Snapshot, masks: readonly Mask[]): Snapshot {
  return withinTime({ regex: masks.flatMap(({ regex }) => regex ?? []).join('|') }, () => applyMasks(screen, masks));
}
