import { Scrubber } from '../screen/scrub.ts';
import type { Position, Snapshot } from '../screen/snapshot.ts';
import type { ReadRaw } from '../stream/search.ts';
import type { Run } from '../trace/run.ts';
import { Blame } from './blame.ts';
import { keepOutput } from './kept-output.ts';
import { Landmarks, type Moment } from './landmarks.ts';
import { type IndexOptions, SeekIndex } from './seek-index.ts';

/** A run's screen at any moment, and who wrote each cell. It does no work until a moment needs a replay. */
export class Playback {
  readonly landmarks: Landmarks;
  readonly read: ReadRaw;
  private readonly options: IndexOptions;
  private readonly scrubber: Scrubber;
  private opened: { index: SeekIndex; blame: Blame } | undefined;

  constructor(run: Run, read: ReadRaw, options: Omit<IndexOptions, 'landmarks' | 'read'>) {
    this.landmarks = new Landmarks(run);
    this.read = keepOutput(read);
    this.options = { ...options, landmarks: this.landmarks, read: this.read };
    this.scrubber = new Scrubber(run.header);
  }

  private open(): { index: SeekIndex; blame: Blame } {
    if (this.opened) return this.opened;
    const index = new SeekIndex(this.options);
    this.opened = { index, blame: new Blame(index, this.options) };
    return this.opened;
  }

  /** The index takes the terminal's size from the run's start, so a live run must have started. */
  get index(): SeekIndex {
    return this.open().index;
  }

  /** As a capture would hold it: free of temp paths, and not masked. */
  async screenAt(moment: Moment): Promise<Snapshot> {
    const capture = this.landmarks.captureAt(moment);
    return capture?.screen ?? this.scrubber.screen(await this.index.seek(moment, (emulator) => emulator.snapshot()));
  }

  /** The latest whole frame that has been indexed, which is what a live run shows. */
  latestScreen(): Snapshot {
    return this.scrubber.screen(this.index.head.frame());
  }

  writerOf(moment: Moment, cell: Position): Promise<number | undefined> {
    return this.open().blame.writerOf(moment, cell);
  }

  dispose(): void {
    this.opened?.index.dispose();
    this.opened?.blame.dispose();
  }
}
