import { mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { RECEIPTS_FILE } from '../../shared/golden/layout.ts';
import { appendReceipt, receiptProblem } from '../../shared/golden/receipts.ts';
import { UsageError } from '../errors.ts';
import { readIfPresent, removeIfEmpty } from '../files.ts';
import { goldenFolder } from './folder.ts';
import type { PendingChange } from './pending.ts';

/** One file that an accept wrote or removed. */
export interface FileEdit {
  file: string;
  before?: string;
  after?: string;
}

const DETAILS_IN_RECEIPT = 5;

/** All new content is on disk before any file is replaced, so a full disk changes nothing. */
function applyEdits(edits: FileEdit[]): void {
  const staged = (file: string): string => `${file}.${process.pid}.tmp`;
  try {
    for (const { file, after } of edits) {
      if (after === undefined) continue;
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(staged(file), after);
    }
    for (const { file, after } of edits) {
      if (after === undefined) rmSync(file, { force: true });
      else renameSync(staged(file), file);
    }
  } finally {
    for (const { file } of edits) rmSync(staged(file), { force: true });
    for (const { file } of edits.toReversed()) removeIfEmpty(dirname(file));
  }
}

/** A change as one sentence. */
export function describeChange({ before, after, review: { label, kind, details } }: PendingChange): string {
  const more = details.length > DETAILS_IN_RECEIPT ? [`and ${details.length - DETAILS_IN_RECEIPT} more`] : [];
  const verb = before === undefined ? 'Added' : after === undefined ? 'Removed' : 'Changed';
  const what =
    kind === 'artifact' && verb === 'Changed'
      ? details.slice(0, 1)
      : [...details.slice(0, DETAILS_IN_RECEIPT), ...more];
  return `${verb} ${label}${what.length > 0 ? `: ${what.join('; ')}` : ''}`;
}

/** Makes pending changes the goldens, each with the receipt. Returns what `undoAccept` needs. */
export function acceptChanges(changes: PendingChange[], receipt: string): FileEdit[] {
  const problem = receiptProblem(receipt) ?? changes.find((change) => change.refusal)?.refusal;
  if (problem) throw new UsageError(problem);
  const byFolder = new Map<string, PendingChange[]>();
  for (const change of changes) {
    const folder = goldenFolder(change.scenario);
    byFolder.set(folder, [...(byFolder.get(folder) ?? []), change]);
  }
  const date = new Date().toISOString().slice(0, 10);
  const edits = [...byFolder].flatMap(([folder, group]): FileEdit[] => {
    const file = join(folder, RECEIPTS_FILE);
    const before = readIfPresent(file);
    // The receipt goes first: no golden ever changes without one.
    return [
      { file, before, after: appendReceipt(before, { date, text: receipt, changes: group.map(describeChange) }) },
      ...group.map(({ path, after }) => ({
        file: join(folder, path),
        before: readIfPresent(join(folder, path)),
        after,
      })),
    ];
  });
  applyEdits(edits);
  return edits;
}

/** Puts back what an accept changed, its receipt too. It refuses if any of those files has changed since. */
export function undoAccept(edits: FileEdit[]): void {
  const touched = edits.find(({ file, after }) => readIfPresent(file) !== after);
  if (touched) throw new UsageError(`cannot undo: ${touched.file} has changed since it was accepted`);
  applyEdits(edits.map(({ file, before, after }) => ({ file, before: after, after: before })));
}
