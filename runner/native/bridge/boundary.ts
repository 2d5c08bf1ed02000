import { GROUND, isUtf8Continuation, nextState } from '../../../shared/stream/syntax.ts';

/** An unfinished sequence longer than this, such as an image, is passed on in pieces. */
const MAX_HELD_BYTES = 64 * 1024;

/** How many bytes at the end are the start of a character whose rest has not come. */
function unfinishedCharacter(bytes: Uint8Array): number {
  for (let back = 1; back <= Math.min(3, bytes.length); back++) {
    const byte = bytes[bytes.length - back] as number;
    if (!isUtf8Continuation(byte)) return back < Math.clz32(~byte << 24) ? back : 0;
  }
  return 0;
}

/**
 * Cuts output between whole sequences and characters, which is where a question of ours may go. An unfinished one
 * paints nothing, so it waits for its rest.
 */
export class BoundaryCutter {
  private state = GROUND;
  private held: Uint8Array = new Uint8Array();
  /** False while only a part of a very long sequence has been passed on. */
  atBoundary = true;

  /** The bytes to pass on now. */
  cut(bytes: Uint8Array): Buffer {
    const all = Buffer.concat([this.held, bytes]);
    let { state } = this;
    let end = state === GROUND ? this.held.length : 0;
    for (let index = this.held.length; index < all.length; index++) {
      state = nextState(state, all[index] as number);
      if (state === GROUND) end = index + 1;
    }
    this.state = state;
    end -= unfinishedCharacter(all.subarray(0, state === GROUND ? end : 0));
    if (end > 0) this.atBoundary = true;
    if (all.length - end > MAX_HELD_BYTES) {
      end = all.length;
      this.atBoundary = false;
    }
    this.held = all.subarray(end);
    return all.subarray(0, end);
  }
}
