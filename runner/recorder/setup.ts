import { existsSync } from 'node:fs';
import { basename, dirname, isAbsolute, resolve } from 'node:path';
import type { Draft, Setup } from '../../shared/recording/model.ts';
import { continuingDraft, newDraft } from '../../shared/recording/source.ts';
import { formatIssue } from '../../shared/scenario/model.ts';
import { count } from '../../shared/text.ts';
import { UsageError } from '../errors.ts';
import { displayPath, isInside, portablePath } from '../paths.ts';
import { type LoadedScenario, loadScenario, SCENARIO_SUFFIX } from '../project/load.ts';
import type { Project } from '../project/project.ts';

/** Their first file is a script, which must stay beside its imports. */
const INTERPRETER = /^(node|deno|bun|tsx|python[\d.]*|ruby|perl|php|lua|(ba|z|da)?sh)(\.exe)?$/;

/** Loads a scenario, or throws an error that says what is wrong with it. */
export function loadValid(project: Project, file: string, source?: string): LoadedScenario {
  const loaded = loadScenario(project, file, source);
  const [issue] = loaded.issues ?? [];
  if (!issue) return loaded as LoadedScenario;
  // A line number means nothing in a source that is not on disk yet.
  const isOnDisk = source === undefined || issue.file !== file;
  throw new UsageError(isOnDisk ? formatIssue({ ...issue, file: displayPath(issue.file) }) : issue.message);
}

/** The entry of `files` that copies a file or a folder into the workspace. */
export function fixture(scenarioFile: string, path: string): { from: string } {
  return { from: portablePath(dirname(scenarioFile), path) };
}

/**
 * The program starts in an empty workspace. So the program and its script are named by their place in the project,
 * and any other file among the arguments is copied in: replays must not edit the original.
 */
function locateArguments({ root }: Project, file: string, setup: Setup, cwd: string): Setup {
  const files = { ...setup.files };
  let wantsScript = INTERPRETER.test(basename(setup.argv[0] ?? ''));
  const argv = setup.argv.map((word, index) => {
    const path = resolve(cwd, word);
    const namesFile = (index > 0 || /[\\/]/.test(word)) && word !== '' && !(word in files) && existsSync(path);
    if (!namesFile) return word;
    if (index === 0 || wantsScript) {
      wantsScript &&= index === 0;
      return isInside(root, path) ? `\${{ project }}/${portablePath(root, path)}` : path;
    }
    if (isAbsolute(word) || isInside(path, cwd)) return word;
    const inWorkspace = isInside(cwd, path) ? portablePath(cwd, path) : basename(path);
    files[inWorkspace] = fixture(file, path);
    return inWorkspace;
  });
  return { ...setup, argv, files };
}

/** `cwd` is the folder in which the command was written. */
export function draftOfNew(project: Project, file: string, setup: Setup, cwd: string): Draft {
  if (!SCENARIO_SUFFIX.test(file))
    throw new UsageError(`the name of a scenario ends in .scenario.yaml, and ${basename(file)} does not`);
  const located = locateArguments(project, file, setup, cwd);
  const { profile, presentation, ...essential } = located;
  const usual = loadValid(project, file, newDraft(file, { ...essential, viewport: undefined }).source).scenario;
  const draft = newDraft(file, {
    ...essential,
    viewport: (presentation ?? usual.presentation) === 'pty' ? setup.viewport : undefined,
    profile: profile === usual.profile ? undefined : profile,
    presentation: presentation === usual.presentation ? undefined : presentation,
  });
  loadValid(project, file, draft.source);
  return draft;
}

/** By default, it goes on after the last step. */
export function draftOfExisting(project: Project, file: string, after?: number, replaceRest = false): Draft {
  const { source, scenario } = loadValid(project, file);
  const { length } = scenario.steps;
  if (after !== undefined && after > length)
    throw new UsageError(`cannot go on after step ${after}: ${displayPath(file)} has ${count(length, 'step')}`);
  return continuingDraft(file, source, after ?? length, replaceRest);
}
