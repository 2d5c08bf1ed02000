import { count } from '../../shared/text.ts';
import { EXIT } from '../exit-codes.ts';
import type { Call } from '../options.ts';
import { print, printIssues, showPath } from '../output/print.ts';
import { ORPHAN_MESSAGE } from '../reporters/reporter.ts';
import { gatherScenarios, variableIssues } from '../scenarios.ts';

export function check(call: Call): number {
  const { scenarios, issues, orphans } = gatherScenarios(call);
  for (const folder of orphans) print(`${showPath(folder)}: ${ORPHAN_MESSAGE}`);
  issues.push(...variableIssues(scenarios));
  if (issues.length > 0) printIssues(issues);
  else print(`${count(scenarios.length, 'scenario')} ${scenarios.length === 1 ? 'is' : 'are'} valid.`);
  return issues.length > 0 ? EXIT.invalid : EXIT.passed;
}
