import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { readIfPresent } from '../../runner/files.ts';
import { acceptChanges, describeChange, type FileEdit, undoAccept } from '../../runner/golden/accept.ts';
import { goldenFolder } from '../../runner/golden/folder.ts';
import { findPending, type PendingChange } from '../../runner/golden/pending.ts';
import { framePath, WINDOW_FILE } from '../../shared/artifacts/names.ts';
import { RECEIPTS_FILE, screenPath } from '../../shared/golden/layout.ts';
import { type Likeness, likenessOf } from '../../shared/golden/likeness.ts';
import { parseReceipts, type Receipt, receiptProblem } from '../../shared/golden/receipts.ts';
import { sha256 } from '../../shared/hash.ts';
import type { Input } from '../../shared/ipc.ts';
import type { ChangeContent, QueuedChange, RunSummary } from '../../shared/listing.ts';
import { shorten } from '../../shared/text.ts';
import type { Desk } from '../desk.ts';
import type { Handlers } from '../ipc.ts';
import { type Item, validScenario } from '../project/catalog.ts';
import { mapInSlices } from '../slices.ts';
import { changeId } from './change-id.ts';

const MAX_GIST_LENGTH = 200;

function receiptsOf(scenario: { file: string }): Receipt[] {
  return parseReceipts(readIfPresent(join(goldenFolder(scenario), RECEIPTS_FILE)) ?? '');
}

function screenshotsOf({ path, review: { name } }: PendingChange, runs: RunSummary[]): ChangeContent['screenshots'] {
  const kind = (['step', 'final'] as const).find((candidate) => screenPath({ kind: candidate, name }) === path);
  if (!kind) return [];
  return runs
    .map(({ folder, variant }) => ({
      folder,
      path: framePath({ kind, name }, WINDOW_FILE),
      label: variant ?? 'window',
    }))
    .filter((shot) => existsSync(join(shot.folder, shot.path)));
}

export function reviewHandlers(desk: Desk): Handlers<'review'> {
  /** The changes that the window was last shown. */
  let listed = new Map<string, PendingChange>();
  /** The list is asked for after each run, and comparing every screen again each time would be quadratic. */
  const known = new Map<string, Likeness>();
  let lastAccept: { edits: FileEdit[]; items: Item[] } | undefined;

  const itemOf = ({ scenario }: PendingChange): Item =>
    desk.project.catalog.item(desk.project.catalog.idOf(scenario.file));
  const pendingIn = (items: Item[], source: Input<'review:list'>): PendingChange[] => {
    if (source === 'project') return items.flatMap(({ pending }) => pending);
    const scenarios = items.flatMap((item) => validScenario(item) ?? []);
    return desk.runs?.entries ? findPending(scenarios, desk.runs.path) : [];
  };
  const pick = (changes: Map<string, PendingChange>, id: string): PendingChange => {
    const change = changes.get(id);
    if (!change) throw new Error('this change is no longer pending: its golden or its run has changed');
    return change;
  };
  const byId = (changes: PendingChange[]) => new Map(changes.map((change) => [changeId(change), change]));
  const reread = async (items: Item[]): Promise<void> => {
    await desk.project.catalog.read(items);
    desk.project.flush();
  };

  return {
    'review:list': async (source) => {
      if (source === 'opened') await desk.refresh();
      listed = byId(pendingIn([...desk.project.catalog.items.values()], source));
      for (const id of known.keys()) if (!listed.has(id)) known.delete(id);
      return mapInSlices(listed, ([id, change]): QueuedChange => {
        const { key, gist } = known.get(id) ?? likenessOf(change, change.review);
        known.set(id, { key, gist });
        const { entry } = itemOf(change);
        return {
          id,
          scenarioId: entry.id,
          scenarioName: entry.name,
          label: change.review.label,
          sentence: describeChange(change),
          // What cannot be accepted must not ride along with what can.
          likeness: sha256(`${change.refusal !== undefined} ${key}`),
          gist: shorten(gist, MAX_GIST_LENGTH),
          refusal: change.refusal,
        };
      });
    },
    'review:content': ({ id }) => {
      const change = pick(listed, id);
      const { path, before, after, scenario } = change;
      const entries = [itemOf(change).entry, ...(desk.runs?.entries ?? [])];
      const runs = entries.find((entry) => entry.runs.some(({ folder }) => folder === change.folder))?.runs ?? [];
      return { path, before, after, screenshots: screenshotsOf(change, runs), receipts: receiptsOf(scenario) };
    },
    'review:accept': async ({ source, ids, what, why }) => {
      const problem = receiptProblem(what) ?? receiptProblem(why);
      if (problem) throw new Error(problem);
      const items = [...new Set(ids.map((id) => itemOf(pick(listed, id))))];
      // Only what the person saw is accepted, and only if it still holds.
      await reread(items);
      const current = byId(pendingIn(items, source));
      const changes = ids.map((id) => pick(current, id));
      lastAccept = { edits: acceptChanges(changes, `${what.trim()}\n\nWhy: ${why.trim()}`), items };
      await reread(items);
    },
    'review:undo': async () => {
      if (!lastAccept) throw new Error('there is no accept to undo');
      const { edits, items } = lastAccept;
      undoAccept(edits);
      lastAccept = undefined;
      await reread(items);
    },
    'review:receipts': async () => {
      const found = await mapInSlices(desk.project.catalog.items.values(), (item) =>
        receiptsOf(item).map((receipt) => ({ ...receipt, scenario: item.entry.name })),
      );
      return found.flat();
    },
  };
}
