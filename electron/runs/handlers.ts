import { join } from 'node:path';
import { shell } from 'electron';
import { homeOf, readSavedRun } from '../../runner/store/saved-runs.ts';
import { LAST_PASSED_FOLDER, TRACE_FILE } from '../../shared/artifacts/names.ts';
import type { Desk } from '../desk.ts';
import type { Handlers } from '../ipc.ts';
import { RunFolder } from './run-folder.ts';
import { summarize } from './summaries.ts';

export function runHandlers(desk: Desk): Handlers<'run'> {
  const at = (folder: string) => RunFolder.at(folder, desk.folders);
  const summaryAt = async (folder: string) => {
    const found = await at(folder).catch(() => undefined);
    const saved = found && readSavedRun(found.path);
    return saved && summarize(saved);
  };
  return {
    'run:read': async ({ folder, path, from, length }) => (await at(folder))?.read(path, from, length),
    'run:files': async ({ folder }) => (await at(folder))?.list() ?? [],
    'run:last-passed': async ({ folder }) => {
      const run = await summaryAt(folder);
      return run && summaryAt(join(homeOf(run), LAST_PASSED_FOLDER));
    },
    'run:reveal': async ({ folder, path }) => {
      const file = await (await at(folder))?.locate(path || TRACE_FILE);
      if (!file) throw new Error(`${path} is not in this run's folder`);
      shell.showItemInFolder(file);
    },
  };
}
