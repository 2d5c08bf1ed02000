import type { Emulator, EmulatorState } from '../screen/emulator.ts';
import { lastWhile } from '../sorted.ts';
import type { ReadRaw } from '../stream/search.ts';
import { ESC } from '../stream/syntax.ts';
import { emulatorFor } from '../trace/replay.ts';
import type { Landmarks, Place } from './landmarks.ts';

/** An emulator, or something that drives one. */
export interface Player {
  write(bytes: Uint8Array): void;
  restore(state: EmulatorState, lead: Uint8Array): void;
}

export interface IndexOptions {
  landmarks: Landmarks;
  read: ReadRaw;
  /** Awaited between slices of work, so that a window can paint. */
  breathe(): Promise<void>;
  /** The most output between two keyframes. */
  keyframeBytes?: number;
}

export interface Keyframe extends Place {
  state: EmulatorState;
  /** Where the bytes begin that `restore` needs as its lead. */
  leadFrom: number;
}

const READ_BYTES = 1024 * 1024;
/** Screen clears, the slowest output, take about 8 ms for this much. */
const PIECE_BYTES = 4 * 1024;
/** Half a frame of a display. */
const SLICE_MS = 8;
/** Parse time between keyframes, which is about what a seek costs. */
const KEYFRAME_MS = 5;
const KEYFRAME_BYTES = 256 * 1024;
/** A keyframe of a huge screen is megabytes, so it must stand for at least this much output for each cell. */
const KEYFRAME_BYTES_PER_CELL = 4;
const LONGEST_OPEN_CHARACTER = 3;

function isAtOrBefore(a: Place, b: Place): boolean {
  return a.offset <= b.offset && a.resizes <= b.resizes;
}

/**
 * Finds the screen at any place in a run. One emulator, the head, plays the run once and leaves keyframes; another
 * starts from the nearest. Each resize leaves a keyframe, so only the head ever reflows, and only it needs scrollback.
 */
export class SeekIndex {
  readonly head: Emulator;
  /** Set once the output turns out to be shorter than the trace says. */
  truncated = false;
  private readonly seeker: Emulator;
  private readonly players: { head: Player; seeker: Player };
  private readonly keyframes: Keyframe[] = [];
  private seekerFrom: Keyframe | undefined;
  private resizes = 0;
  private lastEscape = 0;
  private msSinceKeyframe = 0;
  private working: Promise<void> | undefined;
  private disposed = false;

  constructor(
    private readonly options: IndexOptions,
    drive: (emulator: Emulator) => Player = (emulator) => emulator,
  ) {
    this.head = emulatorFor(options.landmarks.run);
    this.seeker = emulatorFor(options.landmarks.run);
    this.players = { head: drive(this.head), seeker: drive(this.seeker) };
    this.keep();
  }

  /** How far the head has come. */
  get reached(): Place {
    return { offset: this.head.offset, resizes: this.resizes };
  }

  private keep(): void {
    const { head } = this;
    const leadFrom = head.midSequence ? this.lastEscape : Math.max(0, head.offset - LONGEST_OPEN_CHARACTER);
    this.keyframes.push({ ...this.reached, leadFrom, state: head.save() });
    this.msSinceKeyframe = 0;
  }

  private wantsKeyframe(): boolean {
    const { terminal, offset, midSequence } = this.head;
    const since = offset - (this.keyframes.at(-1) as Keyframe).offset;
    const slow =
      this.msSinceKeyframe >= KEYFRAME_MS && since >= terminal.cols * terminal.rows * KEYFRAME_BYTES_PER_CELL;
    return !midSequence && (slow || since >= (this.options.keyframeBytes ?? KEYFRAME_BYTES));
  }

  private async play(bytes: Uint8Array): Promise<void> {
    const pieceBytes = Math.min(PIECE_BYTES, this.options.keyframeBytes ?? PIECE_BYTES);
    for (let at = 0; at < bytes.length && !this.disposed; await this.options.breathe()) {
      const sliceStart = Date.now();
      for (let now = sliceStart; at < bytes.length && now - sliceStart < SLICE_MS; at += pieceBytes) {
        const piece = bytes.subarray(at, at + pieceBytes);
        const escapeAt = piece.lastIndexOf(ESC);
        if (escapeAt >= 0) this.lastEscape = this.head.offset + escapeAt;
        this.players.head.write(piece);
        this.msSinceKeyframe += Date.now() - now;
        if (this.wantsKeyframe()) this.keep();
        now = Date.now();
      }
    }
  }

  /** Takes the head one block of output, or one resize, further. */
  private async advance(): Promise<void> {
    const { landmarks, read, breathe } = this.options;
    const resize = landmarks.event<'resize'>(landmarks.resizes[this.resizes]);
    const from = this.head.offset;
    if (resize && resize.offset <= from) {
      this.head.resize(resize);
      this.resizes++;
      this.keep();
      return breathe();
    }
    const to = Math.min(from + READ_BYTES, resize?.offset ?? landmarks.end.offset);
    const bytes = await read(from, to);
    await this.play(bytes);
    this.truncated = bytes.length < to - from;
  }

  /** Resolves when the head is at or past a place, or can go no further. */
  async reach(place: Place): Promise<void> {
    while (!isAtOrBefore(place, this.reached) && !this.truncated && !this.disposed) {
      if (isAtOrBefore(this.options.landmarks.end, this.reached)) return;
      this.working ??= this.advance().finally(() => {
        this.working = undefined;
      });
      await this.working;
    }
  }

  /** The latest keyframe that is at or before a place, and not before the place's last resize. */
  keyframeFor({ offset, resizes }: Place): Keyframe {
    const before = (frame: Keyframe): boolean => frame.resizes < resizes || isAtOrBefore(frame, { offset, resizes });
    const found = lastWhile(this.keyframes, before) as Keyframe;
    return found.resizes === resizes ? found : (this.keyframes.find((frame) => frame.resizes === resizes) ?? found);
  }

  /** Calls `look` with an emulator that stands at a place. It moves on afterwards, so `look` must not keep it. */
  async seek<Seen>(place: Place, look: (emulator: Emulator) => Seen): Promise<Seen> {
    await this.reach(place);
    if (isAtOrBefore(this.reached, place)) return look(this.head);
    const keyframe = this.keyframeFor(place);
    const bytes = await this.options.read(keyframe.leadFrom, place.offset);
    if (this.seekerFrom !== keyframe || this.seeker.offset > place.offset) {
      this.players.seeker.restore(keyframe.state, bytes.subarray(0, keyframe.offset - keyframe.leadFrom));
      this.seekerFrom = keyframe;
    }
    this.players.seeker.write(bytes.subarray(this.seeker.offset - keyframe.leadFrom));
    return look(this.seeker);
  }

  /** Stops the head. The emulators hold nothing but memory, and a seek under way may still use them. */
  dispose(): void {
    this.disposed = true;
  }
}
