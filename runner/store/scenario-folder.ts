import { mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { LAST_PASSED_FOLDER } from '../../shared/artifacts/names.ts';
import { HOST_NAMES } from '../../shared/hosts.ts';
import { listIfPresent, readIfPresent } from '../files.ts';
import type { ScenarioFile } from '../project/load.ts';
import { DEFAULT_OUT_FOLDER } from '../project/project.ts';
import { isLocked, tryLock, unlock } from './lock.ts';
import { removeEmptyFolders, vacate } from './run-folder.ts';
import { latestRuns, readSavedRun, runFolders, type SavedRun } from './saved-runs.ts';

const VARIANT = new RegExp(`^(repeat-\\d+|concurrent-\\d+|${HOST_NAMES.join('|')})$`);

export function outFolder({ root }: Pick<ScenarioFile, 'root'>, out?: string): string {
  return out === undefined ? join(root, DEFAULT_OUT_FOLDER) : resolve(out);
}

/** Where a scenario's runs go. One from outside the project still stays inside the folder. */
export function scenarioFolder(scenario: ScenarioFile, out?: string): string {
  return join(outFolder(scenario, out), ...scenario.name.split('/').map((part) => part.replace(/^\.\.?$|:/, '_')));
}

/** The runs that the latest command made of a scenario. */
export function latestRunsOf(scenario: ScenarioFile, out?: string): SavedRun[] {
  const runs = latestRuns(runFolders(scenarioFolder(scenario, out), (name) => VARIANT.test(name)));
  return [...runs.values()].find(([run]) => run?.header.name === scenario.name) ?? [];
}

/** Has git ignore a folder, unless it holds someone else's files. */
export function ignoreInGit(folder: string): boolean {
  if (readIfPresent(join(folder, '.gitignore')) === '*\n') return true;
  // A full disk leaves the file empty.
  if (listIfPresent(folder).some(({ name }) => name !== '.gitignore' || readIfPresent(join(folder, name))))
    return false;
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, '.gitignore'), '*\n');
  return true;
}

/** A scenario's artifact folder, held for all the runs that one command makes of it. */
export interface ScenarioFolder {
  path: string;
  /** With `passed`, the runs just made all passed, and take the place of the last one that did. */
  release(passed: boolean): Promise<void>;
}

/** Takes a scenario's folder and clears away its earlier runs, but for the last one that passed. */
export async function claimFolder(scenario: ScenarioFile, out?: string): Promise<ScenarioFolder> {
  const home = scenarioFolder(scenario, out);
  if (!ignoreInGit(outFolder(scenario, out))) ignoreInGit(home);
  let path = home;
  // Another command is running this scenario right now, and keeps its folder.
  for (let rank = 2; !tryLock(path); rank++) path = join(home, `concurrent-${rank}`);

  const lastPassed = join(path, LAST_PASSED_FOLDER);
  const earlier = runFolders(path, (name) => VARIANT.test(name) && !isLocked(join(path, name)))
    .map((folder) => ({ folder, saved: readSavedRun(folder) }))
    .filter(({ folder, saved }) => folder === path || (saved?.header.name ?? scenario.name) === scenario.name);
  const passed = earlier.findLast(({ saved }) => saved?.status === 'PASSED');
  // The new runs need most of these folders again, so those that stay empty are removed afterwards.
  const emptied = passed ? await vacate(lastPassed) : [];
  for (const run of earlier.reverse())
    emptied.push(...(await vacate(run.folder, run === passed ? lastPassed : undefined)));
  return {
    path,
    async release(allPassed) {
      // What cannot be tidied now is tidied by the next run, and changes no result.
      const outdated = allPassed ? await vacate(lastPassed).catch(() => []) : [];
      await removeEmptyFolders([...outdated, ...emptied]);
      await unlock(path).catch(() => {});
    },
  };
}
