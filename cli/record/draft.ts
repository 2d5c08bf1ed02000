import { existsSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { UsageError } from '../../runner/errors.ts';
import type { Project } from '../../runner/project/project.ts';
import { draftOfExisting, draftOfNew, fixture } from '../../runner/recorder/setup.ts';
import type { Draft } from '../../shared/recording/model.ts';
import { PRESENTATIONS, PROFILES } from '../../shared/scenario/model.ts';
import type { Size } from '../../shared/screen/snapshot.ts';
import type { Call } from '../options.ts';
import { showPath } from '../output/print.ts';
import { availableSize } from './terminal.ts';

const NEW_OPTIONS = ['file', 'profile', 'size', 'presentation'];
const CONTINUING_OPTIONS = ['after', 'replace-rest'];

function sizeOf(call: Call): Size {
  const text = call.text('size');
  if (text === undefined) return availableSize();
  const [, cols, rows] = /^(\d+)x(\d+)$/.exec(text) ?? [];
  if (!cols) throw new UsageError(`--size takes COLSxROWS, such as 80x24, not "${text}"`);
  return { cols: Number(cols), rows: Number(rows) };
}

/** The recording that the command line asks for. Undefined if it names neither a program nor a scenario. */
export function requestedDraft(call: Call, project: Project, file: string): Draft | undefined {
  const isNew = call.rest.length > 0;
  const misplaced = (isNew ? CONTINUING_OPTIONS : NEW_OPTIONS).find((name) => call.has(name));
  if (misplaced)
    throw new UsageError(
      `--${misplaced} is for ${isNew ? 'an existing scenario, with no program' : 'a new scenario, with a program'} after --`,
    );
  if (!isNew) {
    const after = call.text('after');
    if (after !== undefined && !/^\d+$/.test(after))
      throw new UsageError(`--after takes a number of steps, not "${after}"`);
    const count = after === undefined ? undefined : Number(after);
    return existsSync(file) ? draftOfExisting(project, file, count, call.has('replace-rest')) : undefined;
  }
  const files = call.all('file').map((path) => {
    if (!existsSync(path)) throw new UsageError(`--file: ${showPath(resolve(path))} does not exist`);
    return [basename(resolve(path)), fixture(file, resolve(path))];
  });
  const setup = {
    argv: call.rest,
    files: Object.fromEntries(files),
    profile: call.choice('profile', PROFILES),
    presentation: call.choice('presentation', PRESENTATIONS),
    viewport: sizeOf(call),
  };
  return draftOfNew(project, file, setup, process.cwd());
}
