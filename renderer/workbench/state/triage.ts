import { createStore, type StoreApi } from 'zustand';
import { windowPaths } from '../../../shared/artifacts/names.ts';
import type { Landmarks, Moment } from '../../../shared/playback/landmarks.ts';
import { Playback } from '../../../shared/playback/playback.ts';
import type { Position, Snapshot } from '../../../shared/screen/snapshot.ts';
import type { Problem } from '../../../shared/trace/events.ts';
import { isImportedCast } from '../../../shared/trace/import-cast.ts';
import { failures, type Run } from '../../../shared/trace/run.ts';
import { messageOf } from '../../ui/toasts.tsx';
import type { RunSource } from '../source.ts';
import { breathe } from './breathe.ts';

export type TabId = 'overview' | 'diff' | 'widths' | 'bytes' | 'artifacts' | 'native';

export type Baseline = 'golden' | 'passed' | 'pinned';

export interface TriageState {
  /** Counts the changes of a live run, which grows in place. */
  revision: number;
  moment: Moment;
  /** The screen and the moment that it is of, which lags while a seek is under way. */
  shown?: { screen: Snapshot; moment: Moment };
  /** Whether the moment keeps up with a live run. */
  following: boolean;
  playing: boolean;
  /** How many bytes of output have been indexed. */
  indexed: number;
  /** Why some screens cannot be shown. */
  trouble?: string;
  tab: TabId;
  maximized: boolean;
  problem?: Problem;
  cell?: Position;
  row?: number;
  /** The byte that the inspector points at. Without it, that is the last one drawn. */
  byte?: number;
  /** Asks the byte inspector to put the focus in its search field. */
  searching?: boolean;
  baseline: Baseline;
  /** The moment to compare others with. */
  pinned?: { screen: Snapshot; moment: Moment };
}

/** How often a live run and the progress of indexing are shown. More often would only take time from both. */
const REFRESH_MS = 50;

function openingTab(run: Run): TabId {
  if (isImportedCast(run)) return 'bytes';
  return failures(run).length === 0 && windowPaths(run).length > 0 ? 'native' : 'overview';
}

/** One run in the workbench: where in it we are, and what is selected. It must be disposed. */
export class Triage {
  readonly run: Run;
  readonly playback: Playback;
  readonly landmarks: Landmarks;
  readonly store: StoreApi<TriageState>;
  private readonly unsubscribe: () => void;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private runChanged = false;
  private seeks = { asked: 0, shown: 0 };

  constructor(readonly source: RunSource) {
    const { run, live } = source;
    this.run = run;
    this.playback = new Playback(run, (from, to) => source.readRaw(from, to), {
      breathe: () => {
        this.refreshSoon();
        return breathe();
      },
    });
    this.landmarks = this.playback.landmarks;
    this.store = createStore<TriageState>(() => ({
      revision: 0,
      moment: this.landmarks.end,
      following: live,
      playing: false,
      indexed: 0,
      tab: openingTab(run),
      maximized: false,
      baseline: isImportedCast(run) ? 'pinned' : 'golden',
    }));
    this.unsubscribe = source.subscribe(() => {
      this.runChanged = true;
      this.landmarks.update();
      this.index();
      this.refreshSoon();
    });
    if (!live) this.open();
    this.index();
  }

  get state(): TriageState {
    return this.store.getState();
  }

  set(change: Partial<TriageState>): void {
    this.store.setState(change);
  }

  private open(): void {
    this.goTo(this.landmarks.opening, { problem: failures(this.run)[0] });
  }

  private index(): void {
    if (!this.run.start) return;
    const { index } = this.playback;
    index.reach(this.landmarks.end).then(
      () => {
        if (index.truncated)
          this.set({
            trouble: `the output in raw.bin ends at byte ${index.reached.offset} of ${this.run.length}, so only captures are right after that`,
          });
        this.refreshSoon();
      },
      (error) => this.cannotRead(error),
    );
  }

  private cannotRead(error: unknown): void {
    this.set({ trouble: `the output cannot be read: ${messageOf(error)}` });
  }

  private refreshSoon(): void {
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      this.refresh();
    }, REFRESH_MS);
  }

  private refresh(): void {
    const { following, revision, problem } = this.state;
    const indexed = this.run.start ? this.playback.index.reached.offset : 0;
    this.set({ indexed, revision: revision + Number(this.runChanged), problem: problem ?? failures(this.run)[0] });
    this.runChanged = false;
    if (following && this.source.live) this.follow();
    else if (following) this.open();
  }

  /** Goes to the end of a live run and stays there. Under a flood it shows what it has, and skips frames. */
  follow(): void {
    const moment = this.landmarks.end;
    this.seeks.shown = ++this.seeks.asked;
    const shown = this.run.start && { screen: this.playback.latestScreen(), moment };
    this.set({ moment, shown, following: true, playing: false, byte: undefined });
  }

  goTo(moment: Moment, also: Partial<TriageState> = {}): void {
    this.set({ moment, following: false, playing: false, byte: undefined, ...also });
    if (!this.run.start) return;
    const seek = ++this.seeks.asked;
    this.playback.screenAt(moment).then(
      (screen) => {
        // While scrubbing, a screen that is already out of date is still better than an older one.
        if (seek < this.seeks.shown) return;
        this.seeks.shown = seek;
        this.set({ shown: { screen, moment } });
      },
      (error) => this.cannotRead(error),
    );
  }

  showProblem(problem: Problem): void {
    this.goTo(this.landmarks.showing(problem), { problem, tab: 'overview' });
  }

  dispose(): void {
    this.unsubscribe();
    this.playback.dispose();
    clearTimeout(this.timer);
  }
}
