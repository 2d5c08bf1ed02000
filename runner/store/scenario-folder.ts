import {
  closeSync,
  existsSync,
  mkdirSync,
  openSync,
  readSync,
  renameSync,
  rmSync,
  statSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import {
  CAPTURES_FOLDER,
  FRAME_FILES,
  LAST_PASSED_FOLDER,
  LOG_FILE,
  PENDING_FILE,
  RUN_FILES,
  TRACE_FILE,
  VIDEO_FILE,
  WINDOW_FILE,
} from '../../shared/artifacts/names.ts';
import { HOST_NAMES } from '../../shared/hosts.ts';
import { TRACE_FORMAT } from '../../shared/trace/events.ts';
import { errorCode } from '../errors.ts';
import { listIfPresent, readIfPresent, removeIfEmpty } from '../files.ts';
import { signalProcess } from '../process/cleanup.ts';
import type { ScenarioFile } from '../project/load.ts';
import { DEFAULT_OUT_FOLDER } from '../project/project.ts';
import { latestRuns, readSavedRun, runFolders, type SavedRun } from './saved-runs.ts';

const LOCK_FILE = '.lock';
/** No run takes this long, so a lock this old was left by a process whose id another now has. */
const STALE_LOCK_MS = 24 * 60 * 60 * 1000;
const TOP_FILES = new Set<string>([...RUN_FILES, WINDOW_FILE, VIDEO_FILE, PENDING_FILE, LOG_FILE]);
const CAPTURE_FILES = new Set<string>([...FRAME_FILES, WINDOW_FILE]);
const VARIANT = new RegExp(`^(repeat-\\d+|concurrent-\\d+|${HOST_NAMES.join('|')})$`);
const TRACE_START = `{"format":"${TRACE_FORMAT}"`;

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

/** A trace that a full disk cut short, even to nothing, is ours too. */
function holdsOurTrace(folder: string): boolean {
  if (!existsSync(join(folder, TRACE_FILE))) return false;
  const fd = openSync(join(folder, TRACE_FILE), 'r');
  const start = Buffer.alloc(TRACE_START.length);
  const length = readSync(fd, start);
  closeSync(fd);
  return TRACE_START.startsWith(start.toString('latin1', 0, length));
}

/** The paths in a folder that have an artifact's name. The trace is last, since it is what marks the others as ours. */
function artifactsIn(folder: string): string[] {
  const named = (inner: string, names: Set<string>): string[] =>
    listIfPresent(join(folder, inner)).flatMap(({ name }) => (names.has(name) ? join(inner, name) : []));
  const captures = existsSync(join(folder, CAPTURES_FOLDER)) ? listIfPresent(join(folder, CAPTURES_FOLDER)) : [];
  return [
    ...captures.flatMap((entry) =>
      entry.isDirectory() ? named(join(CAPTURES_FOLDER, entry.name), CAPTURE_FILES) : [],
    ),
    ...named('', TOP_FILES).sort((a, b) => Number(a === TRACE_FILE) - Number(b === TRACE_FILE)),
  ];
}

/** Takes a run's own files out of a folder, to another or for good. Whatever else is there stays. */
function vacate(folder: string, destination?: string): void {
  if (!holdsOurTrace(folder)) return;
  const paths = artifactsIn(folder);
  const inner = [...new Set(paths.map(dirname))];
  if (destination) for (const path of inner) mkdirSync(join(destination, path), { recursive: true });
  for (const path of paths) {
    if (destination) renameSync(join(folder, path), join(destination, path));
    else unlinkSync(join(folder, path));
  }
  for (const path of [...inner.filter((name) => name !== '.'), CAPTURES_FOLDER, '.']) removeIfEmpty(join(folder, path));
}

function isLocked(folder: string): boolean {
  const lock = join(folder, LOCK_FILE);
  const age = Date.now() - (statSync(lock, { throwIfNoEntry: false })?.mtimeMs ?? 0);
  if (age > STALE_LOCK_MS) return false;
  const pid = Number(readIfPresent(lock));
  // An empty lock is one that is being written this instant.
  return pid > 0 ? signalProcess(pid, 0) : age < 1000;
}

function tryLock(folder: string): boolean {
  const lock = join(folder, LOCK_FILE);
  try {
    writeFileSync(lock, `${process.pid}`, { flag: 'wx' });
    return true;
  } catch (error) {
    if (errorCode(error) === 'ENOENT') mkdirSync(folder, { recursive: true });
    else if (errorCode(error) !== 'EEXIST') throw error;
    else if (isLocked(folder)) return false;
    else rmSync(lock, { force: true });
    return tryLock(folder);
  }
}

/** Has git ignore a folder, unless it holds someone else's files. */
export function ignoreInGit(folder: string): boolean {
  if (readIfPresent(join(folder, '.gitignore')) === '*\n') return true;
  if (listIfPresent(folder).length > 0) return false;
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, '.gitignore'), '*\n');
  return true;
}

/** Makes a folder for one run. It refuses one in which that would overwrite files that are not ours. */
export function prepareRunFolder(folder: string): void {
  const [foreign] = existsSync(folder) ? artifactsIn(folder) : [];
  if (foreign)
    throw new Error(`${join(folder, foreign)} was not written by ttyproof; move it, or choose another --out`);
  mkdirSync(folder, { recursive: true });
}

/** A scenario's artifact folder, held for all the runs that one command makes of it. */
export class ScenarioFolder {
  readonly path: string;

  /** Clears away the scenario's earlier runs, but for the last one that passed. */
  constructor(scenario: ScenarioFile, out?: string) {
    const home = scenarioFolder(scenario, out);
    if (!ignoreInGit(outFolder(scenario, out))) ignoreInGit(home);
    this.path = home;
    // Another command is running this scenario right now, and keeps its folder.
    for (let rank = 2; !tryLock(this.path); rank++) this.path = join(home, `concurrent-${rank}`);

    const mayEnter = (name: string): boolean => VARIANT.test(name) && !isLocked(join(this.path, name));
    const earlier = runFolders(this.path, mayEnter)
      .map((folder) => ({ folder, saved: readSavedRun(folder) }))
      .filter(({ folder, saved }) => folder === this.path || (saved?.header.name ?? scenario.name) === scenario.name);
    const passed = earlier.findLast(({ saved }) => saved?.status === 'PASSED');
    if (passed) vacate(this.lastPassed);
    const keep = !existsSync(this.lastPassed) || artifactsIn(this.lastPassed).length === 0;
    for (const run of earlier.reverse()) vacate(run.folder, keep && run === passed ? this.lastPassed : undefined);
  }

  private get lastPassed(): string {
    return join(this.path, LAST_PASSED_FOLDER);
  }

  /** With `passed`, the runs just made all passed, and take the place of the older one. */
  release(passed: boolean): void {
    if (passed) vacate(this.lastPassed);
    rmSync(join(this.path, LOCK_FILE), { force: true });
  }
}
