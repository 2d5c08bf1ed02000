import { basename } from 'node:path';
import { errorMessage } from '../../runner/errors.ts';
import { SCENARIO_SUFFIX } from '../../runner/project/load.ts';
import type { Input } from '../../shared/ipc.ts';
import type { ScenarioEntry } from '../../shared/listing.ts';
import type { Emit } from '../ipc.ts';
import { Catalog } from './catalog.ts';
import { RunQueue } from './run-queue.ts';

/** Changes that come within this time reach the window as one. */
const UPDATE_MS = 30;
/** The window goes through the whole list for each update, so a long one is updated less often. */
const UPDATE_MS_PER_SCENARIO = 0.06;

/** The open project: its scenarios, its runs and its watch, and what the window is told of them. */
export class OpenProject {
  readonly catalog: Catalog;
  readonly queue: RunQueue;
  private readonly changed = new Map<string, ScenarioEntry>();
  private listChanged = false;
  private timer: NodeJS.Timeout | undefined;
  private watcher: Promise<() => Promise<void>> | undefined;
  /** From when the window is told of it until it is closed. */
  private shown = false;

  constructor(
    readonly folder: string,
    private readonly emit: Emit,
  ) {
    this.catalog = new Catalog(folder, (entry) => {
      if (entry) this.changed.set(entry.id, entry);
      else this.listChanged = true;
      this.flushSoon();
    });
    this.queue = new RunQueue(this.catalog, emit, () => this.flushSoon());
  }

  announce(select?: string): void {
    this.shown = true;
    this.emit('open:project', { folder: this.folder, name: basename(this.folder), select });
    for (const { entry } of this.catalog.items.values()) this.changed.set(entry.id, entry);
    this.listChanged = true;
    this.flush();
  }

  /** Resolves when the runs have ended, and the window knows it. */
  async run({ ids, ...options }: Input<'project:run'>): Promise<void> {
    const { catalog } = this;
    if (!ids) await catalog.list();
    if (!this.shown) return;
    const items = ids ? ids.flatMap((id) => catalog.items.get(id) ?? []) : [...catalog.items.values()];
    await this.queue.run(items, options);
    this.flush();
  }

  /** After a change, runs the scenarios that changed or, for any other file, all of them. */
  async watch(on: boolean): Promise<void> {
    const previous = this.watcher;
    const rerun = (files: string[]): void => {
      const onlyScenarios = files.every((file) => SCENARIO_SUFFIX.test(file));
      const ids = onlyScenarios ? files.map((file) => this.catalog.idOf(file)) : undefined;
      this.catalog
        .list()
        .then(() => this.run({ ids }))
        .catch((error) => this.emit('app:error', errorMessage(error)));
    };
    const start = async () =>
      (await import('../../runner/project/watch.ts')).watchProjects([this.folder], undefined, rerun);
    this.watcher = on ? start() : undefined;
    try {
      await Promise.all([this.watcher, previous?.then((stop) => stop())]);
    } catch (error) {
      this.watcher = undefined;
      throw error;
    } finally {
      this.flush();
    }
  }

  async close(): Promise<void> {
    this.shown = false;
    this.catalog.close();
    await Promise.allSettled([this.watch(false), this.queue.stop()]);
  }

  flush(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (!this.shown) return;
    this.emit('project:update', {
      ids: this.listChanged ? [...this.catalog.items.keys()] : undefined,
      changed: [...this.changed.values()],
      progress: this.queue.progress,
      watching: this.watcher !== undefined,
    });
    this.changed.clear();
    this.listChanged = false;
  }

  private flushSoon(): void {
    this.timer ??= setTimeout(() => this.flush(), UPDATE_MS + UPDATE_MS_PER_SCENARIO * this.catalog.items.size);
  }
}
