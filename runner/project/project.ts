import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { MAX_SCENARIO_BYTES } from '../../shared/scenario/limits.ts';
import type { Issue } from '../../shared/scenario/model.ts';
import { parseProject } from '../../shared/scenario/parse.ts';
import type { Source } from '../../shared/scenario/source.ts';
import { errorMessage } from '../errors.ts';

export const PROJECT_FILE = 'ttyproof.yaml';
export const DEFAULT_OUT_FOLDER = '.ttyproof';

export interface Project {
  root: string;
  /** `ttyproof.yaml`, if there is one. */
  config?: Source;
}

/** The text of a scenario or a project file, or why it has none. */
export function readSourceFile(file: string): string | Issue {
  const issue = (message: string, line = 1): Issue => ({ file, line, column: 1, message });
  let bytes: Buffer;
  try {
    const stats = statSync(file);
    if (!stats.isFile()) return issue('this is not a regular file');
    if (stats.size > MAX_SCENARIO_BYTES) {
      return issue(
        `the file has ${stats.size} bytes, over the limit of 1 MB; move bulky content out with files: { name: { from: path } }`,
      );
    }
    bytes = readFileSync(file);
  } catch (error) {
    return issue(`cannot be read: ${errorMessage(error)}`);
  }
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    const line = bytes.toString().split('\ufffd')[0]?.split('\n').length;
    return issue('the file is not UTF-8 text; save it as UTF-8', line);
  }
}

/** The nearest folder, from this one up, that holds a project file. */
export function findRoot(folder: string): string | undefined {
  if (existsSync(join(folder, PROJECT_FILE))) return folder;
  return dirname(folder) === folder ? undefined : findRoot(dirname(folder));
}

export function loadProject(root: string): Project {
  const file = join(root, PROJECT_FILE);
  if (!existsSync(file)) return { root };
  const text = readSourceFile(file);
  return {
    root,
    config: typeof text === 'string' ? parseProject(file, text) : { ...parseProject(file, ''), issues: [text] },
  };
}

/** Returns a function that gives the project of a folder. Outside any project, that of `cwd` applies. */
export function projectFinder(cwd: string): (folder: string) => Project {
  const byFolder = new Map<string, Project>();
  return (folder) => {
    let project = byFolder.get(folder);
    if (!project) {
      const root = findRoot(folder) ?? findRoot(cwd) ?? cwd;
      project = byFolder.get(root) ?? loadProject(root);
      byFolder.set(folder, project).set(root, project);
    }
    return project;
  };
}
