import { randomUUID } from 'node:crypto';
import { existsSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, extname, join } from 'node:path';
import { portablePath } from '../runner/paths.ts';
import { SCENARIO_SUFFIX } from '../runner/project/load.ts';
import { findRoot, PROJECT_FILE } from '../runner/project/project.ts';
import { visitRunFolders } from '../runner/store/saved-runs.ts';
import { TRACE_FILE } from '../shared/artifacts/names.ts';
import type { OpenedRuns } from '../shared/listing.ts';
import type { Emit } from './ipc.ts';
import { findScenarios } from './project/catalog.ts';
import { OpenProject } from './project/open-project.ts';
import { listRuns } from './runs/summaries.ts';
import { readSettings, saveSettings } from './settings.ts';
import { mapInSlices } from './slices.ts';

const MAX_RECENTS = 8;

/** What the user has opened: at most one project, and one artifact folder or asciicast. Nothing else is read. */
export class Desk {
  runs: OpenedRuns | undefined;
  private current: OpenProject | undefined;
  private closing: Promise<unknown> | undefined;

  constructor(readonly emit: Emit) {}

  get project(): OpenProject {
    if (!this.current) throw new Error('no project is open');
    return this.current;
  }

  /** The real paths below which runs may be read. */
  get folders(): string[] {
    return [this.current?.folder, this.runs?.entries && this.runs.path].filter((folder) => folder !== undefined);
  }

  /** Opens a path as whatever it turns out to be. */
  async open(given: string): Promise<void> {
    if (!existsSync(given)) throw new Error(`${given}: no such file or folder`);
    const path = realpathSync(given);
    const stats = statSync(path);
    if (stats.isDirectory()) return this.openFolder(path);
    if (stats.isFile() && extname(path) === '.cast') return this.showRuns(path);
    if (SCENARIO_SUFFIX.test(path)) return this.openProject(dirname(path), path);
    if (basename(path) === PROJECT_FILE || basename(path) === TRACE_FILE) return this.openFolder(dirname(path));
    const advice = extname(path) === '.zip' ? 'unpack it first' : 'open a project, an artifact folder or a .cast file';
    throw new Error(`${basename(path)} cannot be opened: ${advice}`);
  }

  /** Tells a page that has just loaded what is open. */
  announce(): void {
    this.emit('open:recents', readSettings().recents);
    if (this.runs) this.emit('open:runs', this.runs);
    this.current?.announce();
  }

  async refresh(): Promise<void> {
    await this.current?.catalog.refresh();
  }

  async close(): Promise<void> {
    this.closing = Promise.all([this.closing, this.current?.close()]);
    await this.closing;
  }

  private async openFolder(folder: string): Promise<void> {
    const isProject = existsSync(join(folder, PROJECT_FILE)) || (await findScenarios(folder)).length > 0;
    const visits = isProject ? [] : visitRunFolders(folder, (name) => name !== '.git');
    const folders = (await mapInSlices(visits, (found) => found ?? [])).flat();
    if (folders.length > 0) this.showRuns(folder, await listRuns(folder, folders));
    else await this.openProject(folder);
  }

  private showRuns(path: string, entries?: OpenedRuns['entries']): void {
    this.runs = { id: randomUUID(), path, name: basename(path), entries };
    this.emit('open:runs', this.runs);
  }

  private async openProject(inside: string, file?: string): Promise<void> {
    const folder = findRoot(inside) ?? inside;
    const project = this.current?.folder === folder ? this.current : new OpenProject(folder, this.emit);
    await project.catalog.list();
    if (project !== this.current) void this.close();
    this.current = project;
    project.announce(file && portablePath(folder, file));
    project.catalog.readAll().catch((error: Error) => this.emit('app:error', error.message));
    const recents = [...new Set([folder, ...readSettings().recents])].filter(existsSync).slice(0, MAX_RECENTS);
    saveSettings({ recents });
    this.emit('open:recents', recents);
  }
}
