import type { Emulator, EmulatorState } from '../screen/emulator.ts';
import type { Position } from '../screen/snapshot.ts';
import { visibleLines } from '../screen/terminal-state.ts';
import { WORDS_PER_CELL, type XtermCore, xtermCore } from '../screen/xterm-internals.ts';
import { CR, CSI, ESC, GROUND, isText, isUtf8Continuation, nextState } from '../stream/syntax.ts';
import { emulatorFor } from '../trace/replay.ts';
import type { Place } from './landmarks.ts';
import { type IndexOptions, type Player, SeekIndex } from './seek-index.ts';

/** How far back the quick look goes. Most cells of a busy screen are younger. */
const RECENT_BYTES = 64 * 1024;
/** The ends of the commonest CSI sequences that write no cell: styles and cursor moves. */
const WRITES_NOTHING = new Set([...'mHABCDGd'].map((final) => final.charCodeAt(0)));
/** A batch must be parsed in one go, for a character's index in it to be its offset. */
const MAX_BATCH_BYTES = 4096;

/**
 * Drives an emulator so that each cell's foreground is 1 + the offset of the character or sequence that wrote it.
 * The emulator then carries these stamps through scrolls, inserts and reflows as it would any colour.
 *
 * Output is written in batches: ASCII text and sequences that write nothing, then at most one other token.
 */
class Stamper implements Player {
  private readonly handler: XtermCore['_inputHandler'];
  private state = GROUND;
  private tokenStart = 0;
  /** The stamp of the batch's first byte, and that of its last token. */
  private stamps = { first: 0, last: 0 };

  constructor(private readonly emulator: Emulator) {
    const handler = xtermCore(emulator.terminal)._inputHandler;
    const print = handler.print.bind(handler);
    handler.print = (data, start, end) => {
      const { first, last } = this.stamps;
      // A repeat prints from a buffer of its own.
      const from = data === handler._parseBuffer ? first : last;
      for (let index = start; index < end; index++) {
        this.dip(Math.min(from + index, last));
        print(data, index, index + 1);
      }
      this.dip(last);
    };
    handler._parser.registerCsiHandler({ final: 'm' }, () => true);
    this.handler = handler;
  }

  private dip(stamp: number): void {
    this.handler._curAttrData.fg = stamp;
    this.handler._eraseAttrDataInternal.fg = stamp;
  }

  write(bytes: Uint8Array): void {
    const base = this.emulator.offset;
    let written = 0;
    const writeUpTo = (end: number): void => {
      this.stamps = { first: base + written + 1, last: this.tokenStart + 1 };
      this.dip(this.stamps.last);
      this.emulator.write(bytes.subarray(written, end));
      written = end;
    };
    for (let index = 0; index < bytes.length; index++) {
      const byte = bytes[index] as number;
      const { state } = this;
      if (state === GROUND ? !isUtf8Continuation(byte) : byte === ESC) this.tokenStart = base + index;
      this.state = nextState(state, byte);
      const writesNothing = this.state !== GROUND || (state === CSI ? WRITES_NOTHING.has(byte) : byte === CR);
      // The byte after a broken character brings out its replacement, which would put the count off by one.
      const counts = (bytes[index - 1] ?? 0x80) < 0x80 && (writesNothing || isText(state, byte));
      const goesOn = byte < 0x80 ? counts : isUtf8Continuation(bytes[index + 1] ?? 0);
      if (!goesOn || index + 1 === bytes.length || index + 1 - written >= MAX_BATCH_BYTES) writeUpTo(index + 1);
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
  /** A second index of the run, in stamps. It takes longer to build than the first, so only blame starts it. */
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
