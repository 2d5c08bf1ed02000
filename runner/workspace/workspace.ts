import { existsSync, lstatSync, mkdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { Scenario } from '../../shared/scenario/model.ts';
import { quote } from '../../shared/text.ts';
import { errorMessage } from '../errors.ts';
import { isInside } from '../paths.ts';
import { Failure } from '../session/failure.ts';
import { copyFixture } from './fixture.ts';

/** Programs do not start on Windows without these. */
const WINDOWS_VARIABLES = ['SystemRoot', 'SystemDrive', 'ComSpec', 'PATHEXT', 'TEMP', 'TMP'];

/** The folders that a target lives in. */
export class Workspace {
  readonly path: string;
  readonly home: string;
  readonly preludeFile: string;

  constructor(readonly tempFolder: string) {
    this.path = join(tempFolder, 'workspace');
    this.home = join(tempFolder, 'home');
    this.preludeFile = join(this.path, 'e2e-prelude.trace');
    mkdirSync(this.path);
    mkdirSync(this.home);
  }

  /** Where a scenario's path points: into the workspace or, after `~/`, into HOME. */
  locate(path: string): string {
    const file = path.startsWith('~/') ? join(this.home, path.slice(2)) : resolve(this.path, path);
    if (!this.holds(file)) throw new Failure(`the path ${quote(path)} leaves the workspace`);
    return file;
  }

  private holds(file: string): boolean {
    return isInside(this.path, file) || isInside(this.home, file);
  }

  /** Writes the scenario's files and its prelude. `origin` gives the folder that a `from` path starts in. */
  seed({ files, prelude }: Scenario, origin: (inherited: boolean) => string): void {
    for (const { path, content, from, inherited = false } of files) {
      try {
        const file = this.locate(path);
        this.makeRoomFor(file);
        if (from !== undefined) copyFixture(resolve(origin(inherited), from), file);
        else if (path.endsWith('/') && !content) mkdirSync(file, { recursive: true });
        else writeFileSync(file, content ?? '');
      } catch (error) {
        throw new Failure(`files: cannot write ${quote(path)}: ${errorMessage(error)}`, { kind: 'start' });
      }
    }
    if (!prelude) return;
    this.makeRoomFor(this.preludeFile);
    writeFileSync(this.preludeFile, prelude.map((line) => `${line}\n`).join(''));
  }

  /** A copied fixture may hold links, and writing through one would change a file outside. */
  private makeRoomFor(file: string): void {
    if (file === this.path || file === this.home) return;
    let existing = dirname(file);
    while (!existsSync(existing)) existing = dirname(existing);
    if (!this.holds(realpathSync(existing))) throw new Error('a link leads it out of the workspace');
    mkdirSync(dirname(file), { recursive: true });
    if (lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink()) rmSync(file);
  }

  /** All that a target inherits is PATH. */
  environment({ env, prelude }: Scenario): Record<string, string> {
    const windows = WINDOWS_VARIABLES.map((name) => [name, process.env[name] ?? '']);
    return {
      ...(process.platform === 'win32' && { ...Object.fromEntries(windows), USERPROFILE: this.home }),
      PATH: process.env.PATH ?? '',
      HOME: this.home,
      TERM: 'xterm-256color',
      COLORTERM: 'truecolor',
      LANG: process.platform === 'darwin' ? 'en_US.UTF-8' : 'C.UTF-8',
      TZ: 'UTC',
      ...(prelude && { TTYPROOF_PRELUDE: this.preludeFile }),
      ...env,
    };
  }
}
