import type { PendingChange } from '../../runner/golden/pending.ts';
import { sha256 } from '../../shared/hash.ts';

export function changeId({ scenario, path, before, after }: PendingChange): string {
  return sha256(JSON.stringify([scenario.file, path, before, after])).slice(0, 20);
}
