import type { Emulator, EmulatorState } from '../screen/emulator.ts';
import type { Position } from '../screen/snapshot.ts';
import { visibleLines } from '../screen/terminal-state.ts';
import { type XtermCore, xtermCore } from '../screen/xterm-internals.ts';
import { CR, CSI, ESC, GROUND, isUtf8Continuation, nextState } from '../stream/syntax.ts';
import { emulatorFor } from '../trace/replay.ts';
import type { Place } from './landmarks.ts';
import { type IndexOptions, type Player, SeekIndex } from './seek-index.ts';

const SET_STYLE = 0x6d;
const WORDS_PER_CELL = 3;
/** How far back the quick look goes. Most cells of a busy screen are younger. */
const RECENT_BYTES = 64 * 1024;

function isAscii(byte: number): boolean {
  return byte >= 0x20 && byte < 0x7f;
}

/**
 * Drives an emulator so that each cell's foreground is 1 + the offset of the character or sequence that wrote it.
 * The emulator then carries these stamps through scrolls, inserts and reflows as it would any colour.
 */
class Stamper implements Player {
  private readonly handler: XtermCore['_inputHandler'];
  private state = GROUND;
  private tokenStart = 0;
  private stamp = 0;
  /** 1 in a run of ASCII, where each character is a byte further on. */
  private stride = 0;

  constructor(private readonly emulator: Emulator) {
    const handler = xtermCore(emulator.terminal)._inputHandler;
    const print = handler.print.bind(handler);
    handler.print = (data, start, end) => {
      for (let index = start; index < end; index++) {
        this.dip();
        print(data, index, index + 1);
        this.stamp += this.stride;
      }
    };
    this.handler = handler;
  }

  private dip(): void {
    this.handler._curAttrData.fg = this.stamp;
    this.handler._eraseAttrDataInternal.fg = this.stamp;
  }

  /** Writes a piece for each token that may change a cell. Those that cannot go with the next. */
  write(bytes: Uint8Array): void {
    const base = this.emulator.offset;
    let written = 0;
    for (let index = 0; index < bytes.length; ) {
      const byte = bytes[index] as number;
      const { state } = this;
      if (state === GROUND ? !isUtf8Continuation(byte) : byte === ESC) this.tokenStart = base + index;
      this.state = nextState(state, byte);
      this.stride = state === GROUND && isAscii(byte) ? 1 : 0;
      index++;
      if (this.stride) while (isAscii(bytes[index] ?? 0)) index++;
      const harmless = state === CSI ? byte === SET_STYLE : byte === CR;
      const unfinished = this.state !== GROUND || (byte >= 0x80 && isUtf8Continuation(bytes[index] ?? 0));
      if ((harmless || unfinished) && index < bytes.length) continue;
      this.stamp = this.tokenStart + 1;
      this.dip();
      this.emulator.write(bytes.subarray(written, index));
      written = index;
    }
  }

  restore(state: EmulatorState, lead: Uint8Array): void {
    this.emulator.restore(state, lead);
    this.state = lead.reduce(nextState, GROUND);
    const open =
      this.state === GROUND ? lead.findLastIndex((byte) => !isUtf8Continuation(byte)) : lead.lastIndexOf(ESC);
    this.tokenStart = state.offset - lead.length + open;
  }
}

function stampAt(emulator: Emulator, { row, column }: Position): number | undefined {
  const { lines, ybase } = xtermCore(emulator.terminal).buffer;
  const stamp = lines.get(ybase + row - 1)?.getFg(column - 1);
  return stamp ? stamp - 1 : undefined;
}

/** Says which bytes last wrote a cell. */
export class Blame {
  /** A second index of the run, in stamps. It takes three times as long to build, so only blame starts it. */
  private stamped: SeekIndex | undefined;

  constructor(
    private readonly index: SeekIndex,
    private readonly options: IndexOptions,
  ) {}

  /** The offset of the character or sequence, or undefined if nothing has written the cell. */
  async writerOf(place: Place, cell: Position): Promise<number | undefined> {
    this.stamped ??= new SeekIndex(this.options, (emulator) => new Stamper(emulator));
    const { stamped } = this;
    const recent =
      stamped.reached.offset < place.offset - RECENT_BYTES ? await this.recentWriter(place, cell) : undefined;
    if (recent === undefined) return stamped.seek(place, (emulator) => stampAt(emulator, cell));
    // The next cell may be an old one. If the output cannot be read, asking for that cell will say so.
    stamped.reach(place).catch(() => {});
    return recent;
  }

  /** Stamps only the output since a nearby keyframe of the plain index. */
  private async recentWriter(place: Place, cell: Position): Promise<number | undefined> {
    await this.index.reach(place);
    const keyframe = this.index.keyframeFor({ ...place, offset: place.offset - RECENT_BYTES });
    const bytes = await this.options.read(keyframe.leadFrom, place.offset);
    const emulator = emulatorFor(this.options.landmarks.run);
    const stamper = new Stamper(emulator);
    const leadLength = keyframe.offset - keyframe.leadFrom;
    stamper.restore(keyframe.state, bytes.subarray(0, leadLength));
    for (const { _data: words } of visibleLines(emulator.terminal))
      for (let word = 1; word < words.length; word += WORDS_PER_CELL) words[word] = 0;
    stamper.write(bytes.subarray(leadLength));
    return stampAt(emulator, cell);
  }

  dispose(): void {
    this.stamped?.dispose();
  }
}
