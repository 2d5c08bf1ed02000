import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { UsageError } from '../runner/errors.ts';
import { findPending, type PendingChange } from '../runner/golden/pending.ts';
import { suggest } from '../shared/scenario/suggest.ts';
import type { Call } from './options.ts';
import { printIssues } from './output/print.ts';
import { gatherScenarios } from './scenarios.ts';

/** The pending changes that a call to `diff` or `accept` names. */
export function pendingChanges(call: Call): PendingChange[] {
  const { scenarios, issues } = gatherScenarios(call);
  if (issues.length > 0) {
    printIssues(issues);
    throw new UsageError('fix these scenarios first, or name the ones that you mean');
  }
  const out = call.text('out');
  if (out !== undefined && !existsSync(out)) throw new UsageError(`--out ${out}: no such folder`);
  const changes = findPending(scenarios, out && resolve(out));
  const names = call.all('capture');
  const known = [...new Set(changes.map(({ review }) => review.name))];
  const unknown = names.find((name) => !known.includes(name));
  if (unknown !== undefined) throw new UsageError(`no pending change is named "${unknown}"${suggest(unknown, known)}`);
  // A scenario's own capture comes before our names for the final screen and the guards.
  const isShadowed = ({ path, scenario, review }: PendingChange): boolean =>
    !path.startsWith('captures/') &&
    changes.some((other) => other.scenario === scenario && other.path === `captures/${review.name}.txt`);
  return names.length > 0
    ? changes.filter((change) => names.includes(change.review.name) && !isShadowed(change))
    : changes;
}
