import { SEMANTIC_ARTIFACTS } from '../scenario/model.ts';
import { isCaptureName } from '../scenario/values.ts';
import type { EventOf } from '../trace/events.ts';

export const GOLDEN_SUFFIX = '.golden';
export const RECEIPTS_FILE = 'receipts.md';
export const GUARDS_FILE = 'guards.json';
const FINAL_SCREEN_FILE = 'final.txt';

export function screenPath({ kind, name }: Pick<EventOf<'capture'>, 'kind' | 'name'>): string {
  return kind === 'final' ? FINAL_SCREEN_FILE : `captures/${name}.txt`;
}

export function artifactPath(name: string): string {
  return `artifacts/${name}`;
}

export interface GoldenItem {
  kind: 'screen' | 'guards' | 'artifact';
  /** What `--capture` calls it. */
  name: string;
  /** What a sentence calls it. */
  label: string;
}

/** What a path in a golden folder holds. Any other path is not ours to read, write or remove. */
export function goldenItem(path: string): GoldenItem | undefined {
  if (path === FINAL_SCREEN_FILE) return { kind: 'screen', name: 'final', label: 'the final screen' };
  if (path === GUARDS_FILE) return { kind: 'guards', name: 'guards', label: 'the guards' };
  const artifact = SEMANTIC_ARTIFACTS.find((name) => artifactPath(name) === path);
  if (artifact) return { kind: 'artifact', name: artifact, label: artifact };
  const [, name] = /^captures\/(.+)\.txt$/.exec(path) ?? [];
  return name && isCaptureName(name) ? { kind: 'screen', name, label: `capture "${name}"` } : undefined;
}
