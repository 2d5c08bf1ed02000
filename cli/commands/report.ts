import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { errorCode, errorMessage, UsageError } from '../../runner/errors.ts';
import { findRoot } from '../../runner/project/project.ts';
import { gatherRuns } from '../../runner/report/gather.ts';
import { writeReport } from '../../runner/report/write.ts';
import { ignoreInGit, outFolder } from '../../runner/store/scenario-folder.ts';
import { count, formatSize } from '../../shared/text.ts';
import { EXIT } from '../exit-codes.ts';
import type { Call } from '../options.ts';
import { print, showPath } from '../output/print.ts';

const REPORT_FILE = 'report.html';

function defaultOutput(out: string): string {
  ignoreInGit(out);
  const file = join(out, REPORT_FILE);
  // A downloaded folder could hold a link by this name.
  rmSync(file, { force: true });
  return file;
}

/** The exit code says whether the report was written, not whether its runs passed. */
export async function report(call: Call): Promise<number> {
  const out = outFolder({ root: findRoot(process.cwd()) ?? process.cwd() });
  const given = [...call.paths, ...call.rest];
  const folders = given.length > 0 ? given : [out];
  const found = given.length > 0 || existsSync(out) ? gatherRuns(folders) : [];
  if (found.length === 0)
    throw new UsageError(`no runs found in ${folders.map(showPath).join(', ')}; ttyproof run makes some`);
  const file = call.text('output') ?? defaultOutput(out);
  const { runs, bytes } = await writeReport(found, file).catch((error) => {
    throw errorCode(error) ? new UsageError(`the report cannot be written: ${errorMessage(error)}`) : error;
  });
  const failed = runs.filter(({ status }) => status === 'FAILED').length;
  const shortened = runs.filter(({ leftOut }) => leftOut).length;
  print(`Wrote ${showPath(file)}: ${count(runs.length, 'run')}, ${failed} failed, ${formatSize(bytes)}.`);
  if (shortened > 0) print(`Large files are cut short in ${count(shortened, 'run')}. The page says which.`);
  return EXIT.passed;
}
