import { resolve } from 'node:path';
import { errorMessage } from '../runner/errors.ts';
import { SCENARIO_SUFFIX } from '../runner/project/load.ts';
import { findRoot } from '../runner/project/project.ts';
import { watchProjects } from '../runner/project/watch.ts';
import { showControls } from '../shared/text.ts';
import { EXIT } from './exit-codes.ts';
import type { Call } from './options.ts';
import { printError } from './output/print.ts';

/** Runs, and again after each change: the scenarios that changed or, for any other file, all of them. */
export async function watch(
  call: Call,
  runOnce: (only?: string[]) => Promise<number>,
  reportFiles: string[],
  signal: AbortSignal,
): Promise<number> {
  const paths = call.paths.map((path) => resolve(path));
  const roots =
    paths.length > 0
      ? paths.flatMap((path) => findRoot(path) ?? [process.cwd(), path])
      : [findRoot(process.cwd()) ?? process.cwd()];
  const reports = reportFiles.map((file) => resolve(file));
  const out = call.text('out');
  let changed: string[] = [];
  let wake = (): void => {};
  const stop = await watchProjects([...new Set(roots)], out && resolve(out), (files) => {
    changed.push(...files.filter((file) => !reports.includes(file)));
    wake();
  });
  signal.addEventListener('abort', () => wake());

  for (let only: string[] | undefined; !signal.aborted; changed = []) {
    await runOnce(only).catch((error) => printError(showControls(errorMessage(error))));
    if (!signal.aborted) printError('\nWatching for changes. Ctrl+C stops.\n');
    while (changed.length === 0 && !signal.aborted) {
      await new Promise<void>((resolveWait) => {
        wake = resolveWait;
      });
    }
    only = changed.every((file) => SCENARIO_SUFFIX.test(file)) ? changed : undefined;
  }
  await stop();
  return EXIT.interrupted;
}
