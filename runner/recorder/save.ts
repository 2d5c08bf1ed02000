import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Draft, Saved } from '../../shared/recording/model.ts';
import { acceptChanges } from '../golden/accept.ts';
import { goldenFolder, readGoldens } from '../golden/folder.ts';
import { findPending, type PendingChange } from '../golden/pending.ts';
import { portablePath } from '../paths.ts';
import type { LoadedScenario } from '../project/load.ts';
import { type Project, readSourceFile } from '../project/project.ts';
import { runSuite, type SuiteOptions } from '../suite/suite.ts';

const RECEIPT = 'Recorded by using the program, and the same in every replay.';

/** Says what saving a draft would destroy, if anything. */
export function saveConflict({ root }: Project, { file, source, continues }: Draft): string | undefined {
  if (continues) {
    const changed = existsSync(file) && readSourceFile(file) !== source;
    return changed ? `${portablePath(root, file)} has changed since the recording began` : undefined;
  }
  const taken = [file, goldenFolder({ file })]
    .filter((path) => existsSync(path))
    .map((path) => portablePath(root, path));
  return taken.length > 0 ? `${taken.join(' and ')} ${taken.length > 1 ? 'exist' : 'exists'} already` : undefined;
}

/** Writes a verified scenario. Its first goldens come with it, but changes to existing ones are left for review. */
export function writeScenario(draft: Draft, loaded: LoadedScenario, goldens: PendingChange[]): boolean {
  mkdirSync(dirname(loaded.file), { recursive: true });
  writeFileSync(loaded.file, loaded.source);
  if (goldens.length === 0 || (draft.continues && readGoldens(goldenFolder(loaded)).size > 0)) return false;
  acceptChanges(goldens, RECEIPT);
  return true;
}

/** Runs the saved scenario as `ttyproof run` would, which also leaves any pending change where a review finds it. */
export async function runSaved(loaded: LoadedScenario, createdGoldens: boolean, options: SuiteOptions): Promise<Saved> {
  const [result] = await runSuite([loaded], options);
  const failure = result?.problems.find(({ kind, note }) => !note && (createdGoldens || kind !== 'golden'))?.message;
  if (createdGoldens) return { goldens: 'created', failure };
  const goldens = findPending([loaded]).length > 0 ? 'pending' : loaded.scenario.golden ? 'unchanged' : 'none';
  return { goldens, failure };
}
