import { dirname } from 'node:path';
import { errorMessage } from '../../runner/errors.ts';
import { findPending, type PendingChange } from '../../runner/golden/pending.ts';
import { portablePath } from '../../runner/paths.ts';
import { type Discovery, search } from '../../runner/project/discover.ts';
import {
  type InvalidScenario,
  type LoadedScenario,
  loadScenario,
  runsHere,
  unsetVariables,
  withoutSuffix,
} from '../../runner/project/load.ts';
import { type Project, projectFinder, readSourceFile } from '../../runner/project/project.ts';
import { latestRunsOf } from '../../runner/store/scenario-folder.ts';
import { newEntry, type ScenarioEntry } from '../../shared/listing.ts';
import { changeId } from '../review/change-id.ts';
import { inOrder, summarize } from '../runs/summaries.ts';
import { mapInSlices } from '../slices.ts';

export interface Item {
  file: string;
  entry: ScenarioEntry;
  parsed?: LoadedScenario | InvalidScenario;
  /** All that `parsed` depends on, so that a refresh parses only what has changed. */
  inputs?: string;
  pending: PendingChange[];
}

export function validScenario({ parsed }: Item): LoadedScenario | undefined {
  return parsed?.issues ? undefined : parsed;
}

export async function findScenarios(folder: string): Promise<string[]> {
  const found: Discovery = { files: [], orphans: [] };
  await mapInSlices(search(folder, found), () => {});
  return found.files.sort();
}

/** A project's scenarios as they are on disk, with their latest runs. */
export class Catalog {
  /** By id: the file's path from the opened folder. */
  items = new Map<string, Item>();
  private scanning: Promise<void> | undefined;
  private closed = false;

  /** `onChange` gets an entry that changed, or nothing if the list itself did. */
  constructor(
    private readonly folder: string,
    private readonly onChange: (entry?: ScenarioEntry) => void,
  ) {}

  item(id: string): Item {
    const item = this.items.get(id);
    if (!item) throw new Error(`${id} is not a scenario of this project`);
    return item;
  }

  idOf(file: string): string {
    return portablePath(this.folder, file);
  }

  update(item: Item, change: Partial<ScenarioEntry>): void {
    const entry = { ...item.entry, ...change };
    if (JSON.stringify(entry) === JSON.stringify(item.entry)) return;
    item.entry = entry;
    this.onChange(entry);
  }

  /** Finds the scenario files, which is quick. Reading them is not. */
  async list(): Promise<void> {
    const files = await findScenarios(this.folder);
    const known = this.items;
    this.items = new Map(
      files.map((file) => {
        const id = this.idOf(file);
        const entry = newEntry(id, withoutSuffix(id));
        return [id, known.get(id) ?? { file, entry, pending: [] }];
      }),
    );
    const added = [...this.items].filter(([id]) => !known.has(id));
    for (const [, { entry }] of added) this.onChange(entry);
    if (added.length > 0 || known.size !== this.items.size) this.onChange();
  }

  async refresh(): Promise<void> {
    await this.list();
    await this.readAll();
  }

  /** Joins a reading that is under way, and then sees to what was listed since that began. */
  async readAll(): Promise<void> {
    this.scanning ??= this.read([...this.items.values()]).finally(() => {
      this.scanning = undefined;
    });
    await this.scanning;
    await this.read([...this.items.values()].filter(({ parsed }) => !parsed));
  }

  async read(items: Item[]): Promise<void> {
    const projectOf = projectFinder(this.folder);
    await mapInSlices(items, (item) => {
      if (this.closed) return;
      this.parse(item, projectOf(dirname(item.file)));
      this.readRuns(item);
    });
  }

  readRuns(item: Item): void {
    if (!item.parsed || item.entry.activity === 'RUNNING') return;
    const loaded = validScenario(item);
    const platforms = loaded && !runsHere(loaded) && loaded.scenario.platforms?.join(', ');
    let unrun: ScenarioEntry['unrun'] = platforms
      ? { status: 'SKIPPED', reason: `it runs only on ${platforms}` }
      : undefined;
    let runs: ScenarioEntry['runs'] = [];
    item.pending = [];
    try {
      runs = inOrder(latestRunsOf(item.parsed).map(summarize));
      if (loaded && runs.length > 0) item.pending = findPending([loaded]);
    } catch (error) {
      unrun = { status: 'FAILED', reason: errorMessage(error) };
    }
    this.update(item, { known: true, runs, unrun, pending: item.pending.map(changeId) });
  }

  close(): void {
    this.closed = true;
  }

  private parse(item: Item, project: Project): void {
    const source = readSourceFile(item.file);
    const inputs = JSON.stringify([source, project.root, project.config?.data, project.config?.issues]);
    if (inputs === item.inputs) return;
    const parsed = loadScenario(project, item.file, source);
    Object.assign(item, { parsed, inputs });
    const issues = parsed.issues ?? (runsHere(parsed) ? unsetVariables(parsed) : []);
    const { description, tags = [] } = validScenario(item)?.scenario ?? {};
    this.update(item, {
      revision: item.entry.revision + 1,
      description,
      tags,
      issues: issues.map((issue) => ({ ...issue, file: this.idOf(issue.file) })),
    });
  }
}
