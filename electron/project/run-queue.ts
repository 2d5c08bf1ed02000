import type { LoadedScenario } from '../../runner/project/load.ts';
import type { RunResult } from '../../runner/run/plan.ts';
import type { Input } from '../../shared/ipc.ts';
import type { Progress } from '../../shared/listing.ts';
import type { Emit } from '../ipc.ts';
import { adoptLoginPath } from '../login-path.ts';
import { inOrder, summarize } from '../runs/summaries.ts';
import { type Catalog, type Item, validScenario } from './catalog.ts';
import { inNativeWindow } from './native.ts';

type Options = Omit<Input<'project:run'>, 'ids'>;

/** Runs what was asked for, one request after the other, and keeps the catalog's entries up with it. */
export class RunQueue {
  progress: Progress | undefined;
  private tail: Promise<unknown> = Promise.resolve();
  private stopper = new AbortController();
  private readonly waiting = new Set<Item>();
  private requests = 0;

  constructor(
    private readonly catalog: Catalog,
    private readonly emit: Emit,
    private readonly onProgress: () => void,
  ) {}

  /** Resolves when these have run. One that is waiting already is not queued twice. */
  async run(wanted: Item[], options: Options = {}): Promise<void> {
    const items = wanted.filter((item) => !this.waiting.has(item));
    const { signal } = this.stopper;
    for (const item of items) {
      this.waiting.add(item);
      this.catalog.update(item, { activity: item.entry.activity ?? 'QUEUED' });
    }
    this.requests++;
    this.advance(0, items.length);
    const done = this.tail.then(() => this.perform(items, options, signal)).finally(() => this.finish(items));
    this.tail = done.catch(() => {});
    await done;
  }

  /** Resolves once every process has ended and the evidence is written. */
  async stop(): Promise<void> {
    this.stopper.abort();
    this.stopper = new AbortController();
    this.waiting.clear();
    await this.tail;
  }

  private advance(done: number, total: number): void {
    this.progress = { done: (this.progress?.done ?? 0) + done, total: (this.progress?.total ?? 0) + total };
    this.onProgress();
  }

  private finish(items: Item[]): void {
    for (const item of items) this.catalog.update(item, { activity: this.restingActivity(item) });
    if (--this.requests === 0) this.progress = undefined;
    this.onProgress();
  }

  private restingActivity(item: Item): 'QUEUED' | undefined {
    return this.waiting.has(item) ? 'QUEUED' : undefined;
  }

  private async perform(items: Item[], { repeat, host }: Options, signal: AbortSignal): Promise<void> {
    if (signal.aborted) return;
    const { catalog } = this;
    for (const item of items) this.waiting.delete(item);
    const [{ runSuite }] = await Promise.all([
      import('../../runner/suite/suite.ts'),
      catalog.read(items),
      adoptLoginPath(),
    ]);
    const scenarios = items.flatMap((item): LoadedScenario[] => {
      const loaded = item.entry.issues.length === 0 ? validScenario(item) : undefined;
      const chosen = loaded && host ? inNativeWindow(loaded) : loaded;
      if (chosen?.issues) throw new Error(`${item.entry.name} cannot run: ${chosen.issues[0]?.message}`);
      if (!chosen) catalog.update(item, { activity: undefined });
      return chosen ? [chosen] : [];
    });
    const byFile = new Map(items.map((item) => [item.file, item]));
    const itemOf = ({ file }: { file: string }): Item => byFile.get(file) as Item;
    const begun = new Set<Item>();
    await runSuite(scenarios, {
      repeat,
      host,
      signal,
      onPlanned: (total) => this.advance(0, total - items.length),
      onResult: (result) => this.record(itemOf(result), result),
      observer: {
        onStart: ({ loaded, folder }, header) => {
          const item = itemOf(loaded);
          const run = summarize({ folder, header, status: 'RUNNING', reason: '', durationMs: 0 });
          const runs = inOrder([...(begun.has(item) ? item.entry.runs : []), run]);
          begun.add(item);
          item.pending = [];
          catalog.update(item, { activity: 'RUNNING', unrun: undefined, runs, pending: [] });
        },
        onEvents: ({ folder }) => this.emit('run:grew', { folder }),
      },
    });
  }

  private record(item: Item, { variant, status, reason, durationMs, artifacts }: RunResult): void {
    const runs = item.entry.runs.map((run) =>
      run.status === 'RUNNING' && run.variant === variant ? { ...run, status, reason, durationMs } : run,
    );
    const busy = runs.some((run) => run.status === 'RUNNING');
    this.catalog.update(item, { runs, activity: busy ? 'RUNNING' : this.restingActivity(item) });
    // What was skipped, or stopped before it began, keeps what it showed before.
    if (artifacts) this.catalog.readRuns(item);
    else if (status === 'FAILED') this.catalog.update(item, { unrun: { status, reason } });
    this.advance(1, 0);
  }
}
