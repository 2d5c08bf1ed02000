import { UsageError } from '../../runner/errors.ts';
import { acceptChanges, describeChange } from '../../runner/golden/accept.ts';
import { receiptProblem } from '../../shared/golden/receipts.ts';
import { count, showControls } from '../../shared/text.ts';
import { EXIT } from '../exit-codes.ts';
import type { Call } from '../options.ts';
import { print, printError } from '../output/print.ts';
import { pendingChanges } from '../pending.ts';

export function accept(call: Call): number {
  const receipt = call.text('receipt') ?? '';
  const problem = receiptProblem(receipt);
  if (problem) throw new UsageError(`${problem}: pass --receipt "…"`);
  const changes = pendingChanges(call);
  const accepted = changes.filter(({ refusal }) => !refusal);
  acceptChanges(accepted, receipt);
  for (const change of accepted) print(showControls(`${change.scenario.name}: ${describeChange(change)}`));
  const refusals = new Set(
    changes.flatMap(({ scenario, refusal }) => (refusal ? showControls(`${scenario.name}: refused: ${refusal}`) : [])),
  );
  if (refusals.size > 0)
    printError([...refusals, 'Only the result of a fresh run whose steps pass can be accepted.'].join('\n'));
  print(changes.length > 0 ? `Accepted ${count(accepted.length, 'change')}.` : 'No pending changes.');
  return refusals.size > 0 ? EXIT.failed : EXIT.passed;
}
