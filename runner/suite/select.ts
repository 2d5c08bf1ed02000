import type { LoadedScenario } from '../project/load.ts';
import { latestRunsOf } from '../store/scenario-folder.ts';

export interface Selection {
  /** Must match the name or the description. */
  grep?: RegExp;
  /** A scenario needs one of these, and none of `skipTags`. */
  tags?: string[];
  skipTags?: string[];
  lastFailed?: boolean;
  out?: string;
  /** Counted from 1. */
  shard?: { index: number; total: number };
}

export function selectScenarios(
  scenarios: LoadedScenario[],
  { grep, tags, skipTags, lastFailed, out, shard }: Selection,
): LoadedScenario[] {
  const chosen = scenarios
    .filter(({ name, scenario }) => {
      const hasAny = (wanted?: string[]): boolean => scenario.tags.some((tag) => wanted?.includes(tag));
      const matches = !grep || grep.test(name) || grep.test(scenario.description ?? name);
      return matches && (!tags || hasAny(tags)) && !hasAny(skipTags);
    })
    .filter((_, index) => !shard || index % shard.total === shard.index - 1);
  if (!lastFailed) return chosen;
  const history = chosen.map((scenario) => latestRunsOf(scenario, out));
  // With no earlier run to go by, nothing is known to have passed.
  return history.every((runs) => runs.length === 0)
    ? chosen
    : chosen.filter((_, index) => history[index]?.some(({ status }) => status !== 'PASSED'));
}
